"""Each text target keeps a buffer's bytes where the source has them.

The shaders of layouts.py are translated, read back and run, and must leave exactly the bytes that
it expects. SWIZZLE_LAYOUT_SEEDS=FIRST:END chooses other seeds than the usual few.
"""

import json
import os
import re
import struct

import pytest
from harness import ROOT, run
from layouts import Copier, round_up
from metal_host import COMPILER, FLAGS, Host

SEEDS = range(*map(int, os.environ.get("SWIZZLE_LAYOUT_SEEDS", "0:12").split(":")))


def write_source(swizzle, language, seed, wide_scalars, may_push=True):
    """Every third shader has scalars that are not of 32 bits."""
    allowed = [name for name in wide_scalars if name == "f16" or language == "glsl"]
    copier = Copier(seed, language, allowed if seed % 3 == 0 else (), may_push)
    path = swizzle.folder / ("source.comp" if language == "glsl" else "source.wgsl")
    path.write_text(copier.text)
    (swizzle.folder / "data").write_bytes(copier.data)
    return copier, path


def translate(swizzle, source, name, *options):
    path = swizzle.folder / name
    done = swizzle.run("compile", "--verify", *options, source, "-o", path)
    assert done.returncode == 0, done.stderr
    return path


def run_module(device, module):
    words = [int(word) for word in device.ask(module, "--bytes", module.with_name("data")).split()]
    return struct.pack(f"<{len(words)}I", *words)


def through_spirv(swizzle, source):
    return swizzle.compile(source)


def through_glsl(swizzle, source):
    return swizzle.compile(translate(swizzle, source, "out.comp", "--glsl-version=460"))


def through_opengl(swizzle, source):
    """This version has neither 'offset' nor the scalar layout."""
    text = translate(swizzle, source, "out.comp", "--env=opengl", "--glsl-version=430")
    assert not re.search(r"offset =|scalar|std430.*uniform", text.read_text())
    return swizzle.compile(text)


def assert_is_portable(kind, structs):
    """WGSL's rules for a uniform buffer, without 'uniform_buffer_standard_layout'."""
    if kind["kind"] == "array":
        assert kind["stride"] % 16 == 0
        assert_is_portable(kind["element"], structs)
    end = 0
    for member in structs[kind["index"]]["members"] if kind["kind"] == "struct" else []:
        assert member["offset"] >= end
        if member["type"]["kind"] in ("array", "struct"):
            assert member["offset"] % 16 == 0
            end = member["offset"] + round_up(member["type"]["size"], 16)
        assert_is_portable(member["type"], structs)


def through_wgsl(swizzle, source):
    text = translate(swizzle, source, "out.wgsl")
    reflection = json.loads(swizzle.run("reflect", text).stdout)
    for resource in reflection["resources"]:
        if resource["kind"] == "uniform_buffer":
            assert_is_portable(resource["type"], reflection["structs"])
    return swizzle.compile(text)


def through_hlsl(swizzle, source):
    """glslang reads it, and lays constant buffers out by rules that are not quite DXC's."""
    path = translate(swizzle, source, "out.hlsl")
    text = re.sub(r"register\(b\d+, space\d+\)", "register(b3, space0)", path.read_text())
    size = len(path.with_name("data").read_bytes())  # of which glslang would give a quarter
    path.write_text(re.sub(r"result\.GetDimensions\((\w+)\)", rf"\1 = {size}", text))
    module = path.with_suffix(".spv")
    done = run("glslangValidator", *"-D -V -S comp -e main".split(), path, "-o", module)
    assert done.returncode == 0, done.stdout
    return module


