"""WGSL output: read back by swizzle, whose verdicts are Tint's, and then run or drawn."""

import json
import os
import re
from pathlib import Path

import pytest
from execution import FOLDER, assert_expectations_hold, complete_wgsl
from harness import ROOT, TESTS, options_of, run, shaders
from pictures import Canvas, pattern

OWN = TESTS / "wgsl_output"
EXAMPLES = [path for path in sorted((ROOT / "examples").iterdir()) if path.suffix != ".glsl"]
EXAMPLES.remove(ROOT / "examples/camera.rgen")
# These have numbers of other sizes or buffer references, or set the lengths of local arrays.
BEYOND_WGSL = {
    "buffer_references",
    "built_ins",
    "conversions",
    "sized_bits",
    "sized_types",
    "vendor_numbers",
    "specialization",
}
EXECUTED = [path for path in sorted(FOLDER.glob("*.comp")) if path.stem not in BEYOND_WGSL]
EXECUTED += sorted(OWN.glob("*.comp"))
FRAGMENT = """#version 450
layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
"""


def by_name(paths):
    return pytest.mark.parametrize("shader", paths, ids=lambda path: path.name)


def translate(swizzle, shader, *options, name="out.wgsl"):
    path = swizzle.folder / name
    arguments = ["--verify", "-I", FOLDER, *options_of(shader), *options]
    done = swizzle.run("compile", *arguments, shader, "-o", path)
    assert done.returncode == 0, done.stderr
    assert (checked := swizzle.run("check", path)).returncode == 0, checked.stderr
    return path


def source_file(swizzle, source, stage):
    path = swizzle.folder / f"in.{stage}"
    has_version = stage == "wgsl" or source.startswith("#version")
    path.write_text(source if has_version else f"#version 450\n{source}")
    return path


def text_of(swizzle, source, stage="frag", *options):
    return translate(swizzle, source_file(swizzle, source, stage), *options).read_text()


def reflection(swizzle, shader, *options):
    done = swizzle.run("reflect", "--to=wgsl", *options, shader)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


# Whole shaders


@by_name(EXAMPLES)
def test_example(swizzle, expect, shader):
    expect(f"{shader.name}.wgsl", translate(swizzle, shader).read_text())


def test_textures(swizzle, expect):
    expect("textures.frag.wgsl", translate(swizzle, OWN / "textures.frag").read_text())


def test_wgsl_comes_out_as_it_was_written(swizzle):
    shader = OWN / "native.wgsl"
    assert translate(swizzle, shader, "--keep-overrides").read_text() == shader.read_text()


def test_the_position_of_wgsl_can_be_flipped(swizzle):
    source = "@vertex fn main(@location(0) p: vec4f) -> @builtin(position) vec4f { return p; }"
    text = text_of(swizzle, source, "wgsl", "--flip-y")
    assert "output.position.y = -output.position.y;\n    return output;" in text


@shaders(TESTS / "valid/wgsl")
def test_valid_wgsl_stays_valid(swizzle, shader):
    translate(swizzle, shader)


@by_name(EXECUTED)
def test_the_meaning_of_glsl_is_kept(swizzle, device, shader):
    module = swizzle.compile(translate(swizzle, shader), "--spirv-version", device.newest_spirv)
    assert_expectations_hold(device, module, shader)


@shaders(FOLDER / "wgsl")
def test_the_meaning_of_wgsl_is_kept(swizzle, device, tmp_path, shader):
    text = translate(swizzle, complete_wgsl(shader.read_text(), tmp_path))
    kept = [option for option in options_of(shader) if option == "--keep-overrides"]
    assert_expectations_hold(device, swizzle.compile(text, *kept), shader)


def test_dawn_accepts_the_output(swizzle):
    folder = Path(os.environ.get("DAWN_FOLDER", ROOT / "bench/dawn"))
    if not (folder / "node_modules/webgpu").exists():
        pytest.skip("Dawn is not installed: set DAWN_FOLDER")
    sources = [*EXAMPLES, *EXECUTED, OWN / "textures.frag", *(TESTS / "valid/wgsl").glob("*.wgsl")]
    paths = [translate(swizzle, shader, name=f"{n}.wgsl") for n, shader in enumerate(sources)]
    done = run("node", OWN / "dawn.mjs", folder, *paths)
    assert done.stdout.count("\naccepted ") == len(paths), done.stdout + done.stderr


# Pictures


