"""The command as glslangValidator. What is expected here is what glslang 16.6.0 does."""

import re

import pytest
from drop_in import (
    EXTREMES,
    FAULTY,
    FRAGMENT,
    RESOURCES,
    VERTEX,
    WARNED,
    Tool,
    decorations,
    numbers_in,
    words_of,
)
from harness import disassemble, run, validate

FOR_OPENGL = """#version 450
uniform float scale;
uniform mat4 transform;
uniform sampler2D heights;
layout(binding = 0) uniform Block { vec4 shift; } block;
layout(binding = 0) uniform atomic_uint drawn;
layout(push_constant) uniform Push { float pushed; };
void main() {
    vec4 place = texture(heights, vec2(gl_VertexID + gl_VertexIndex, gl_InstanceID)) + block.shift;
    gl_Position = transform * place * scale * pushed * atomicCounterIncrement(drawn);
}
"""


@pytest.fixture
def glslang(build, tmp_path):
    tool = Tool(build / "drop-in/glslangValidator", tmp_path)
    tool.write({"a.frag": FRAGMENT, "a.vert": VERTEX, "b.frag.glsl": FRAGMENT, "bad.frag": FAULTY})
    return tool


def test_the_subcommand_is_the_same_as_the_names(glslang, swizzle, build):
    assert swizzle.run("glslang", "-V", "a.frag", "-o", "by-word.spv").returncode == 0
    module = Tool(build / "drop-in/glslang", glslang.folder).module("-V", "a.frag")
    validate(module)
    assert module.read_bytes() == (glslang.folder / "by-word.spv").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "made"),
    [
        ("a.frag a.vert", ""),
        ("-l a.frag a.vert", ""),
        ("-V a.frag a.vert", "frag.spv vert.spv"),
        ("b.frag.glsl -G100", "frag.spv"),
        ("--target-env vulkan1.1 a.vert", "vert.spv"),
        ("--client opengl100 -S frag b.frag.glsl -o x --depfile y", "x y"),
    ],
)
def test_the_names_of_outputs(glslang, arguments, made):
    assert glslang.succeed(*arguments.split()).made == set(made.split())


@pytest.mark.parametrize(
    ("options", "minor"),
    [
        ("-V", 0),
        ("--target-env vulkan1.2 -V", 5),
        ("--target-env spirv1.4 --target-env vulkan1.1", 4),
        ("-V --target-env spirv1.5", 5),
    ],
)
def test_versions_of_spirv(glslang, options, minor):
    assert words_of(glslang.module("a.frag", *options.split()))[1] == 0x10000 | minor << 8


def test_numbers_and_arrays_are_c(glslang):
    words = words_of(glslang.module("-V", "a.frag"))
    glslang.succeed("-V", "-x", "a.frag", "-o", "numbers.h")
    glslang.succeed("-V", "a.frag", "--vn", "Shader", "-o", "array.h")
    for name in ("numbers.h", "array.h"):
        assert numbers_in((glslang.folder / name).read_text()) == words
    program = """#include <stdint.h>
#include "array.h"
#include "array.h"
const uint32_t other[] = {
#include "numbers.h"
};
_Static_assert(sizeof other == sizeof Shader, "");
"""
    glslang.write({"use.c": program})
    done = run("cc", "-Wall", "-Werror", "-c", "use.c", cwd=glslang.folder)
    assert done.returncode == 0, done.stderr


def test_messages_when_only_checking(glslang):
    assert glslang.succeed("a.frag").stdout == ""
    assert glslang.succeed("a.frag", "a.vert").stdout == "a.frag\na.vert\n"
    done = glslang.run("--stdin", "-S", "frag", input=FAULTY)
    assert (done.returncode, done.stderr) == (2, "")
    lines = done.stdout.splitlines()
    assert lines[:2] == [
        "stdin",
        "WARNING: 0:2: '#extension' : extension not supported: GL_none_such",
    ]
    assert lines[2].startswith("ERROR: 0:3: 'missing' : ")
    assert lines[3] == "ERROR: 1 compilation errors.  No code generated."


