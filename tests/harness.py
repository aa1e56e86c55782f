"""Runs swizzle and the outside tools for the tests.

A shader file may start lines with these directives:

    // options: --env vulkan1.2 -DX=1     more arguments for swizzle
    // validator: 2024.3                  the oldest spirv-val that can judge its output
"""

import functools
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent
STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall".split()
# The Vulkan that takes each minor version of SPIR-V.
ENVIRONMENTS = "1.0 1.1 1.1 1.1 1.1spv1.4 1.2 1.3".split()


def shaders(folder, suffixes=(*STAGES, "wgsl", "kage")):
    """Parametrizes a test by `shader`, over the shaders in a folder and below it."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix[1:] in suffixes)
    assert paths, f"{folder} has no shaders"
    return pytest.mark.parametrize("shader", paths, ids=lambda path: str(path.relative_to(folder)))


def directives(shader, name):
    return re.findall(rf"(?m)^// {name}: (.*)$", shader.read_text())


def options_of(shader):
    return shlex.split(" ".join(directives(shader, "options")))


def run(*arguments, **keywords):
    keywords = {"capture_output": True, "text": True, "timeout": 120, **keywords}
    return subprocess.run([str(argument) for argument in arguments], check=False, **keywords)


def spirv_tool(name):
    """SPIRV_TOOLS may name a folder with newer tools than those on the path."""
    return Path(os.environ.get("SPIRV_TOOLS", "")) / name


def version_numbers(text):
    return tuple(map(int, re.search(r"(\d{4})\.(\d+)", text).groups()))


@functools.cache
def validator_version():
    return version_numbers(run(spirv_tool("spirv-val"), "--version").stdout)


def layout_rules(shader):
    """spirv-val's options for the device features that the shader's buffers may need."""
    if shader.suffix == ".wgsl":
        return ["--uniform-buffer-standard-layout"]
    return ["--scalar-block-layout"] if "GL_EXT_scalar_block_layout" in shader.read_text() else []


def validate(module, layout=()):
    environment = "vulkan" + ENVIRONMENTS[module.read_bytes()[5]]
    done = run(spirv_tool("spirv-val"), "--target-env", environment, *layout, module)
    assert done.returncode == 0, done.stderr + done.stdout


def disassemble(module):
    done = run(spirv_tool("spirv-dis"), "--no-header", "--no-indent", module)
    assert done.returncode == 0, done.stderr
    return done.stdout


class Swizzle:
    def __init__(self, program, folder):
        self.program = program
        self.folder = folder

    def run(self, *arguments, **keywords):
        """Runs the command in a scratch folder. It must end by itself, with a documented status."""
        done = run(self.program, *arguments, **{"cwd": self.folder, **keywords})
        assert done.returncode in (0, 1, 2), done.stderr
        assert "Sanitizer" not in str(done.stderr), done.stderr
        assert "runtime error" not in str(done.stderr), done.stderr
        return done

    def compile(self, shader, *options):
        """Returns the path of a module that spirv-val has accepted."""
        module = self.folder / "out.spv"
        done = self.run("compile", "--verify", *options_of(shader), *options, shader, "-o", module)
        assert done.returncode == 0, done.stderr
        for oldest in directives(shader, "validator"):
            if validator_version() < version_numbers(oldest):
                pytest.skip(f"{shader.name} needs spirv-val {oldest} or newer")
        validate(module, layout_rules(shader))
        return module
