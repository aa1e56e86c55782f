"""Runs the self-checking shaders of tests/execute on Vulkan's CPU device.

expect.glsl and expect.wgsl give the notation. A shader may also say:

    // specialize: ID=WORD ID=WORD      specialization constants, each a 32-bit word
    // workgroups: 2x3x4                how many to run, if not one
"""

import os
import re

import pytest
from harness import STAGES, TESTS, directives, run, shaders

FOLDER = TESTS / "execute"
DRIVER_SETTINGS = {
    "ASAN_OPTIONS": "detect_leaks=0",  # the driver's leaks are not ours to find
    "MESA_SHADER_CACHE_DISABLE": "true",
}


class Device:
    def __init__(self, runner):
        self.runner = runner
        self.newest_spirv = self.ask("--version").strip()

    def ask(self, *arguments):
        done = run(self.runner, *arguments, env=os.environ | DRIVER_SETTINGS)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def execute(self, module, workgroups="1x1x1", constants=()):
        """Returns how many checks were made, and the lines of the first few that failed."""
        _, checks, failures, *lines = map(int, self.ask(module, workgroups, *constants).split())
        return checks, lines[:failures]


@pytest.fixture(scope="session")
def device(build):
    runner = build / "tests" / "runner"
    assert runner.exists(), "configure the build with -DSWIZZLE_TESTS=ON"
    return Device(runner)


def complete_wgsl(source, folder, is_folded=False):
    """Does for WGSL what the preprocessor does for GLSL, and returns the new file."""
    lines = enumerate(source.splitlines(keepends=True), 1)
    text = "".join(re.sub(r"^( *)EXPECT\(", rf"\1record({n}, ", line) for n, line in lines)
    path = folder / "complete.wgsl"
    text = text.replace("hide_", "") if is_folded else text
    path.write_text(text + (FOLDER / "expect.wgsl").read_text())
    return path


def assert_expectations_hold(device, module, shader):
    constants = " ".join(directives(shader, "specialize")).split()
    checks, failed = device.execute(module, *directives(shader, "workgroups"), constants=constants)
    source = shader.read_text()
    lines = dict(enumerate(source.splitlines(), 1))
    assert not failed, "\n".join(f"{shader.name}:{line}: {lines.get(line)}" for line in failed)
    assert checks == len(re.findall(r"(?m)^ *EXPECT\(", source)) > 0


@shaders(FOLDER, STAGES)
@pytest.mark.parametrize("mode", ["oldest", "newest", "folded"])
def test_glsl(swizzle, device, shader, mode):
    version = device.newest_spirv if mode == "newest" else "1.0"
    macros = ["-DFOLD"] if mode == "folded" else []
    module = swizzle.compile(shader, "--spirv-version", version, *macros)
    assert_expectations_hold(device, module, shader)


@shaders(FOLDER / "wgsl")
@pytest.mark.parametrize("mode", ["oldest", "newest", "folded"])
def test_wgsl(swizzle, device, tmp_path, shader, mode):
    options = ["--spirv-version", device.newest_spirv] if mode == "newest" else []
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
