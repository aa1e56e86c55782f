"""HLSL output: read back by glslang and then run or drawn, and given to Microsoft's compilers."""

import json
import os
import re
import shutil
import struct

import pytest
from execution import FOLDER, assert_expectations_hold, complete_wgsl
from harness import ROOT, TESTS, directives, options_of, run
from pictures import Canvas, pattern

OWN = TESTS / "hlsl_output"
LEGACY = "--shader-model=5.1"
EXAMPLES = [
    path for path in sorted((ROOT / "examples").iterdir()) if path.suffix not in (".glsl", ".rgen")
]
SELF_CHECKING = sorted(
    [*FOLDER.glob("*.comp"), *FOLDER.glob("wgsl/**/*.wgsl"), *OWN.glob("*.comp")]
)
BEYOND_HLSL = {"buffer_references.comp", "sized_bits.comp", "sized_types.comp"}
BEYOND_LEGACY = {
    "vendor_numbers.comp",
    "buffer_views_of_halves.wgsl",
    "conversions.wgsl",
    "subgroups.wgsl",
    "waves.comp",
}
# What glslang lacks, or takes for something else.
MISREAD = {
    "atomics.wgsl": "signed atomics on a ByteAddressBuffer",
    "workgroup.comp": "signed atomics on a ByteAddressBuffer",
    "buffer_views_of_halves.wgsl": "16-bit types",
    "conversions.wgsl": "16-bit types",
    "vendor_numbers.comp": "16-bit types",
    "guards/buffer_views.wgsl": "a cast to an array",
    "matrices.comp": "'*' on matrices",
    "subgroups.wgsl": "WavePrefixSum",
    "linear_indexing.wgsl": "nothing, but the runner supplies no count of workgroups",
}
FRAGMENT = """#version 450
layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
"""


def by_name(paths):
    return pytest.mark.parametrize("shader", paths, ids=lambda path: "/".join(path.parts[-2:]))


def source_file(swizzle, source, suffix):
    path = swizzle.folder / f"in.{suffix}"
    is_whole = suffix == "wgsl" or source.startswith("#version")
    path.write_text(source if is_whole else f"#version 460\n{source}")
    return path


def compile_to_hlsl(swizzle, shader, *options):
    arguments = ["--verify", "--to=hlsl", "-I", FOLDER, *options_of(shader), *options]
    return swizzle.run("compile", *arguments, shader, "-o", "-")