# How a shader gets to SPIR-V, and the scalars that can go that way besides those of 32 bits.
ROUTES = {
    "spirv": (through_spirv, ["f16", "f64"]),
    "glsl": (through_glsl, ["f16", "f64"]),
    "opengl": (through_opengl, ["f64"]),
    "wgsl": (through_wgsl, ["f16"]),
    "hlsl": (through_hlsl, []),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", ["glsl", "wgsl"])
@pytest.mark.parametrize("route", ROUTES)
def test_random_layouts(swizzle, device, route, language, seed):
    to_spirv, wide_scalars = ROUTES[route]
    may_push = route != "opengl"  # where push constants become plain uniforms
    copier, source = write_source(swizzle, language, seed, wide_scalars, may_push)
    assert copier.wrong_bytes(run_module(device, to_spirv(swizzle, source))) == []


@pytest.mark.parametrize("seed", SEEDS[: max(len(SEEDS) // 3, 1)])  # C++ is slow to compile
@pytest.mark.parametrize("language", ["glsl", "wgsl"])
def test_random_layouts_in_msl(swizzle, language, seed):
    copier, source = write_source(swizzle, language, seed, ["f16"])
    words = Host(swizzle).run(source, data=[source.with_name("data")])
    result = struct.pack(f"<{len(words)}I", *words)
    assert copier.wrong_bytes(result, may_write_padding=language == "glsl") == []


def test_a_misplaced_byte_is_noticed(swizzle, device):
    copier, source = write_source(swizzle, "wgsl", 1, [])
    source.write_text(copier.text.replace("struct Result {", "struct Result { extra: vec4u,"))
    assert copier.wrong_bytes(run_module(device, swizzle.compile(source)))


# What the output looks like

GLSL_START = "#version 450\n#extension GL_EXT_scalar_block_layout : require\n"
SINK = "layout(binding = 9) buffer Sink { float sink; };\n"
WGSL_MAIN = (
    "@group(0) @binding(9) var<storage, read_write> sink: f32;\n"
    "@compute @workgroup_size(1) fn main() "
)


def ask(swizzle, command, source, *options):
    language = "glsl" if source.startswith("#version") else "wgsl"
    return swizzle.run(command, f"--from={language}", "--stage=comp", *options, "-", input=source)


def written(swizzle, source, *options):
    """The output, with its white space made single spaces."""
    done = ask(swizzle, "compile", source, "--verify", *options)
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


def from_glsl(declarations, value):
    return f"{GLSL_START}{declarations}\n{SINK}void main() {{ sink = {value}; }}"


@pytest.mark.parametrize("target", ["glsl", "wgsl", "hlsl", "msl"])
def test_a_usual_buffer_keeps_its_types(swizzle, target):
    source = from_glsl(
        "struct Light { vec4 position; vec2 size; float range; int kind; };\n"
        "layout(binding = 0) uniform Scene { mat4 view; mat3 turn; Light lights[4]; vec3 v; } s;\n"
        "float reach(Light light) { return light.range; }",
        "reach(s.lights[1]) + s.turn[1].y",
    )
    text = written(swizzle, source, f"--to={target}")
    assert "reach(s.lights[1]) + s.turn[1].y" in text
    assert not re.search(r"padding|Stored|Padded|packed_|offset|@size|@align", text)


@pytest.mark.parametrize(
    ("target", "members", "wanted"),
    [
        ("glsl", "float a; layout(offset = 32) vec2 b;", "float a; layout(offset = 32) vec2 b;"),
        ("wgsl", "float a; layout(offset = 32) vec2 b;", "@size(32) a: f32, b: vec2f,"),
        ("wgsl", "float a; vec2 b[2];", "a: f32, b: array<vec4f, 2>,"),
        ("hlsl", "float a; layout(offset = 36) float b;", "float b : packoffset(c2.y);"),
        ("hlsl", "mat3 b; float a;", "float3x3 b : packoffset(c0); float a : packoffset(c3);"),
        ("msl", "vec3 b; float a; bool c;", "packed_float3 b; float a; uint c;"),
        ("msl", "float a; layout(row_major) mat4x2 b;", "float a; float2x4 b;"),
    ],
)
def test_how_members_are_respelt(swizzle, target, members, wanted):
    source = from_glsl(f"layout(binding = 0) uniform Block {{ {members} }};", "a")
    assert wanted in written(swizzle, source, f"--to={target}")


def test_sizes_and_offsets_in_msl(swizzle):
    source = from_glsl(
        "struct Light { vec3 position; float radius; bool is_on; };\n"
        "layout(binding = 0, std140) uniform Scene {\n"
        "    float a; Light lights[2]; mat2 turn; float weights[3]; vec3 eye; int last;\n"
        "};\n"
        "layout(binding = 1, scalar) buffer Tight { float b; vec4 color; mat3 m; vec3 ends[]; };",
        "a + b",
    )
    offsets = {
        "Light": {"radius": 12, "is_on": 16},
        "Scene": {"lights": 16, "turn": 80, "weights": 112, "eye": 160, "last": 172},
        "Tight": {"color": 4, "m": 20, "ends": 56},
    }
    facts = ["sizeof(Light) == 32", "sizeof(Scene) == 176", "sizeof(Tight::ends[0]) == 12"]
    for name, members in offsets.items():
        facts += [f"__builtin_offsetof({name}, {member}) == {at}" for member, at in members.items()]
    structs = "".join(re.findall(r"struct .*?};", written(swizzle, source, "--to=msl")))
    assertions = "".join(f"static_assert({fact});\n" for fact in facts)
    program = "#define SWIZZLES\n#include <metal_stdlib>\n"
    program += f"namespace metal {{ {structs}\n{assertions} }}"
    done = run(COMPILER, *FLAGS, "-fsyntax-only", "-x", "c++", "-", input=program)
    assert done.returncode == 0, done.stderr


def test_wgsl_keeps_its_attributes(swizzle):
    members = "a: f32, @align(16) b: f32, @size(20) c: f32, d: f32,"
    source = f"struct S {{ {members} }} @group(0) @binding(0) var<storage> s: S;\n"
    assert members in written(swizzle, source + WGSL_MAIN + "{ sink = s.d; }", "--to=wgsl")


def test_the_example_in_the_manual(swizzle):
    page = (ROOT / "docs/buffer-layouts.md").read_text()
    source, wanted = re.findall(r"(?s)```(?:glsl|metal)\n(.*?)```", page)
    text = written(swizzle, from_glsl(source, "scene.lights[1].radius"), "--to=msl")
    assert " ".join(wanted.split()) in text


def test_reflection_describes_the_source(swizzle):
    source = (
        "struct S { a: f32, turn: mat2x2f, half: f32 } @group(0) @binding(0) var<uniform> s: S;\n"
        + WGSL_MAIN
        + "{ let copy = s; sink = copy.turn[1].x; }"
    )
    (described,) = json.loads(ask(swizzle, "reflect", source, "--to=glsl").stdout)["structs"]
    members = [(m["name"], m["output_name"], m["offset"]) for m in described["members"]]
    assert (described["name"], described["output_name"]) == ("S", "StoredS")
    assert members == [("a", "a", 0), ("turn", "", 8), ("half", "half_", 24)]


def test_a_storage_buffer_that_only_words_can_hold(swizzle, device):
    """No array in 'std430' ends before its stride does."""
    source = swizzle.folder / "source.comp"
    source.write_text(
        f"{GLSL_START}struct Pair {{ double wide; uint narrow; }};\n"
        "layout(binding = 0, scalar) buffer Result { Pair pairs[2]; uint last; int rest[]; };\n"
        "void main() {\n"
        "    pairs = Pair[](Pair(1.5, 2u), Pair(2.5, 3u));\n"
        "    last = 4u;\n"
        "    atomicAdd(last, pairs[gl_LocalInvocationIndex + 1].narrow);\n"
        "    rest[1] = -rest.length();\n"
        "}\n"
    )
    (swizzle.folder / "data").write_bytes(bytes(128))
    result = run_module(device, through_opengl(swizzle, source))
    assert "uint words[];" in (swizzle.folder / "out.comp").read_text()
    untouched = 0xEEEEEEEE
    assert struct.unpack_from("<dIIdIIIi", result) == (1.5, 2, untouched, 2.5, 3, 7, untouched, -24)


@pytest.mark.parametrize(
    ("target", "block", "feature"),
    [
        ("wgsl", "layout(push_constant) uniform B { float a[N]; };", "arrays here"),
        ("hlsl", "layout(binding = 0, std430) uniform B { float a[N]; };", "such layout"),
    ],
)
def test_what_cannot_be_kept_is_refused(swizzle, target, block, feature):
    source = from_glsl(f"layout(constant_id = 0) const int N = 2;\n{block}", "a[1]")
    done = ask(swizzle, "compile", source, f"--to={target}")
    assert done.returncode == 1
    assert re.search(rf":4:\d+: error: {target.upper()} has no {feature}", done.stderr)
