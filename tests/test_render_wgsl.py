"""`swizzle render` on WGSL: several entry points, overrides, and uniforms that are not structs."""

import pytest
from pictures import Canvas, pattern

SEVERAL = """
@group(0) @binding(0) var<uniform> red: f32;
@group(0) @binding(0) var<uniform> rest: vec3f;
@group(0) @binding(1) var<storage, read_write> data: array<u32>;
override green = 0.0;
@fragment fn first() -> @location(0) vec4f { return vec4(red, green, 0, 1); }
@fragment fn second() -> @location(0) vec4f { return vec4(0, rest); }
@compute @workgroup_size(1) fn third() { data[0] = 1; }
"""


@pytest.fixture
def canvas(swizzle):
    return Canvas(swizzle, "shader.wgsl")


def test_an_entry_point_is_chosen(canvas):
    assert "choose one with --entry: first, second" in canvas.refusal(SEVERAL)
    assert "draws a fragment shader" in canvas.refusal(SEVERAL, "--entry third")
    options = "--entry first --uniform red=1 --override green=0.2"
    assert canvas.draw(SEVERAL, options) == [[(255, 51, 0, 255)]]
    assert canvas.draw(SEVERAL, "--entry second --uniform rest=0,1,1") == [[(0, 0, 255, 255)]]


def test_the_only_fragment_shader_needs_no_choosing(canvas):
    source = """
    struct Varyings { @builtin(position) at: vec4f, @location(2) uv: vec2f }
    @group(0) @binding(0) var<storage> points: array<vec4f>;
    @vertex fn move_points() -> Varyings { return Varyings(points[0], vec2f()); }
    @fragment fn shade(in: Varyings) -> @location(0) vec4f {
        return vec4(floor(in.at.xy), in.uv * vec2(6, 4)) / 255;
    }"""
    expected = [[(x, y, 2 * x + 1, 2 * y + 1) for x in range(3)] for y in range(2)]
    assert canvas.draw(source, "--size 3x2") == expected


def test_uniforms_follow_their_layout(canvas):
    source = """
    struct Inner { @size(32) a: f32, b: vec2i }
    struct Outer { turn: mat2x2f, @align(64) inner: Inner }
    @group(0) @binding(0) var<uniform> outer: Outer;
    @group(1) @binding(4) var<uniform> list: array<vec4f, 2>;
    @fragment fn main() -> @location(0) vec4f {
        return vec4(outer.turn[1].x, outer.inner.a, f32(outer.inner.b.y), list[1].z) / 255;
    }"""
    options = "--uniform turn=1,2,3,4 --uniform outer.inner=5,6,7 --uniform list[1]=0,0,8,0"
    assert canvas.draw(source, options) == [[(3, 5, 7, 8)]]
    assert "uses these: turn, inner, list" in canvas.refusal(source, "--uniform lsit=1")


def test_textures_and_samplers(canvas):
    source = """
    @group(0) @binding(0) var linear: sampler;
    @group(0) @binding(1) var picture: texture_2d<f32>;
    @group(0) @binding(2) var video: texture_external;
    @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
        return textureSample(picture, linear, uv) - textureLoad(video, vec2(0));
    }"""
    image = canvas.image("0.png", pattern(4, 2, blue=9))
    canvas.image("1.png", [[(0, 0, 9, 0)]])
    assert canvas.draw(source, "--size 4x2 --image 0=0.png") == image
    assert canvas.draw(source, "--size 4x2 --image 0=0.png --image 1=1.png") == pattern(4, 2)