def translate(swizzle, shader, *options):
    done = compile_to_hlsl(swizzle, shader, *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def text_of(swizzle, source, suffix, *options):
    """On one line."""
    return " ".join(translate(swizzle, source_file(swizzle, source, suffix), *options).split())


def reflection(swizzle, shader, *options):
    done = swizzle.run("reflect", "--to=hlsl", *options, shader)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def read_back(swizzle, text, stage):
    """Mends what glslang can't read: 'select', an array's zero, and a buffer's size in bytes."""
    text = "#define select(c, a, b) ((c) ? (a) : (b))\n" + text
    text = re.sub(r"= \(\w+(\[\w+\])+\)0;", "= {};", text)
    text = re.sub(r"\.GetDimensions\((\w+)\);", r"\g<0> \1 *= 4;", text)
    path, module = swizzle.folder / "back.hlsl", swizzle.folder / "back.spv"
    path.write_text(text)
    options = f"-D -V --target-env vulkan1.1 --hlsl-dx-position-w -S {stage} -e main".split()
    done = run("glslangValidator", *options, path, "-o", module)
    assert done.returncode == 0, done.stdout
    return module


def completed(shader, folder):
    return complete_wgsl(shader.read_text(), folder) if shader.suffix == ".wgsl" else shader


# Whole shaders


@by_name([*EXAMPLES, OWN / "interface.vert", OWN / "textures.frag"])
def test_snapshot(swizzle, expect, shader):
    expect(f"{shader.name}.hlsl", translate(swizzle, shader))


def with_constants_set(text, shader):
    """The shader's directive gives each constant's bits."""
    for setting in " ".join(directives(shader, "specialize")).split():
        number, bits = setting.split("=")
        kind = re.search(rf"const (\w+) \w+ = SWIZZLE_CONSTANT_{number};", text)[1]
        (value,) = struct.unpack(
            {"float": "f", "int": "i"}.get(kind, "I"), struct.pack("I", int(bits))
        )
        text = f"#define SWIZZLE_CONSTANT_{number} {value}\n{text}"
    return text


def runnable_cases():
    for shader in SELF_CHECKING:
        if shader.name in BEYOND_HLSL or any(shader.match(name) for name in MISREAD):
            continue
        name = "/".join(shader.parts[-2:])
        if shader.name not in BEYOND_LEGACY:
            yield pytest.param(shader, [LEGACY], id=f"{name}-5.1")
        if shader.stem != "order":  # glslang evaluates both sides of '&&', as FXC does
            yield pytest.param(shader, [], id=f"{name}-6")


@pytest.mark.parametrize(("shader", "options"), list(runnable_cases()))
def test_meaning_is_kept(swizzle, device, tmp_path, shader, options):
    text = with_constants_set(translate(swizzle, completed(shader, tmp_path), *options), shader)
    assert_expectations_hold(device, read_back(swizzle, text, "comp"), shader)


@pytest.mark.parametrize("name", ["dxc", "fxc"])
@by_name([*EXAMPLES, *SELF_CHECKING, OWN / "interface.vert", OWN / "textures.frag"])
def test_microsofts_compiler_accepts(swizzle, tmp_path, name, shader):
    compiler = shutil.which(os.environ.get(name.upper(), name))
    if not compiler:
        pytest.skip(f"{name} is not installed: set {name.upper()}")
    source = completed(shader, tmp_path) if shader in SELF_CHECKING else shader
    options = [*options_of(source), *([LEGACY] if name == "fxc" else [])]
    done = compile_to_hlsl(swizzle, source, *options)
    lacking = BEYOND_HLSL | (BEYOND_LEGACY | {"sum.comp"} if name == "fxc" else set())
    assert done.returncode == (shader.name in lacking), done.stderr
    if done.returncode:
        return
    path = tmp_path / "out.hlsl"
    path.write_text(done.stdout)
    model = "_".join(re.search(r"model (\d)\.(\d)", done.stdout).groups())
    flags = ["-HV", "2021"] if name == "dxc" else ["/enable_unbounded_descriptor_tables"]
    flags += re.findall("-enable-16bit-types", done.stdout)
    for entry in reflection(swizzle, source, "-I", FOLDER, *options)["entry_points"]:
        profile = {"vert": "vs", "frag": "ps", "comp": "cs"}[entry["stage"]]
        checked = run(
            compiler, "-T", f"{profile}_{model}", "-E", entry["output_name"], *flags, path
        )
        assert checked.returncode == 0, checked.stdout + checked.stderr


# Pictures


def assert_draws_alike(swizzle, source, suffix="frag", options="", engine_options=""):
    """The HLSL goes through glslang and SPIRV-Cross, to GLSL that can be drawn."""
    canvas = Canvas(swizzle, f"direct.{suffix}")
    canvas.image("in.png", pattern(8, 8))
    direct = canvas.draw(source, f"--size=16x16 {options}")
    module = read_back(
        swizzle, translate(swizzle, canvas.shader).replace("space32", "space3"), "frag"
    )
    done = run("spirv-cross", "--vulkan-semantics", "--version", "450", module)
    assert done.returncode == 0, done.stderr
    drawn = Canvas(swizzle, "back.frag").draw(
        done.stdout, f"--size=16x16 {options} {engine_options}"
    )
    expected, found = (
        [part for row in rows for pixel in row for part in pixel] for rows in (direct, drawn)
    )
    assert len(set(expected)) > 2
    assert max(abs(a - b) for a, b in zip(expected, found, strict=True)) <= 1


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("aurora.frag", "--uniform time=3"),
        ("blur.frag", "--image 0=in.png --uniform texel_step=0.1,0"),
        ("planet.wgsl", "--uniform time=3"),
        ("rings.kage", "--uniform Time=3"),
        ("rose_window.kage", "--uniform Time=3"),
    ],
)
def test_examples_draw_alike(swizzle, name, options):
    shader = ROOT / "examples" / name
    engine = "--uniform _imageDstRegionSize=16,16" if shader.suffix == ".kage" else ""
    assert_draws_alike(swizzle, shader.read_text(), shader.suffix[1:], options, engine)


@pytest.mark.parametrize(
    "expression",
    [
        "textureProj(image, vec3(uv, 2.0))",
        "textureLodOffset(image, uv, 0.0, ivec2(1, 2))",
        "texelFetchOffset(image, ivec2(uv * 4.0), 0, ivec2(3, 1))",
        "textureGather(image, uv + 0.01, 1)",
        "vec4(uv * textureSize(image, 0) / 16.0, textureQueryLevels(image) / 4.0, 1.0)",
    ],
)
def test_texels_are_the_same(swizzle, expression):
    source = f"{FRAGMENT}void main() {{ color = {expression}; }}"
    assert_draws_alike(swizzle, source, options="--image 0=in.png")


