"""The command as glslc. What is expected here is what shaderc 2026.3 does."""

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
from harness import TESTS, options_of, run, spirv_tool, validate, validator_version

INCLUDING = {
    "main.frag": '#version 450\n#include "near.h"\n\n#include <far away.h>\n'
    "void main() {\n    float x = NEAR + far;\n}\n",
    "near.h": "#define NEAR 1.0\n",
    "lib/far away.h": "\n\nconst float far = VALUE;\n",
}


@pytest.fixture
def glslc(build, tmp_path):
    tool = Tool(build / "drop-in/glslc", tmp_path)
    tool.write({"a.frag": FRAGMENT, "a.vert": VERTEX, "sub/b.frag": FRAGMENT, "c.glsl": FRAGMENT})
    return tool


def test_the_subcommand_is_the_same_as_the_name(glslc, swizzle):
    assert swizzle.run("glslc", "a.frag", "-o", "by-word.spv").returncode == 0
    module = glslc.module("a.frag")
    validate(module)
    assert module.read_bytes() == (glslc.folder / "by-word.spv").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "made"),
    [
        ("sub/b.frag", "a.spv"),
        ("-c sub/b.frag a.vert", "b.frag.spv a.vert.spv"),
        ("-S -c a.vert", "a.vert.spvasm"),
        ("-c -fshader-stage=fragment c.glsl", "c.spv"),
        ("-c a.vert -fshader-stage=frag c.glsl", "a.vert.spv c.spv"),
        ("-ojoined a.vert", "joined"),
        ("-MD a.vert", "a.spv a.vert.spv.d"),
        ("-MD -S a.vert", "a.vert.spvasm a.vert.spvasm.d"),
        ("-MD a.vert -o sub/x", "sub/x sub/x.d"),
        ("-MD -MF rule -c a.vert", "a.vert.spv rule"),
        ("-M a.vert -o rule", "rule"),
        ("-E -S a.vert", ""),
    ],
)
def test_the_names_of_outputs(glslc, arguments, made):
    done = glslc.succeed(*arguments.split())
    assert (done.made, done.stderr) == (set(made.split()), "")


def test_standard_streams(glslc):
    done = glslc.succeed("-fshader-stage=frag", "-", "-o", "-", input=FRAGMENT.encode(), text=False)
    assert done.stdout == glslc.module("a.frag").read_bytes()
    assert glslc.run("-fshader-stage=frag", "-", input=FAULTY).stderr.startswith("<stdin>:2: ")


def test_lists_of_numbers(glslc):
    words = words_of(glslc.module("a.frag"))
    numbers = glslc.succeed("-mfmt=num", "a.frag", "-o", "-").stdout
    assert re.fullmatch(r"((0x\w{8},){4}\n)*(0x\w{8},){0,3}0x\w{8}\n", numbers)
    assert numbers_in(numbers) == words
    assert glslc.succeed("-mfmt=c", "a.frag", "-o", "-").stdout == f"{{{numbers[:-1]}}}\n"


@pytest.mark.parametrize(
    ("options", "minor"),
    [
        ("", 0),
        ("--target-env=vulkan1.1", 3),
        ("--target-env=vulkan1.2", 5),
        ("--target-env=vulkan1.4", 6),
        ("--target-spv=spv1.4 --target-env=vulkan1.1", 4),
        ("--target-env=opengl", 0),
    ],
)
def test_versions_of_spirv(glslc, options, minor):
    assert words_of(glslc.module("a.frag", *options.split()))[1] == 0x10000 | minor << 8
    assert ("OriginLowerLeft" in glslc.text("a.frag", *options.split())) == ("opengl" in options)


def test_rules_for_make(glslc):
    glslc.write(INCLUDING)
    needs = ": main.frag near.h lib/far\\ away.h\n"
    options = "main.frag", "-I", "lib", "-DVALUE=2.0"
    assert glslc.succeed("-M", *options).stdout == "main.frag.spv" + needs
    assert glslc.succeed("-MM", "-MT", "$(X) y", *options).stdout == "$(X) y" + needs
    glslc.succeed("-MD", "-MF", "rule", "-o", "./sub/../k=v.spv", *options)
    assert (glslc.folder / "rule").read_text() == "./sub/../k=v.spv" + needs