def assert_draws_alike(swizzle, source, suffix="frag", options=""):
    canvas = Canvas(swizzle, f"direct.{suffix}")
    canvas.image("in.png", pattern(8, 8))
    options = f"--size=16x16 {options}"
    direct = canvas.draw(source, options)
    text = translate(swizzle, canvas.shader).read_text()
    read_back = Canvas(swizzle, "back.wgsl").draw(text, options)
    parts = [
        [part for row in rows for pixel in row for part in pixel] for rows in (direct, read_back)
    ]
    assert len(set(parts[0])) > 2
    assert max(abs(a - b) for a, b in zip(*parts, strict=True)) <= 1


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("aurora.frag", "--uniform time=3"),
        ("blur.frag", "--image 0=in.png --uniform texel_step=0.1,0"),
        ("planet.wgsl", "--uniform time=3"),
    ],
)
def test_examples_draw_alike(swizzle, name, options):
    shader = ROOT / "examples" / name
    assert_draws_alike(swizzle, shader.read_text(), shader.suffix[1:], options)


@pytest.mark.parametrize(
    "expression",
    [
        "textureProj(image, vec3(uv, 2.0))",
        "textureProjOffset(image, vec4(uv, 9.0, 2.0), ivec2(1, 2))",
        "texelFetchOffset(image, ivec2(uv * 4.0), 0, ivec2(3, 1))",
        "textureGatherOffset(image, uv + 0.01, ivec2(uv.yx * 3.0), 1)",
        "textureGatherOffsets(image, uv + 0.01,"
        " ivec2[](ivec2(0), ivec2(1), ivec2(-2), ivec2(3, 0)))",
        "shifted(image, 0.25)",
    ],
)
def test_texels_are_the_same(swizzle, expression):
    shifted = "vec4 shifted(sampler2D s, float by) { return texture(s, uv + by); }"
    source = f"{FRAGMENT}{shifted} void main() {{ color = {expression}; }}"
    assert_draws_alike(swizzle, source, options="--image 0=in.png")


def test_a_discard_ends_the_loops_after_it(swizzle):
    source = """
        float step_or_discard(float x) { if (x < 0.5) discard; return x; }
        void main() {
            float x = 0.0;
            do x += 0.125; while (step_or_discard(uv.y) * x < 0.4);
            for (float y = 0.0; y < 1.0; y += step_or_discard(uv.x)) x *= 0.5;
            color = vec4(x, uv, 1.0);
        }"""
    assert_draws_alike(swizzle, FRAGMENT + source)
    text = " ".join(text_of(swizzle, FRAGMENT + source).split())
    assert "discard; has_discarded = true; return 0.0;" in text
    assert text.count("if has_discarded { return output; }") == 2


def test_a_discard_that_no_loop_follows_is_left_alone(swizzle):
    source = "void main() { if (uv.x < 0.5) discard; color = texture(image, uv); }"
    text = " ".join(text_of(swizzle, FRAGMENT + source).split())
    assert "{ discard; }" in text
    assert "diagnostic" not in text


# Directives


@pytest.mark.parametrize(
    ("statements", "is_needed"),
    [
        ("if (uv.x > 0.5) color = tap();", True),
        ("if (uv.x > 0.5) return; color = tap();", True),
        ("color = uv.x > 0.5 ? dFdx(uv).xyxy : vec4(0);", True),
        ("for (int i = 0; i < 4; i++) { color = tap(); if (color.x > 0.5) break; }", True),
        ("int n = 1; for (int i = 0; i < n; i++) { color = tap(); n = int(uv.x); }", True),
        ("bool b = false; pick(b, uv.x); if (b) color = tap();", True),
        ("if (uv.x > 0.5) color = textureLod(image, uv, 0.0);", False),
        ("if (uv.x > 0.5) color = vec4(1); color += tap();", False),
        ("for (int i = 0; i < count; i++) color += tap();", False),
        ("for (int i = 0; i < 4; i++) if (uv.x > 0.5) break; color = tap();", False),
        ("bool b = false; pick(b, float(count)); if (b) color = tap();", False),
    ],
)
def test_derivatives_are_excused_only_where_needed(swizzle, statements, is_needed):
    functions = """
        layout(binding = 1) uniform U { int count; };
        vec4 tap() { return texture(image, uv); }
        void pick(inout bool b, float x) { if (x > 0.5) b = true; }"""
    text = text_of(swizzle, f"{FRAGMENT}{functions} void main() {{ {statements} }}")
    directive = "diagnostic(off, derivative_uniformity);"
    assert (directive in text) == is_needed
    bare = swizzle.run("check", "--from=wgsl", "-", input=text.replace(directive, ""))
    assert bare.returncode == is_needed