# What glslang can't judge


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("a = a * b + 1;", "a = int(uint(a) * uint(b) + 1u);"),
        ("a = -b;", "a = int(0u - uint(b));"),
        ("for (int i = 0; i < a; i++) b ^= i;", "for (int i = 0; i < a; i++) {"),
        ("a = -8 >> uint(b);", "a = int(-8) >> uint(b);"),
        ("m = matrixCompMult(m, m) * m;", "m = mul(m, m * m);"),
        ("a = subgroupExclusiveAdd(b);", "a = WavePrefixSum(b);"),
        ("atomicMax(number, -1);", ".InterlockedMax(0u, int(-1));"),
        ("for (;;) a ^= b;", "rounds++; if (rounds == 0u) { break; }"),
        ("mat2 n[N]; n[N - 2] = m; m = n[a];", "n[min(uint(N - 2), N - 1u)] = m;"),
    ],
)
def test_spelling(swizzle, statements, expected):
    source = f"""#extension GL_KHR_shader_subgroup_arithmetic : require
        layout(constant_id = 0) const int N = 1;
        layout(binding = 0) buffer Shared {{ int number; }};
        int a, b; mat2 m;
        void main() {{ {statements} }}"""
    assert expected in text_of(swizzle, source, "comp")


def test_fxc_gets_no_switch_that_it_would_drop(swizzle):
    source = "int a; void main() { switch (a) { case 1: default: a = 2; } }"
    assert "do { a = 2; } while (false);" in text_of(swizzle, source, "comp", LEGACY)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("gl_FragCoord.xyzx", "input.gl_FragCoord.xyzx"),
        ("vec4(gl_FragCoord.w)", "(float4)(1.0f / input.gl_FragCoord.w)"),
        ("gl_FragCoord", "float4(input.gl_FragCoord.xyz, 1.0f / input.gl_FragCoord.w)"),
    ],
)
def test_the_fragments_w_is_inverted(swizzle, expression, expected):
    source = f"{FRAGMENT}void main() {{ color = {expression}; }}"
    assert f"output.color = {expected};" in text_of(swizzle, source, "frag")


def test_entry_points_share_a_file(swizzle):
    source = """
        @group(0) @binding(0) var<uniform> scale: f32;
        @group(0) @binding(0) var<uniform> tint: vec4f;
        @vertex fn draw_sky() -> @builtin(position) vec4f { return vec4(scale); }
        @fragment fn point() -> @location(1) vec4f { return tint; }"""
    text = text_of(swizzle, source, "wgsl")
    assert "DrawSkyOutput draw_sky()" in text
    assert "struct PointOutput { float4 result : SV_Target1; };" in text
    assert text.count("register(b0, space0)") == 2
    entries = reflection(swizzle, swizzle.folder / "in.wgsl")["entry_points"]
    assert [entry["output_name"] for entry in entries] == ["draw_sky", "point_"]


# Reflection


def slots(described):
    return {r["output_name"]: (r["set"], r["binding"]) for r in described["resources"]}


def test_registers_are_reported_and_never_overlap(swizzle):
    source = """#extension GL_EXT_nonuniform_qualifier : require
        layout(binding = 0) uniform sampler2D crowded[3];
        layout(binding = 1) uniform texture2D next;
        layout(binding = 2, r32f) uniform image2D roomy[8];
        layout(set = 1, binding = 0) uniform texture2D endless[];
        layout(set = 1, binding = 5) uniform texture2D last;
        layout(push_constant) uniform Push { int i; } push;
        void main() { textureLod(crowded[push.i], vec2(0), 0); endless[push.i]; }"""
    text = text_of(swizzle, source, "comp")
    found = slots(reflection(swizzle, swizzle.folder / "in.comp"))
    assert found == {
        "crowded": (0, 2),
        "crowded_sampler": (0, 100),
        "next": (0, 1),
        "roomy": (0, 2),
        "endless": (33, 0),
        "last": (1, 5),
        "push": (32, 0),
    }
    declared = re.findall(r"(\w+)(?:\[\d*\])? : register\(\w(\d+), space(\d+)\)", text)
    assert {name: (int(space), int(number)) for name, number, space in declared} == found