@pytest.mark.parametrize("version", ["450", "150"])
def test_preprocessed_text_keeps_files_and_lines(glslc, version):
    glslc.write({**INCLUDING, "main.frag": INCLUDING["main.frag"].replace("450", version)})
    glslc.write({"near.h": "#define NEAR absent\n"})
    options = "main.frag", "-Ilib", "-DVALUE=unknown"
    text = glslc.succeed("-E", *options).stdout
    assert "    float x = absent + far;" in text
    glslc.write({"again.frag": text})
    for done in glslc.run(*options), glslc.run("again.frag"):
        assert re.findall(r"(?m)^(.*:\d+): error", done.stderr) == [
            "lib/far away.h:3",
            "main.frag:6",
        ]


def test_a_later_definition_replaces_an_earlier(glslc):
    glslc.write({"d.comp": "#version 450\nconst int x = F(A) EMPTY + AB;"})
    options = "-DAB=3", "-DA=1", "-DF(x)=x", "-DEMPTY", "-DA=2", "-DF(y)=y*y"
    assert "=2*2+3;" in glslc.succeed("-E", "d.comp", *options).stdout.replace(" ", "")


def test_messages_and_their_tally(glslc):
    glslc.write({"bad.frag": FAULTY, "warned.frag": WARNED})
    done = glslc.run("-c", "bad.frag", "warned.frag", "absent.frag", "a.vert")
    assert (done.returncode, done.made) == (1, {"warned.frag.spv", "a.vert.spv"})
    lines = done.stderr.splitlines()
    assert lines[0] == "bad.frag:2: warning: '#extension' : extension not supported: GL_none_such"
    assert lines[1].startswith("bad.frag:3: error: 'missing' : ")
    assert lines[3].startswith("glslc: error: cannot open input file: 'absent.frag'")
    assert lines[4:] == ["2 warnings and 1 error generated."]


def test_warnings_can_be_errors_or_hidden(glslc):
    glslc.write({"w.frag": WARNED})
    done = glslc.run("-Werror", "w.frag")
    assert (done.returncode, done.made) == (1, set())
    assert done.stderr.startswith("w.frag:2: error: ")
    assert glslc.succeed("-Werror", "-w", "w.frag").stderr == ""


@pytest.mark.parametrize(
    "source",
    [
        "#extension GL_OES_texture_3D : require\nvoid main() {}",
        "layout(binding = 0) writeonly buffer B { float x; };\nvoid main() { x *= 2.0; }",
        "#extension GL_EXT_control_flow_attributes : enable\n"
        "void main() { [[unroll, dont_unroll]] for (int i = 0; i < 2; i++) {} }",
    ],
)
def test_a_warning_that_only_swizzle_has_is_not_given(glslc, swizzle, source):
    glslc.write({"w.comp": f"#version 450\n{source}\n"})
    assert "warning" in swizzle.run("check", "w.comp").stderr
    assert glslc.succeed("-Werror", "w.comp").stderr == ""


def test_the_probe_for_an_extension(glslc):
    glslc.write({"p.comp": "#version 460\n#extension GL_KHR_cooperative_matrices : require\n"})
    done = glslc.run("-o", "-", "-fshader-stage=compute", "--target-env=vulkan1.3", "p.comp")
    assert "extension not supported: GL_KHR_cooperative_matrices\n" in done.stderr


def test_a_forced_version(glslc):
    body = "layout(binding = 0) buffer B { int x; };\nvoid main() { x = __VERSION__ + __LINE__; }\n"
    glslc.write({"none.comp": body, "old.comp": "// Old.\n#version 330 core\n" + body})
    assert glslc.run("none.comp").returncode == 1
    assert "OpConstant %int 312" in glslc.text("-std=310es", "none.comp")
    assert "OpConstant %int 464" in glslc.text("-std=460core", "old.comp")
    assert "old.comp:2: warning: " in glslc.succeed("-std=460", "old.comp").stderr
    assert glslc.succeed("-std=450", "a.vert").stderr == ""