@pytest.mark.parametrize(
    ("stage", "source", "parts"),
    [
        (
            "frag",
            "layout(location = 0) out vec4 a; layout(location = 0, index = 1) out vec4 b;"
            "void main() { a = b = vec4(gl_PrimitiveID); }",
            ["enable dual_source_blending;", "enable primitive_index;", "@blend_src(0) a: vec4f"],
        ),
        (
            "frag",
            "layout(depth_less) out float gl_FragDepth; void main() { gl_FragDepth = 0.5; }",
            ["requires fragment_depth;", "@builtin(frag_depth, less)"],
        ),
        (
            "vert",
            "layout(binding = 0) buffer B { float x; };"
            "void main() { gl_ClipDistance[1] = x + gl_VertexIndex; }",
            ["enable clip_distances;", "array<f32, 2>", "var<storage, read>", "@builtin(position)"],
        ),
        (
            "comp",
            "#extension GL_KHR_shader_subgroup_arithmetic : require\nshared uint n;"
            "void main() { if (n > 1u) n = subgroupExclusiveAdd(n); }",
            ["enable subgroups;", "diagnostic(off, subgroup_uniformity);"],
        ),
    ],
    ids=["blending", "depth", "clipping", "subgroups"],
)
def test_directives(swizzle, stage, source, parts):
    text = text_of(swizzle, source, stage)
    assert [part for part in parts if part not in text] == []


# Bindings and overrides


def bindings(swizzle, shader, *options):
    resources = reflection(swizzle, shader, *options)["resources"]
    return {each["output_name"]: (each["kind"], each.get("binding")) for each in resources}


def test_samplers_get_free_bindings(swizzle):
    source = """
        layout(binding = 1) uniform sampler2D first;
        layout(binding = 2) uniform sampler2DShadow second;
        layout(binding = 3) uniform sampler2D fetched;
        layout(binding = 101) uniform Taken { vec3 p; } taken;
        layout(location = 0) out vec4 color;
        void main() {
            color = texture(first, taken.p.xy) * texture(second, taken.p);
            color += texelFetch(fetched, ivec2(0), 0);
        }"""
    assert "second_sampler: sampler_comparison;" in text_of(swizzle, source)
    assert bindings(swizzle, swizzle.folder / "in.frag") == {
        "first": ("texture", 1),
        "second": ("texture", 2),
        "fetched": ("texture", 3),
        "taken": ("uniform_buffer", 101),
        "first_sampler": ("sampler", 102),
        "second_sampler": ("sampler", 103),
    }


def test_a_function_is_copied_for_each_type_of_image(swizzle):
    source = """
        layout(binding = 0, rgba8) uniform image2D a;
        layout(binding = 1, r32f) uniform image2D b;
        void clear(writeonly image2D target) { imageStore(target, ivec2(0), vec4(0)); }
        void main() { clear(a); clear(b); clear(a); imageLoad(b, ivec2(0)); }"""
    assert sorted(
        re.findall(r"fn clear\w*\(target_: (.*)\)", text_of(swizzle, source, "comp"))
    ) == [
        "texture_storage_2d<r32float, read_write>",
        "texture_storage_2d<rgba8unorm, write>",
    ]


def test_a_fetch_takes_no_sampler(swizzle):
    source = """
        layout(binding = 0) uniform texture2D t;
        layout(binding = 1) uniform sampler s;
        void main() { vec4 texel = texelFetch(sampler2D(t, s), ivec2(1), 0); }"""
    assert "textureLoad(t, vec2i(1), 0)" in text_of(swizzle, source)


def test_a_discard_stays_out_of_a_loop_header(swizzle):
    source = "@fragment fn main() { loop { break; continuing { discard; } } }"
    assert "continuing" in text_of(swizzle, source, "wgsl")


def test_push_constants_can_be_a_uniform_buffer(swizzle):
    shader = ROOT / "examples/mesh.vert"
    assert bindings(swizzle, shader)["object"] == ("push_constants", None)
    assert bindings(swizzle, shader, "--no-immediates")["object"] == ("uniform_buffer", 200)
    text = translate(swizzle, shader, "--no-immediates").read_text()
    assert "@group(0) @binding(200) var<uniform> object: Object;" in text
    assert "immediate" not in text


def test_constants_that_share_an_id_are_set_together(swizzle):
    source = """
        layout(constant_id = 3) const uint COUNT = 32;
        layout(local_size_x_id = 3) in;
        shared float values[COUNT];
        void main() { values[COUNT - 1] = 1.0; }"""
    assert "values: array<f32, COUNT>;" in text_of(swizzle, source, "comp")
    for options, size, count in [([], 1, 32), (["--override=3=8"], 8, 8)]:
        described = reflection(swizzle, swizzle.folder / "out.wgsl", *options)
        assert described["entry_points"][0]["workgroup_size"] == [size, 1, 1]
        assert {each["name"]: each["value"] for each in described["constants"]}["COUNT"] == count


