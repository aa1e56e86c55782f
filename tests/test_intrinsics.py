"""SPIR-V intrinsics and ray modes whose output no validator or text target can take whole."""

import re

import pytest
from harness import disassemble

INTRINSICS = "#version 460\n#extension GL_EXT_spirv_intrinsics : require\n"
DECORATED_CODE = """
spirv_decorate(0) float half_of(spirv_decorate(0) const float x) { return x / 2; }
void main() {
    spirv_decorate(0) float local = half_of(gl_FragCoord.x);
    gl_FragDepth = spirv_decorate(42)(local * local);
}
"""
TYPED_CODE = """
spirv_instruction(id = 1) spirv_type(id = 20) undefined();
void main() { spirv_type(id = 20) flag = undefined(); }
"""
OPACITY_MODE = """#version 460
#extension GL_EXT_opacity_micromap_ray_query_mode : require
{}
void main() {{}}
"""


def compile_text(swizzle, folder, name, text, *options):
    source, output = folder / name, folder / "output"
    source.write_text(text)
    return swizzle.run("compile", source, *options, "-o", output), output


def test_decorations_in_code(swizzle, tmp_path):
    source = tmp_path / "decorated.frag"
    source.write_text(INTRINSICS + DECORATED_CODE)
    text = disassemble(swizzle.compile(source))
    for name in ("half_of", "x", "local"):
        assert f"OpDecorate %{name} RelaxedPrecision" in text
    product = re.search(r"(%\w+) = OpFMul", text)[1]
    assert f"OpDecorate {product} NoContraction" in text


@pytest.mark.parametrize("target", ["glsl", "wgsl", "hlsl", "msl"])
@pytest.mark.parametrize("code", [DECORATED_CODE, TYPED_CODE])
def test_text_targets_refuse_what_they_cannot_say(swizzle, tmp_path, target, code):
    options = ["--to", target, *(["--env", "opengl"] if target == "glsl" else [])]
    done, _ = compile_text(swizzle, tmp_path, "in.frag", INTRINSICS + code, *options)
    assert done.returncode == 1
    assert re.search("spirv_|intrinsic|decorate", done.stderr.partition("\n")[0])


@pytest.mark.parametrize(
    ("declaration", "opcode"),
    [
        ("", 42),  # OpConstantFalse
        ("const bool gl_EnableOpacityMicromapEXT = true;", 41),  # OpConstantTrue
        ("layout(constant_id = 2) gl_EnableOpacityMicromapEXT;", 49),  # OpSpecConstantFalse
    ],
)
def test_opacity_mode_names_its_constant(swizzle, tmp_path, declaration, opcode):
    done, output = compile_text(swizzle, tmp_path, "in.frag", OPACITY_MODE.format(declaration))
    assert done.returncode == 0, done.stderr
    words, instructions = list(memoryview(output.read_bytes()).cast("I"))[5:], []
    while words:
        instructions.append([words[0] & 0xFFFF, *words[1 : words[0] >> 16]])
        words = words[words[0] >> 16 :]
    (mode,) = [each for each in instructions if each[0] == 331]  # OpExecutionModeId
    assert mode[2] == 6031
    assert [opcode, mode[3]] in [each[::2] for each in instructions]
    assert [17, 6032] in instructions  # OpCapability