def test_limits(glslc):
    source = "#version 450\nlayout(binding = 0) buffer B { int x; };\n"
    glslc.write({"l.comp": source + "void main() { x = gl_MaxDrawBuffers; }"})
    glslc.write({"l.conf": "MaxDrawBuffers 5\nwhileLoops 1\n"})
    assert "OpConstant %int 8" in glslc.text("l.comp")
    assert "OpConstant %int 3" in glslc.text("l.comp", "-flimit=MaxLights 1 MaxDrawBuffers 3")
    assert "OpConstant %int 5" in glslc.text("l.comp", "-flimit-file", "l.conf")
    shown = glslc.succeed("--show-limits").stdout.splitlines()
    assert (shown[0], shown[-1]) == ("MaxLights 8", "MaxDualSourceDrawBuffersEXT 1")


@pytest.mark.parametrize("options", [[], ["-DAUTO", "-fauto-bind-uniforms"]])
def test_binding_bases(glslc, options):
    glslc.write({"r.frag": RESOURCES})
    bases = """-fsampler-binding-base 10 -ftexture-binding-base 20 -fimage-binding-base 30
        -fubo-binding-base frag 40 -fubo-binding-base vert 99 -fssbo-binding-base 50
        -fuav-binding-base 60""".split()
    assert decorations(glslc.text("r.frag", *bases, *options), "Binding") == {
        **{"both": 0, "filtering": 10, "texels": 20, "earlier": 21, "other": 23},
        **{"picture": 30, "constants": 40, "storage": 50},
    }


def test_bindings_and_locations_are_assigned_apart(glslc):
    glslc.write({"r.frag": RESOURCES, "l.frag": FRAGMENT.replace("layout(location = 0) ", "")})
    assert "needs a binding" in glslc.run("r.frag", "-DAUTO", "-fauto-map-locations").stderr
    assert "needs a location" in glslc.run("l.frag", "-fauto-bind-uniforms").stderr
    assert decorations(glslc.text("l.frag", "-fauto-map-locations"), "Location") == {"color": 0}


def test_an_unused_binding_is_preserved(glslc):
    glslc.write({"u.frag": FRAGMENT + "layout(binding = 7) uniform sampler2D unused;\n"})
    assert "Binding 7" in glslc.text("-O", "-fpreserve-bindings", "u.frag")


@pytest.mark.parametrize(
    ("options", "has_names"), [("-O", False), ("-Os", False), ("-O -g", True), ("-O -O0", True)]
)
def test_optimizing_strips_names(glslc, options, has_names):
    validate(glslc.module("a.frag", *options.split()))
    assert ("OpName" in glslc.text("a.frag", *options.split())) == has_names


def test_options_that_change_the_code(glslc):
    glslc.write({"e.comp": EXTREMES})
    calls = re.findall(r"OpExtInst \S+ \S+ (\w+)", glslc.text("-fnan-clamp", "e.comp"))
    assert calls == ["NMin", "NMax", "NClamp", "SMin"]
    assert "OpFNegate" in glslc.text("-finvert-y", "a.vert")
    assert "OpLine" in glslc.text("-g", "a.vert")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "no input files"),
        ("a.vert --frobnicate", "'--frobnicate'"),
        ("a.vert -fhlsl-offsets", "'-fhlsl-offsets'"),
        ("a.vert -fauto-combined-image-sampler", "'-fauto-combined-image-sampler'"),
        ("-x hlsl a.vert", "'-x hlsl'"),
        ("a.hlsl", "HLSL"),
        ("a.vert -O3", "invalid value '3' in '-O3'"),
        ("a.vert -std=451", "'451'"),
        ("a.vert --target-env=vulkan2.0", "'vulkan2.0'"),
        ("a.vert --target-spv=1.3", "'1.3'"),
        ("-fshader-stage=pixel a.vert", "'pixel'"),
        ("a.vert -o", "argument to '-o' is missing"),
        ("a.vert -DGL_X", "'GL_'"),
        ("a.vert -fubo-binding-base -1", "'-1'"),
        ("a.vert -flimit=MaxLights", "MaxLights"),
        ("a.vert -flimit=Nothing", "Nothing"),
        ("a.vert a.frag", "linking multiple files"),
        ("-c a.vert a.frag -o x", "cannot specify -o"),
        ("a.vert -MF x", "-MF"),
        ("a.vert -S -mfmt=c", "-mfmt"),
        ("c.glsl", "no -fshader-stage"),
        ("a.vert -o absent/x", "cannot open output file: 'absent/x'"),
        ("a.vert -o ./a.vert", "the shader's source"),
    ],
)
def test_a_wrong_call_is_refused(glslc, arguments, message):
    done = glslc.run(*arguments.split())
    assert (done.returncode, done.made) == (1, set())
    assert done.stderr.startswith("glslc: error: ")
    assert message in done.stderr
    assert (glslc.folder / "a.vert").read_text() == VERTEX


