"""GLSL for OpenGL, OpenGL ES and old versions. test_pictures.py draws with it."""

import re

import pytest
from execution import FOLDER, complete_wgsl
from harness import ROOT, TESTS, options_of, run
from opengl import VERSIONS, Program, compile_shader, translate

FRAGMENT = """#version 450
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;
"""


def written(swizzle, name, source):
    (swizzle.folder / name).write_text(source)
    return swizzle.folder / name


def accepted(swizzle, shader, version, *options, limits=()):
    """The text without its line ends, and its reflection, once glslang and Mesa have taken it."""
    text, reflection = translate(swizzle, shader, version, *options)
    stage = reflection["entry_points"][0]["stage"]
    done = run("glslangValidator", *limits, written(swizzle, f"out.{stage}", text))
    assert done.returncode == 0, done.stdout + text
    if version != "460" and "GL_EXT_shader_texture_lod" not in text:  # which llvmpipe lacks
        compile_shader(version, stage, text)
    return " ".join(text.split()), reflection


def fragment(swizzle, version, declarations, statements):
    source = f"{FRAGMENT}{declarations}\nvoid main() {{ {statements} }}"
    return accepted(swizzle, written(swizzle, "in.frag", source), version)


@pytest.mark.parametrize(
    ("name", "version"),
    [
        ("blur.frag", "100es"),
        ("rings.kage", "100es"),
        ("planet.wgsl", "300es"),
        ("mesh.frag", "430"),
    ],
)
def test_snapshot(swizzle, expect, name, version):
    text, _ = translate(swizzle, ROOT / "examples" / name, version)
    expect(f"{name}.{version}.glsl", text)


@pytest.mark.parametrize("version", [*VERSIONS, "460"])
def test_every_version_is_valid(swizzle, version):
    accepted(swizzle, TESTS / "scenes/functions.frag", version)
    accepted(swizzle, TESTS / "scenes/images.kage", version, "--stage=vert")


@pytest.mark.parametrize(
    "name",
    """aggregates.comp control_flow.comp matrices.comp order.comp
    wgsl/built_ins.wgsl wgsl/control_flow.wgsl wgsl/operators.wgsl wgsl/order.wgsl
    wgsl/guards/arithmetic.wgsl wgsl/guards/zeroes.wgsl""".split(),
)
@pytest.mark.parametrize("version", ["310es", "430"])
def test_meaning_is_kept(swizzle, name, version):
    shader = source = FOLDER / name
    if shader.suffix == ".wgsl":
        source = complete_wgsl(shader.read_text(), swizzle.folder)
    program = Program(version, [translate(swizzle, source, version, *options_of(shader))])
    _, checks, failures, *lines = program.compute(0, 7)
    assert lines[:failures] == []
    assert checks == len(re.findall(r"(?m)^ *EXPECT\(", shader.read_text())) > 0


# Resources


def slots(reflection):
    keys = "output_name", "binding", "sampler_name"
    return [tuple(resource.get(key) for key in keys) for resource in reflection["resources"]]


def test_each_pair_that_is_used_becomes_a_sampler(swizzle):
    text, reflection = accepted(swizzle, TESTS / "scenes/textures.wgsl", "310es")
    assert slots(reflection) == [
        ("first", 0, "one"),
        ("second", 8, "one"),
        ("fetched", 1, None),
        ("time", 10, None),
        ("first_other", 2, "other"),
    ]
    keys = "source_set", "source_binding", "sampler_set", "sampler_binding"
    assert [reflection["resources"][4][key] for key in keys] == [0, 0, 1, 1]
    assert "layout(binding = 8) uniform highp sampler2D second;" in text
    assert "set =" not in text


def test_a_pair_compares_only_where_its_use_does(swizzle):
    source = """
@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var less: sampler_comparison;
@fragment fn main(@location(0) at: vec3f) -> @location(0) vec4f {
    let lit = textureSampleCompare(depth, less, at.xy, at.z);
    return vec4(lit, textureLoad(depth, vec2(1), 0), vec2f(textureDimensions(depth)));
}"""
    text, _ = accepted(swizzle, written(swizzle, "in.wgsl", source), "300es", "--no-guards")
    assert re.findall(r"uniform highp (\w+ \w+)", text) == [
        "sampler2DShadow depth",
        "sampler2D depth_texels",
    ]
    assert "texelFetch(depth_texels," in text
    assert "textureSize(depth," in text


def test_arrays_of_textures_and_samplers_are_combined(swizzle):
    declarations = """
layout(binding = 0) uniform texture2D maps[3];
layout(binding = 1) uniform sampler ways[2];
layout(binding = 2) uniform sampler2D plain;
layout(push_constant) uniform P { int i; };"""
    statements = "color = texture(sampler2D(maps[i], ways[1]), at.xy) + texture(plain, at.zw);"
    text, reflection = fragment(swizzle, "450", declarations, statements)
    assert "uniform sampler2D maps[3][2];" in text
    assert "texture(maps[i][1], at.xy)" in text
    assert slots(reflection)[:2] == [("maps", 0, "ways"), ("plain", 6, None)]


