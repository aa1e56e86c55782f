"""Runs the self-checking shaders of tests/execute on Vulkan's CPU device.

expect.glsl and expect.wgsl give the notation. A shader may also say:

    // specialize: ID=WORD ID=WORD      specialization constants, each a 32-bit word
    // workgroups: 2x3x4                how many to run, if not one
"""

import pytest
from execution import FOLDER, assert_expectations_hold, complete_wgsl
from harness import STAGES, shaders


@shaders(FOLDER, STAGES)
@pytest.mark.parametrize("mode", ["oldest", "newest", "folded", "optimized"])
def test_glsl(swizzle, device, shader, mode):
    version = device.newest_spirv if mode == "newest" else "1.0"
    options = {"folded": ["-DFOLD"], "optimized": ["-O"]}.get(mode, [])
    module = swizzle.compile(shader, "--spirv-version", version, *options)
    assert_expectations_hold(device, module, shader)


@shaders(FOLDER / "wgsl")
@pytest.mark.parametrize("mode", ["oldest", "newest", "folded", "optimized"])
def test_wgsl(swizzle, device, tmp_path, shader, mode):
    options = ["--spirv-version", device.newest_spirv] if mode == "newest" else []
    if mode == "optimized":
        options.append("-O")
    if mode == "newest" and shader.parent.name != "guards":
        options.append("--no-guards")  # which must change nothing else
    source = complete_wgsl(shader.read_text(), tmp_path, is_folded=mode == "folded")
    assert_expectations_hold(device, swizzle.compile(source, *options), shader)


def test_a_false_expectation_is_reported(swizzle, device, tmp_path):
    shader = tmp_path / "false.comp"
    shader.write_text(
        "#version 450\n"
        "#include <expect.glsl>\n"
        "void run_checks() {\n"
        "    EXPECT(hide(1) == 2);\n"
        "    EXPECT(hide(1) == 1);\n"
        "    EXPECT(1 == 2);\n"
        "}\n"
    )
    assert device.execute(swizzle.compile(shader, "-I", FOLDER)) == (3, [4, 6])


def test_a_false_expectation_is_reported_in_wgsl(swizzle, device, tmp_path):
    source = (
        "@compute @workgroup_size(1) fn main() {\n"
        "    EXPECT(hide_i32(1) == 2);\n"
        "    EXPECT(hide_i32(1) == 1);\n"
        "    EXPECT(1 == 2);\n"
        "    write_report();\n"
        "}\n"
    )
    assert device.execute(swizzle.compile(complete_wgsl(source, tmp_path))) == (3, [2, 4])
