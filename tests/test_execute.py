"""Runs the self-checking shaders of tests/execute on Vulkan's CPU device.

A shader may set specialization constants, each to a 32-bit word:

    // specialize: ID=WORD ID=WORD
"""

import os
import re

import pytest
from harness import TESTS, directives, run, shaders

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

    def execute(self, module, constants=()):
        """Returns how many checks were made, and the lines of the first few that failed."""
        _, checks, failures, *lines = map(int, self.ask(module, *constants).split())
        return checks, lines[:failures]


@pytest.fixture(scope="session")
def device(build):
    runner = build / "tests" / "runner"
    assert runner.exists(), "configure the build with -DSWIZZLE_TESTS=ON"
    return Device(runner)


@shaders(FOLDER)
@pytest.mark.parametrize("mode", ["oldest", "newest", "folded"])
def test_every_expectation_holds(swizzle, device, shader, mode):
    version = device.newest_spirv if mode == "newest" else "1.0"
    macros = ["-DFOLD"] if mode == "folded" else []
    module = swizzle.compile(shader, "--spirv-version", version, *macros)
    checks, failed = device.execute(module, " ".join(directives(shader, "specialize")).split())

    source = shader.read_text()
    lines = dict(enumerate(source.splitlines(), 1))
    assert not failed, "\n".join(f"{shader.name}:{line}: {lines.get(line)}" for line in failed)
    assert checks == len(re.findall(r"(?m)^ *EXPECT\(", source)) > 0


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
