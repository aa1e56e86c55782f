"""Vendors' extensions: what is newer than the validator, and the targets that lack them."""

import struct

import pytest
from harness import TESTS, options_of, shaders

# These say nothing but hints, or nothing at all that other targets lack.
PORTABLE = {"hints.frag", "no_derivatives.comp"}

NEWEST = """#version 450
#extension GL_EXT_split_barrier : require
#extension GL_EXT_texture_offset_non_const : require
#extension GL_QCOM_image_processing3 : require
#extension GL_QCOM_multiple_wait_queues : require
layout(binding = 0) uniform sampler2D colors;
layout(binding = 1) buffer Data { vec4 color; ivec2 step; };
void main() {
    controlBarrierArrive();
    [[multiple_wait_queuesQCOM(3)]] for (int i = 0; i < 4; i++)
        color += textureGatherH2QCOM(colors, color.xy, 1) + texelFetchOffset(colors, step, 0, step);
    controlBarrierWait();
}
"""


def instructions(module):
    """The operands of the last instruction with each opcode."""
    words = struct.unpack(f"<{len(module) // 4}I", module)
    found, constants, at = {}, {}, 5
    while at < len(words):
        opcode, operands = words[at] & 0xFFFF, words[at + 1 : at + (words[at] >> 16)]
        found[opcode] = operands
        if opcode == 43:  # OpConstant
            constants[operands[1]] = operands[2]
        at += len(operands) + 1
    return found, constants


@pytest.mark.parametrize("through_glsl", [False, True])
def test_what_is_newer_than_the_validator(swizzle, through_glsl):
    source, output = swizzle.folder / "newest.comp", swizzle.folder / "newest.spv"
    source.write_text(NEWEST)
    if through_glsl:
        source.write_text(swizzle.run("compile", "--to", "glsl", source, "-o", "-").stdout)
    done = swizzle.run("compile", source, "-o", output)
    assert done.returncode == 0, done.stderr
    module = output.read_bytes()
    for name in ("EXT_split_barrier", "QCOM_image_processing3", "QCOM_multiple_wait_queues"):
        assert f"SPV_{name}".encode() in module
    found, constants = instructions(module)
    arrive, wait, gather, loop, fetch = (found[opcode] for opcode in (6142, 6143, 4545, 246, 95))
    assert [constants[each] for each in arrive] == [2, 2, 0x104]  # shared memory is released
    assert [constants[each] for each in wait] == [2, 2, 0x102]  # and acquired
    assert [constants[each] for each in gather[4:]] == [1, 2]  # the component, and the mode
    assert loop[2:] == (0x10000000, 3)
    assert fetch[4] == 0x12  # a level, and an offset that is not constant


@pytest.mark.parametrize("target", ["wgsl", "hlsl", "msl"])
@shaders(TESTS / "valid/vendors")
def test_other_targets_refuse_them(swizzle, shader, target):
    done = swizzle.run("compile", *options_of(shader), "--to", target, shader, "-o", "-")
    if shader.name in PORTABLE:
        assert done.returncode == 0, done.stderr
    else:
        assert done.returncode == 1
        assert f"cannot be written in {target.upper()}" in done.stderr