def test_messages_when_compiling(glslang):
    glslang.write({"w.frag": WARNED})
    done = glslang.run("-V", "bad.frag")
    assert (done.returncode, done.made) == (2, set())
    assert done.stdout == "SPIR-V is not generated for failed compile or link\n"
    assert re.match(
        r"bad.frag\nWARNING: bad.frag:2: .*\nERROR: bad.frag:3: 'missing' : ", done.stderr
    )
    placed = glslang.run("-V", "bad.frag", "--error-column", "--absolute-path").stderr
    assert f"ERROR: {glslang.folder.resolve()}/bad.frag:3:15: " in placed
    assert glslang.run("-V", "-s", "bad.frag").stderr == ""
    assert glslang.succeed("-V", "w.frag", "--quiet").stderr.startswith("WARNING: ")
    done = glslang.succeed("-V", "w.frag", "-w", "--QUIET")
    assert done.stdout + done.stderr == ""


def test_linking(glslang):
    reader = FRAGMENT.replace("void", "layout(location = 0) in vec4 v;\nvoid").replace("(1)", "(v)")
    glslang.write({"in.frag": reader, "empty.vert": "#version 450\n"})
    glslang.write({"out.vert": VERTEX + "layout(location = 0) out vec2 v;\n"})
    glslang.succeed("empty.vert")
    assert glslang.run("-l", "empty.vert").returncode == 3
    glslang.succeed("-V", "empty.vert", "a.vert")
    assert glslang.run("-V", "out.vert", "in.frag").returncode == 3
    assert glslang.succeed("-V", "--quiet", "a.vert", "in.frag").stderr == ""
    assert glslang.run("-V", "--validate-io", "a.vert", "in.frag").returncode == 3


def test_includes_are_sought_beside_every_open_file(glslang):
    glslang.write(
        {
            "top/main.vert": VERTEX + '#include "deep/first.h"\n',
            "top/deep/first.h": '#include "second.h"\n#include "third.h"\n',
            "top/second.h": "float second;\n",
            "lib/second.h": "#error too far\n",
            "lib/third.h": "float third;\n",
        }
    )
    options = "-V", "-Ilib", "top/main.vert", "-o", "a b.spv", "--depfile", "rule"
    assert "GL_GOOGLE_include_directive" in glslang.run(*options).stderr
    glslang.succeed(*options, "-P#extension GL_GOOGLE_include_directive : require")
    rule = "a\\ b.spv: top/main.vert top/deep/first.h top/second.h lib/third.h\n"
    assert (glslang.folder / "rule").read_text() == rule


def test_the_preamble_is_read_in_order(glslang):
    glslang.write({"p.vert": "#version 450\nint x = A + B + C;\n"})
    options = "-DA=1", "-DB=2", "-UB", "--D", "C=3", "-P#undef C", "--preamble-text", "#define C 4"
    assert "int x = 1 + B + 4;" in glslang.succeed("-E", "p.vert", *options).stdout


def test_versions_of_glsl(glslang):
    glslang.write({"v.vert": "int x = __VERSION__;\n"})
    for options, version in ("", 100), ("-d", 110), ("--glsl-version 310es", 310):
        text = glslang.succeed("-E", "v.vert", *options.split()).stdout
        assert f"int x = {version};" in text
        glslang.write({"again.vert": text})
        glslang.succeed("again.vert")
    assert glslang.succeed("-V", "--quiet", "--glsl-version", "460", "a.vert").stderr == ""
    assert "OpSource GLSL 460" in disassemble(glslang.folder / "vert.spv")


def test_a_file_of_limits(glslang):
    limits = glslang.succeed("-c").stdout
    glslang.write({"all.conf": limits, "few.conf": limits.replace("SizeZ 64", "SizeZ 2")})
    glslang.write({"l.comp": "#version 450\nlayout(local_size_z = 4) in;\nvoid main() {}\n"})
    glslang.succeed("all.conf", "l.comp")
    assert glslang.run("l.comp", "few.conf").returncode == 2