def test_kinds_of_resources_are_numbered_apart(swizzle):
    source = """#version 450
layout(set = 0, binding = 8) uniform A { float a; };
layout(set = 1, binding = 0) uniform B { float b; };
layout(set = 1, binding = 1) buffer C { float c; };
layout(set = 1, binding = 1) buffer D { int d; };
layout(set = 0, binding = 9) uniform sampler2D e;
void main() { c = a + b + float(d) + texelFetch(e, ivec2(0), 0).x; }"""
    shader = written(swizzle, "in.comp", source)
    _, reflection = accepted(swizzle, shader, "430")
    assert [binding for _, binding, _ in slots(reflection)] == [8, 0, 9, 9, 9]
    assert [resource.get("block_name") for resource in reflection["resources"]] == [*"ABCD", None]
    _, reflection = accepted(swizzle, shader, "430", "--remap=1:1=0:0", "--remap=1:0=0:3")
    assert [binding for _, binding, _ in slots(reflection)] == [8, 3, 0, 0, 9]


@pytest.mark.parametrize(
    ("version", "declarations", "statements", "parts"),
    [
        (
            "450",
            "layout(push_constant) uniform P { vec4 tint; } p;",
            "color = p.tint;",
            ["struct P { vec4 tint; };", "uniform P p;"],
        ),
        (
            "130",
            "layout(binding = 1) uniform U { vec4 tint; };",
            "color = tint * at;",
            ["in vec4 location0; out vec4 color; uniform vec4 tint;"],
        ),
        (
            "300es",
            "layout(constant_id = 7) const uint N = 2u; const uint M = N * 2u;",
            "vec4 all[M]; all[1] = at; color = all[1];",
            ["#ifndef SPEC_CONSTANT_7 #define SPEC_CONSTANT_7 2u #endif", "uint(SPEC_CONSTANT_7);"],
        ),
        (
            "310es",
            "layout(binding = 0) uniform sampler1DArray rows;",
            "color = textureOffset(rows, at.xy, 1) + vec4(textureSize(rows, 0), 0, 0);",
            ["(rows, vec3(at.x, 0.5, at.y), ivec2(1, 0))", "textureSize(rows, 0).xz"],
        ),
        (
            "330",
            "layout(input_attachment_index = 0, binding = 0) uniform subpassInput before;",
            "color = subpassLoad(before);",
            ["texelFetch(before, ivec2(gl_FragCoord.xy), 0)"],
        ),
        (
            "310es",
            "layout(binding = 0) uniform sampler2D map; int count(sampler2D s) "
            "{ return textureQueryLevels(s); }",
            "color = vec4(count(map));",
            ["uniform int map_levels;", "return map_levels;"],
        ),
        (
            "310es",
            "layout(binding = 0, rgba8) uniform image2D picture;",
            "imageStore(picture, ivec2(at), at);",
            ["writeonly uniform highp image2D picture;"],
        ),
        (
            "300es",
            "layout(binding = 0) uniform sampler2DArrayShadow maps;",
            "color = vec4(textureOffset(maps, at, ivec2(1)));",
            ["textureGradOffset(maps, ", "dFdy(location0.xy"],
        ),
        (
            "330",
            "layout(binding = 0) uniform sampler2D map;",
            "color = textureGather(map, at.xy, 2);",
            ["#extension GL_ARB_gpu_shader5"],
        ),
        (
            "100es",
            "layout(binding = 0) uniform samplerCube sky;",
            "color = textureLod(sky, at.xyz, 2.0); gl_FragDepth = at.w;",
            ["textureCubeLodEXT(", "GL_EXT_shader_texture_lod", "gl_FragDepthEXT ="],
        ),
        (
            "120",
            "layout(binding = 0) uniform sampler2DShadow map; layout(location = 2) out vec2 more;",
            "color = vec4(textureProj(map, at)); more = at.xy;",
            ["gl_FragData[0] = vec4(shadow2DProj(map,", "gl_FragData[2].xy ="],
        ),
    ],
)
def test_what_stands_for_vulkans_features(swizzle, version, declarations, statements, parts):
    text, _ = fragment(swizzle, version, declarations, statements)
    for part in parts:
        assert part in text


def test_a_macro_specializes_a_constant_and_the_workgroups_size(swizzle):
    source = """#version 450
layout(local_size_x_id = 1) in;
layout(constant_id = 2) const uint STEP = 10u;
layout(binding = 0) buffer B { uint total; };
void main() { atomicAdd(total, STEP); }"""
    text, reflection = translate(swizzle, written(swizzle, "in.comp", source), "310es")
    assert Program("310es", [(text, reflection)]).compute(0, 1) == [10]
    text = text.replace("\n", "\n#define SPEC_CONSTANT_1 4\n#define SPEC_CONSTANT_2 3\n", 1)
    assert Program("310es", [(text, reflection)]).compute(0, 1) == [12]


