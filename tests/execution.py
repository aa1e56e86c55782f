"""Runs self-checking compute shaders on Vulkan's CPU device; see test_execute.py."""

import os
import re
import struct
import subprocess
from subprocess import PIPE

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


class Server:
    """Runs many modules in one process, which is started again if the driver ends it."""

    # Without LLVM's optimizer and threads, small shaders take a fraction of the time.
    SETTINGS = DRIVER_SETTINGS | {"GALLIVM_PERF": "nopt", "LP_NUM_THREADS": "0"}

    def __init__(self, runner):
        self.runner = runner
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        if self.process:
            self.process.communicate()
        self.process = None

    def execute(self, module, data, constants=None):
        """Returns the report's first word and the data, as bytes; or None if the driver failed.

        `constants` has the four bytes of each specialization constant that is set, by its id.
        """
        self.process = self.process or subprocess.Popen(
            [self.runner, "--serve"], stdin=PIPE, stdout=PIPE, env=os.environ | self.SETTINGS
        )
        settings = b"".join(struct.pack("I4s", *pair) for pair in (constants or {}).items())
        sizes = struct.pack("3I", len(module), len(data), len(settings))
        self.process.stdin.write(sizes + module + data + settings)
        self.process.stdin.flush()
        answer = self.process.stdout.read(4 + len(data))
        if len(answer) < 4 + len(data):
            self.close()
            return None
        return answer[:4], answer[4:]