def test_help_and_version(glslc):
    assert "-fshader-stage" in glslc.succeed("--help").stdout
    assert re.match(r"shaderc v\d+\.\d+ swizzle", glslc.succeed("--version").stdout)


# Assembly

LITERALS = r"""#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_debug_printf : require
layout(constant_id = 1) const int8_t small = int8_t(-128);
layout(constant_id = 2) const int size = -3;
layout(binding = 0) buffer B { float f[9]; double d[4]; float16_t h[5]; int64_t i; uint64_t u; };
void main() {
    f[0] = 0.1; f[1] = -0.0; f[2] = 3.4028235e38; f[3] = uintBitsToFloat(1u); f[4] = 1e-10;
    f[5] = uintBitsToFloat(0xFF800000u); f[6] = uintBitsToFloat(0x7FC00001u);
    f[7] = uintBitsToFloat(0x00654321u); f[8] = float(small) + float(size * 2);
    d[0] = 0.1lf; d[1] = -4.9e-324lf; d[2] = uint64BitsToDouble(0x7FF0000000000000ul);
    h[0] = 0.1hf; h[1] = -65504.0hf; h[2] = 6e-8hf; h[3] = 0.0hf; h[4] = -0.0hf;
    i = -9223372036854775807l; u = 18446744073709551615ul;
    switch (int(i)) { case -1: u++; case 7: u++; }
    debugPrintfEXT("a \"quoted\" \\ word\n%d", size);
}
"""


def check_assembly(glslc, *arguments):
    words = words_of(glslc.module(*arguments))
    glslc.succeed(*arguments, "-S", "-o", "out.spvasm")
    environment = f"spv1.{words[1] >> 8 & 255}"
    options = "--preserve-numeric-ids", "--target-env", environment
    done = run(spirv_tool("spirv-as"), *options, "out.spvasm", "-o", "back.spv", cwd=glslc.folder)
    assert done.returncode == 0, done.stderr
    again = words_of(glslc.folder / "back.spv")
    assert again[:2] + again[5:] == words[:2] + words[5:]


def test_assembly_spells_every_literal_exactly(glslc):
    glslc.write({"l.comp": LITERALS})
    check_assembly(glslc, "l.comp", "-g", "--target-env=vulkan1.2")


@pytest.mark.parametrize("folder", ["textures", "memory", "matrices", "types", "vendors"])
def test_assembly_is_read_back_to_the_same_words(glslc, folder):
    if folder != "textures" and validator_version() < (2026, 1):
        pytest.skip("the newest opcodes need spirv-as 2026.1 or newer")
    for shader in sorted((TESTS / "valid" / folder).iterdir()):
        macros = [option for option in options_of(shader) if option.startswith("-D")]
        check_assembly(glslc, shader, "--target-env=vulkan1.3", *macros)


def test_assembly_has_numbers_for_what_the_grammar_lacks(glslc):
    source = """#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(capabilities = [60001], id = 60002) void novel(spirv_literal int x);
void main() { novel(7); }
"""
    glslc.write({"n.comp": source})
    text = glslc.succeed("-S", "-o", "-", "n.comp").stdout
    assert " OpCapability !60001\n" in text
    assert " OpUnknown(60002, 2) 7\n" in text
