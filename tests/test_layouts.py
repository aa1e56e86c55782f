"""Each text target keeps a buffer's bytes where the source has them.

The shaders of layouts.py are translated, read back and run, and must leave exactly the bytes that
it expects. SWIZZLE_LAYOUT_SEEDS=FIRST:END chooses other seeds than the usual few.
"""

import json
import os
import re
import struct

import pytest
from harness import run
from layouts import Copier, round_up

SEEDS = range(*map(int, os.environ.get("SWIZZLE_LAYOUT_SEEDS", "0:12").split(":")))


def write_source(swizzle, language, seed, wide_scalars, may_push=True):
    """Every third shader has scalars that are not of 32 bits."""
    allowed = [name for name in wide_scalars if name == "f16" or language == "glsl"]
    copier = Copier(seed, language, allowed if seed % 3 == 0 else (), may_push)
    path = swizzle.folder / ("source.comp" if language == "glsl" else "source.wgsl")
    path.write_text(copier.text)
    (swizzle.folder / "data").write_bytes(copier.data)
    return copier, path


def translate(swizzle, source, name, *options):
    path = swizzle.folder / name
    done = swizzle.run("compile", "--verify", *options, source, "-o", path)
    assert done.returncode == 0, done.stderr
    return path


def run_module(device, module):
    words = [int(word) for word in device.ask(module, "--bytes", module.with_name("data")).split()]
    return struct.pack(f"<{len(words)}I", *words)


def through_spirv(swizzle, source):
    return swizzle.compile(source)


def through_glsl(swizzle, source):
    return swizzle.compile(translate(swizzle, source, "out.comp", "--glsl-version=460"))


def through_opengl(swizzle, source):
    """This version has neither 'offset' nor the scalar layout."""
    text = translate(swizzle, source, "out.comp", "--env=opengl", "--glsl-version=430")
    assert not re.search(r"offset =|scalar|std430.*uniform", text.read_text())
    return swizzle.compile(text)


def assert_is_portable(kind, structs):
    """WGSL's rules for a uniform buffer, without 'uniform_buffer_standard_layout'."""
    if kind["kind"] == "array":
        assert kind["stride"] % 16 == 0
        assert_is_portable(kind["element"], structs)
    end = 0
    for member in structs[kind["index"]]["members"] if kind["kind"] == "struct" else []:
        assert member["offset"] >= end
        if member["type"]["kind"] in ("array", "struct"):
            assert member["offset"] % 16 == 0
            end = member["offset"] + round_up(member["type"]["size"], 16)
        assert_is_portable(member["type"], structs)


def through_wgsl(swizzle, source):
    text = translate(swizzle, source, "out.wgsl")
    reflection = json.loads(swizzle.run("reflect", text).stdout)
    for resource in reflection["resources"]:
        if resource["kind"] == "uniform_buffer":
            assert_is_portable(resource["type"], reflection["structs"])
    return swizzle.compile(text)


def through_hlsl(swizzle, source):
    """glslang reads it, and lays constant buffers out by rules that are not quite DXC's."""
    path = translate(swizzle, source, "out.hlsl")
    text = re.sub(r"register\(b\d+, space\d+\)", "register(b3, space0)", path.read_text())
    size = len(path.with_name("data").read_bytes())  # of which glslang would give a quarter
    path.write_text(re.sub(r"result\.GetDimensions\((\w+)\)", rf"\1 = {size}", text))
    module = path.with_suffix(".spv")
    done = run("glslangValidator", *"-D -V -S comp -e main".split(), path, "-o", module)
    assert done.returncode == 0, done.stdout
    return module


# How a shader gets to SPIR-V, and the scalars that can go that way besides those of 32 bits.
ROUTES = {
    "spirv": (through_spirv, ["f16", "f64"]),
    "glsl": (through_glsl, ["f16", "f64"]),
    "opengl": (through_opengl, ["f64"]),
    "wgsl": (through_wgsl, ["f16"]),
    "hlsl": (through_hlsl, []),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", ["glsl", "wgsl"])
@pytest.mark.parametrize("route", ROUTES)
def test_random_layouts(swizzle, device, route, language, seed):
    to_spirv, wide_scalars = ROUTES[route]
    may_push = route != "opengl"  # where push constants become plain uniforms
    copier, source = write_source(swizzle, language, seed, wide_scalars, may_push)
    assert copier.wrong_bytes(run_module(device, to_spirv(swizzle, source))) == []