def test_shifts_by_stage_and_set(glslang):
    glslang.write({"r.frag": RESOURCES})
    shifts = """--stb 70 1 --shift-texture-binding 20 --ssb 10 --sib frag 30 --sib vert 99
        --shift-UBO-binding 40 0 99 1 --sbb 50 --scsb 60 --suavb 80""".split()
    assert decorations(glslang.text("-V", "r.frag", *shifts), "Binding") == {
        **{"both": 60, "filtering": 10, "texels": 20, "earlier": 21, "other": 73},
        **{"picture": 30, "constants": 40, "storage": 50},
    }


@pytest.mark.parametrize(("options", "number"), [("4", 4), ("frag 4", 4), ("vert 4", 0)])
def test_the_default_set(glslang, options, number):
    glslang.write({"r.frag": RESOURCES})
    sets = decorations(glslang.text("-V", "r.frag", "--rsb", *options.split()), "DescriptorSet")
    assert (sets.pop("other"), set(sets.values())) == (1, {number})


def blocks_of(text):
    """The set and the binding of each block, by the name of its type."""
    sets, bindings = decorations(text, "DescriptorSet"), decorations(text, "Binding")
    variables = re.findall(r"%(\w+) = OpVariable %_ptr_Uniform_(\w+)", text)
    return {block: (sets[name], bindings[name]) for name, block in variables}


def test_relaxed_rules(glslang):
    glslang.write({"gl.vert": FOR_OPENGL})
    assert glslang.run("-V", "--amb", "gl.vert").returncode == 2
    assert "needs a binding" in glslang.run("-V", "-R", "gl.vert").stderr
    validate(glslang.module("-V", "-R", "--amb", "gl.vert"))
    text = disassemble(glslang.folder / "out.spv")
    assert blocks_of(text) == {
        "Block": (0, 0),
        "gl_DefaultUniformBlock": (0, 1),
        "gl_AtomicCounterBlock_0": (0, 3),
    }
    assert "OpMemberDecorate %gl_DefaultUniformBlock 1 Offset 16" in text
    assert sorted(re.findall(r"OpDecorate \S+ BuiltIn (\w+)", text)) == [
        "InstanceIndex",
        "VertexIndex",
    ]
    placed = "--sdub", "Loose", "2", "5", "--sacb", "Counts", "4"
    text = glslang.text("-V", "-R", "--amb", "gl.vert", *placed)
    assert blocks_of(text) == {"Block": (0, 0), "Loose": (2, 5), "Counts_0": (4, 0)}


def test_relaxed_stages_share_their_block(glslang):
    tinted = FRAGMENT.replace("void", "uniform vec4 tint;\nuniform float scale;\nvoid")
    glslang.write({"gl.vert": FOR_OPENGL, "gl.frag": tinted.replace("(1)", "(tint * scale)")})
    glslang.succeed("-V", "-R", "--amb", "gl.vert", "gl.frag")
    for stage in ("vert", "frag"):
        validate(glslang.folder / f"{stage}.spv")
        text = disassemble(glslang.folder / f"{stage}.spv")
        assert blocks_of(text)["gl_DefaultUniformBlock"] == (0, 1)
        members = re.findall(r'OpMemberName %gl_DefaultUniformBlock \d "(\w+)"', text)
        assert members == ["scale", "transform", "tint"]


@pytest.mark.parametrize("name", ["f", "four", "a_longer_name"])
def test_the_entry_point_is_renamed(glslang, name):
    assert '"main" %color' in glslang.text("-V", "-e", name, "a.frag")
    options = "-V", "-e", name, "--source-entrypoint", "main", "a.frag"
    validate(glslang.module(*options))
    assert f'"{name}" %color' in glslang.text(*options)


def test_options_that_change_the_code(glslang):
    glslang.write({"e.comp": EXTREMES})
    assert "NClamp" in glslang.text("-V", "--nan-clamp", "e.comp")
    assert "OpFNegate" in glslang.text("-V", "--iy", "a.vert")
    assert "OpLine" in glslang.text("-V", "-g", "a.vert")
    assert not re.search("OpName|OpSource|OpLine", glslang.text("-V", "-g", "-g0", "a.vert"))
    assert "OpEntryPoint Vertex" in glslang.succeed("-H", "a.vert").stdout