def test_overrides_are_specialized(swizzle, device):
    source = """#version 450
// specialize: 0=5 1=0 2=1075838976
#include <expect.glsl>
layout(constant_id = 0) const int COUNT = 2;
layout(constant_id = 1) const bool ENABLED = true;
layout(constant_id = 2) const float SCALE = 1.0; // set to the bits of 2.5
const ivec2 PAIR = ivec2(COUNT * 2 + 1, ENABLED ? 1 : -1);
shared int squares[COUNT + 1];
void run_checks() {
    squares[hide(5)] = 25;
    squares[hide(2)] = 4;
    EXPECT(squares.length() == 6 && squares[COUNT] == 25);
    EXPECT(PAIR == ivec2(11, -1) && SCALE * 2.0 == 5.0);
}"""
    shader = source_file(swizzle, source, "comp")
    module = swizzle.compile(translate(swizzle, shader), "--keep-overrides")
    assert_expectations_hold(device, module, shader)


def test_a_constant_that_sizes_a_local_array_is_fixed(swizzle):
    source = """
        layout(constant_id = 0) const int COUNT = 3;
        layout(constant_id = 1) const int FREE = 4;
        void main() { int values[COUNT + 1]; values[COUNT] = FREE; }"""
    text = text_of(swizzle, source, "comp")
    assert "const COUNT: i32 = 3;" in text
    assert "@id(1) override FREE: i32 = 4;" in text
    shader = swizzle.folder / "in.comp"
    assert "'COUNT' keeps its default" in swizzle.run("check", "--to=wgsl", shader).stderr
    assert [each["name"] for each in reflection(swizzle, shader)["constants"]] == ["FREE"]


def test_only_members_keep_the_names_of_built_in_functions(swizzle):
    source = """
        struct Ray { float length, ref; };
        void main() { float select = 1.0, loop = 2.0; Ray ray = Ray(select, loop); }"""
    text = " ".join(text_of(swizzle, source, "comp").split())
    assert "length: f32, ref_: f32," in text
    assert "Ray(select_, loop_)" in text


# Refusals


@pytest.mark.parametrize(
    ("stage", "source", "feature"),
    [
        (
            "geom",
            "layout(points) in; layout(points, max_vertices = 1) out;\nvoid main() {}",
            "geometry shaders",
        ),
        (
            "comp",
            "shared uint a, b; void main() { a = 1u;\nmemoryBarrierShared(); atomicAdd(b, 1u); }",
            "memory barrier that orders",
        ),
        ("comp", "void main() {\ndouble d = gl_NumWorkGroups.x; }", "64-bit floats"),
        (
            "comp",
            "void main() { if (gl_LocalInvocationIndex > 3)\n"
            "for (uint i = 0; i < gl_WorkGroupID.x; i++) barrier(); }",
            "barriers in control flow",
        ),
        (
            "vert",
            "layout(binding = 0) buffer B { int n; }; void main() {\nn = 1; }",
            "atomics or stores",
        ),
        (
            "comp",
            "layout(binding = 0, r32i) uniform iimage1D i; void main() {\n"
            "imageAtomicAdd(i, 0, 1); }",
            "atomic operations on images",
        ),
        (
            "comp",
            "\nlayout(binding = 0) uniform sampler1D s[2]; void main() { texture(s[1], 0.0); }",
            "arrays of textures",
        ),
        (
            "frag",
            "layout(binding = 0) uniform sampler1D s; void main() {\n"
            "vec2 l = textureQueryLod(s, 0.0); }",
            "query of the level",
        ),
        (
            "comp",
            "layout(binding = 0) uniform isampler1D s; void main() {\ntexture(s, 0.0); }",
            "sampling of textures that hold integers",
        ),
        (
            "comp",
            "layout(binding = 0) uniform sampler2DShadow s; void main() {\n"
            "textureLod(s, vec3(0), 1.0); }",
            "depth comparison at a level",
        ),
        (
            "comp",
            "layout(binding = 0) uniform texture2D t;\nlayout(binding = 1) uniform sampler s;"
            "void main() { texture(sampler2D(t, s), vec2(0));"
            "texture(sampler2DShadow(t, s), vec3(0)); }",
            "sampler that is used both",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_what_wgsl_lacks_is_refused_at_its_line(swizzle, stage, source, feature):
    done = swizzle.run("check", "--to=wgsl", source_file(swizzle, source, stage))
    assert done.returncode == 1
    assert re.search(rf":3:\d+: error: WGSL has no {feature}", done.stderr), done.stderr