@pytest.mark.parametrize(
    ("version", "index"), [("300es", "gl_InstanceID)"), ("460", "gl_InstanceID + gl_BaseInstance)")]
)
def test_vertices_and_instances_are_counted(swizzle, version, index):
    source = """#version 450
layout(location = 0) out int number;
void main() { number = gl_VertexIndex; gl_Position = vec4(float(gl_InstanceIndex)); }"""
    text, _ = accepted(swizzle, written(swizzle, "in.vert", source), version)
    assert re.search(r"flat out int (\w+);.* \1 = gl_VertexID;", text)
    assert index in text


# Discarding

DISCARDING = """
@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
fn cut(x: f32) {{ if x < 0.5 {{ discard; }} }}
@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {{
    var slope = 0.0;
    {}
    return vec4(slope, f32(atomicAdd(&count, 1)), 0, 1);
}}"""


@pytest.mark.parametrize(
    ("statements", "waits"),
    [
        ("slope = dpdx(x); cut(x);", False),
        ("cut(x); slope = dpdx(x);", True),
        ("for (var i = 0; i < 2; i++) { slope += dpdx(x); cut(x); }", True),
    ],
)
def test_a_discard_waits_for_derivatives_and_holds_back_writes(swizzle, statements, waits):
    shader = written(swizzle, "in.wgsl", DISCARDING.format(statements))
    text, _ = accepted(swizzle, shader, "310es")
    assert text.endswith("if (is_discarded) { discard; } }") == waits
    assert ("!is_discarded ? atomicAdd(" in text) == waits
    assert text.count("discard;") == 1


# WebGL 1


@pytest.mark.parametrize("name", ["switches.frag", "arrays.frag", "images.kage", "textures.wgsl"])
def test_webgls_rules_on_loops_and_indexes_are_kept(swizzle, name):
    limits = run("glslangValidator", "-c").stdout
    limits = re.sub(r"(?m)^((?:nonInductive|while|doWhile|general)\w*) 1", r"\1 0", limits)
    accepted(swizzle, TESTS / "scenes" / name, "100es", limits=[written(swizzle, "a.conf", limits)])


def test_a_guarded_index_holds_only_built_in_functions(swizzle):
    source = """@fragment fn main(@location(0) at: vec4f) -> @location(0) vec4f {
    var sum = 0.0;
    for (var i = 0; i < 4; i++) { sum += at[i]; }
    return vec4(sum);
}"""
    text, _ = accepted(swizzle, written(swizzle, "in.wgsl", source), "100es")
    assert "for (int i = 0; i < 4; i++) { sum += location0[int(clamp(float(i), " in text


# What a version lacks


@pytest.mark.parametrize(
    ("version", "line", "message"),
    [
        ("100es", "void f() { color.x = float(int(at.x) & 1); }", "no operation 'bit and'"),
        (
            "120",
            "void f() { color.x = float(uint(at.x) + 0x80000000u); }",
            "as large as 2147483648",
        ),
        (
            "110",
            "void f() { color.xyz = mat2x3(at.x) * at.xy; }",
            "not square, which came with version 1.20",
        ),
        (
            "110",
            "void g(out float a[2]) { a[0] = 1.0; } void f() { float a[2]; g(a); }",
            "pass an array out",
        ),
        ("100es", "layout(location = 1) flat in int n; void f() {}", "not made of floats"),
        (
            "120",
            "layout(location = 1) flat in float n; void f() {}",
            "qualifier 'flat', which came with version 1.30",
        ),
        (
            "100es",
            "layout(binding = 0) uniform sampler2DArray s; void f() {}",
            "type 'sampler2DArray'",
        ),
        (
            "100es",
            "layout(binding = 0) uniform sampler2D s;"
            "void f() { color = texelFetch(s, ivec2(at), 1); }",
            "a level other than 0",
        ),
        (
            "300es",
            "layout(binding = 0) buffer B { float b; }; void f() {}",
            "qualifier 'buffer', which came with version 3.10",
        ),
        ("310es", "layout(binding = 0, rg16f) uniform image2D i; void f() {}", "format rg16f"),
        (
            "310es",
            "layout(binding = 0, rgba8) uniform image2D i;"
            "void f() { imageStore(i, ivec2(0), imageLoad(i, ivec2(1))); }",
            "both read and write",
        ),
        ("320es", "void f() { color = dFdxFine(at); }", "derivative control"),
        ("320es", "void f() { color.x = float(double(at.x)); }", "type 'double'"),
        ("460", "layout(binding = 0) uniform sampler2D s[81]; void f() {}", "more than 80"),
    ],
)
def test_what_is_lacking_is_reported_at_its_line(swizzle, version, line, message):
    shader = written(swizzle, "in.frag", f"{FRAGMENT}{line}\nvoid main() {{ f(); }}")
    done = swizzle.run("check", "--to=glsl", "--env=opengl", f"--glsl-version={version}", shader)
    assert done.returncode == 1
    title = f"GLSL {'ES ' * version.endswith('es')}{version[0]}.{version[1:3]} has no "
    assert re.search(rf"in.frag:4:\d+: error: {title}", done.stderr), done.stderr
    assert message in done.stderr
