"""Runs self-checking compute shaders on Vulkan's CPU device; see test_execute.py."""

import os
import re

from harness import TESTS, directives, run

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