def test_buffers_at_one_binding_are_one(swizzle):
    source = """
        layout(binding = 3) readonly buffer A { float floats[]; } a;
        layout(binding = 3) coherent buffer B { uvec4 vectors[]; } b;
        void main() { b.vectors[1].x = uint(a.floats[2]); }"""
    text = text_of(swizzle, source, "comp")
    assert text.count("register") == 1
    assert "globallycoherent RWByteAddressBuffer b : register(u3, space0);" in text
    assert "b.Store(16u, uint(asfloat(b.Load(8u))));" in text


def supplied(described):
    """The slot and offset of each built-in that the application has to supply."""
    return {
        member["built_in"]: (resource["set"], resource["binding"], member["offset"])
        for resource in described["resources"]
        for member in described["structs"][resource["type"]["index"]]["members"]
    }


def test_the_count_of_workgroups_is_supplied(swizzle):
    source = "uint n; void main() { n = gl_NumWorkGroups.y; }"
    assert "n = num_workgroups.y;" in text_of(swizzle, source, "comp")
    assert supplied(reflection(swizzle, swizzle.folder / "in.comp")) == {
        "num_workgroups": (32, 2, 0)
    }


@pytest.mark.parametrize(
    ("options", "expected", "is_supplied"),
    [
        ([], "float(int(input.gl_VertexIndex))", False),
        (["--add-bases"], "input.gl_VertexIndex + uint(base_vertex)", True),
        (["--shader-model=6.8"], "input.gl_VertexIndex + uint(input.base_vertex)", False),
    ],
)
def test_the_base_vertex(swizzle, options, expected, is_supplied):
    source = "void main() { gl_Position.x = gl_VertexIndex; }"
    assert expected in text_of(swizzle, source, "vert", *options)
    draw = {"base_vertex": (32, 1, 0), "base_instance": (32, 1, 4), "draw_index": (32, 1, 8)}
    found = supplied(reflection(swizzle, swizzle.folder / "in.vert", *options))
    assert found == (draw if is_supplied else {})


def test_inputs_and_outputs_are_reported_as_the_source_has_them(swizzle):
    described = reflection(swizzle, OWN / "interface.vert")
    entry = described["entry_points"][0]
    inputs = {v["name"]: (v["output_name"], v["type"]["kind"]) for v in entry["inputs"]}
    assert inputs["model"] == ("model_0", "matrix")
    assert inputs["weight"] == ("uv", "scalar")
    members = {m["name"]: m["output_name"] for s in described["structs"] for m in s["members"]}
    assert (members["depths"], members["gl_PointSize"]) == ("depths_0", "")


# Refusals


def test_the_lowest_model_that_will_do_is_named(swizzle):
    source = "bool b; void main() { b = gl_HelperInvocation; }"
    assert text_of(swizzle, source, "frag").startswith("// HLSL 2021 for shader model 6.6 ")


@pytest.mark.parametrize(
    ("suffix", "source", "options", "message"),
    [
        ("vert", "void main() { gl_PointSize = 2; }", [], "HLSL has no built-in 'gl_PointSize'"),
        ("vert", "layout(location = 0) in double d; void main() {}", [], "outputs of 64 bits"),
        ("comp", "double d; void main() { d = sqrt(d); }", [], "'sqrt'"),
        (
            "geom",
            "layout(points) in; layout(points, max_vertices = 1) out; void main() {}",
            [],
            "geometry shaders",
        ),
        ("frag", "layout(location = 8) out vec4 c; void main() {}", [], "render target"),
        (
            "frag",
            "layout(location = 0) in float v; float f() { return interpolateAtCentroid(v); }"
            " void main() { f(); }",
            [],
            "interpolation outside the entry point",
        ),
        (
            "frag",
            "bool b; void main() { b = gl_HelperInvocation; }",
            ["--shader-model=6.5"],
            "model 6.5 has no test for helper invocations, for which it takes 6.6",
        ),
    ],
)
def test_refusal(swizzle, suffix, source, options, message):
    done = compile_to_hlsl(swizzle, source_file(swizzle, source, suffix), *options)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.match(rf".*in\.{suffix}:2:\d+: error: .*{re.escape(message)}", done.stderr)


def test_one_thread_clears_what_is_initialized_in_a_group(swizzle):
    source = """#extension GL_EXT_null_initializer : require
        struct Bin { uint hits[3]; };
        shared Bin bin = {};
        layout(binding = 0) buffer Out { uint seen; };
        void main() { seen = bin.hits[1]; }"""
    text = text_of(swizzle, source, "comp")
    assert re.search(r"local_index == 0u\) .*hits\[i\] = 0u; } } GroupMemoryBarrierWithGroup", text)