def test_reflection(glslang):
    vertex = """#version 450
struct Light { vec3 color; float reach[2]; };
layout(std140, binding = 1) uniform Scene { mat3x2 turn; Light lights[1]; } scene;
layout(std430, binding = 2) buffer Heap { uint counts[]; };
layout(binding = 5) uniform sampler2D unused;
layout(location = 0) in ivec2 cell;
void main() { gl_Position = vec4(scene.turn[0], cell) * counts[0]; }
"""
    fragment = """#version 450
layout(std430, binding = 2) buffer Heap { uint counts[]; };
layout(binding = 3) uniform usampler2DArray maps;
layout(location = 0) out vec4 color;
void main() { color = texture(maps, vec3(counts[1])); }
"""
    glslang.write({"q.vert": vertex, "q.frag": fragment})
    expected = """Uniform reflection:
Scene.turn: offset 0, type 8b67, size 1, index 0, binding -1, stages 1
Scene.lights[0].color: offset 48, type 8b51, size 1, index 0, binding -1, stages 1, \
topLevelArrayStride 48
Scene.lights[0].reach: offset 64, type 1406, size 2, index 0, binding -1, stages 1, \
arrayStride 16, topLevelArrayStride 48
maps: offset -1, type 8dd7, size 1, index -1, binding 3, stages 16

Uniform block reflection:
Scene: offset -1, type ffffffff, size 96, index 0, binding 1, stages 1, numMembers 3

Buffer variable reflection:
counts: offset 0, type 1405, size 0, index 0, binding -1, stages 17, arrayStride 4, \
topLevelArrayStride 4

Buffer block reflection:
Heap: offset -1, type ffffffff, size 4, index 0, binding 2, stages 17, numMembers 1

Pipeline input reflection:
cell: offset 0, type 8b53, size 1, index 0, binding -1, stages 1

Pipeline output reflection:
color: offset 0, type 8b52, size 1, index 0, binding -1, stages 16

"""
    for mode in ("-V", "-l"):
        done = glslang.succeed(mode, "-q", "--reflect-separate-buffers", "q.vert", "q.frag")
        assert done.stdout == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "no input files"),
        ("-V a.vert --frobnicate", "--frobnicate"),
        ("-V a.vert -gVS", "-gVS"),
        ("-V -D a.vert", "-D"),
        ("-i a.vert", "-i"),
        ("-V a.vert --hlsl-offsets", "--hlsl-offsets"),
        ("-V110 a.vert", "-V110"),
        ("-V a.vert.hlsl", "HLSL"),
        ("-V absent.vert", "unable to open input file"),
        ("-V a.txt", "-S"),
        ("-S pixel a.vert", "'pixel'"),
        ("a.vert -o x", "no binary generation requested"),
        ("--target-env spirv1.3 a.vert", "client semantics"),
        ("--target-env metal a.vert", "'metal'"),
        ("-E -V a.vert", "-E"),
        ("-q a.vert", "-l"),
        ("--stdin", "-S"),
        ("-V a.vert --vn a;b", "'a;b'"),
        ("-V a.vert --sep start -e x", "'main'"),
        ("-V a.vert --rsb vert name 1 2", "--rsb"),
        ("-V a.vert a.frag --rsb vert 1", "--rsb"),
        ("-V a.vert --stb", "--stb"),
        ("-V --quiet a.vert -o absent/x", "absent/x"),
    ],
)
def test_a_wrong_call_is_refused(glslang, arguments, message):
    done = glslang.run(*arguments.split())
    assert (done.returncode, done.made) == (1, set())
    assert done.stderr.startswith("glslang: Error: ")
    assert message in done.stderr


def test_the_version_as_mesa_reads_it(glslang):
    text = glslang.succeed("--version").stdout
    assert text.split(":")[2].split()[0] == "16.6.0"
    assert "swizzle" in text.splitlines()[1]
