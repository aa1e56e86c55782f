"""The extensions that only OpenGL has. Each shader in opengl_extensions/ is written as GLSL for
OpenGL, which swizzle must read back. It may say:

    // writes: gl_InstanceID          a regular expression that the output matches
    // judges: glslang mesa           who else takes the output; the others lack the extension
    // refused: bindless textures     one that a port's error matches; without it, a port works
    // refused in hlsl: num_views     the same, for one target
"""

import re

import pytest
from harness import TESTS, directives, run, shaders, validate
from opengl import compile_shader

FOLDER = TESTS / "opengl_extensions"
TO_OPENGL = ["compile", "--verify", "--dialect=opengl", "--env=opengl", "--to=glsl"]


@shaders(FOLDER)
def test_opengl_extension_is_written(swizzle, shader):
    output = swizzle.folder / f"out{shader.suffix}"
    done = swizzle.run(*TO_OPENGL, "-Werror", shader, "-o", output)
    assert done.returncode == 0, done.stderr
    text = output.read_text()
    for pattern in directives(shader, "writes"):
        assert re.search(pattern, " ".join(text.split())), f"nothing matches {pattern} in {text}"
    done = swizzle.run("check", "-Werror", "--dialect=opengl", output)
    assert done.returncode == 0, done.stderr + text
    judges = " ".join(directives(shader, "judges")).split()
    if "glslang" in judges:
        done = run("glslangValidator", output)
        assert done.returncode == 0, done.stdout + text
    if "mesa" in judges:
        is_es = re.match(r"#version (100|\d+ es)", text)
        compile_shader("es" if is_es else "", shader.suffix[1:], text)


@shaders(FOLDER)
@pytest.mark.parametrize("target", ["spirv", "hlsl"])
def test_opengl_extension_is_ported_or_refused(swizzle, shader, target):
    output = swizzle.folder / "out"
    options = ["--verify", "--dialect=opengl", "--env=vulkan1.2", f"--to={target}"]
    done = swizzle.run("compile", *options, shader, "-o", output)
    refusals = directives(shader, "refused") + directives(shader, f"refused in {target}")
    assert done.returncode == bool(refusals), done.stderr
    assert all(re.search(pattern, done.stderr) for pattern in refusals), done.stderr
    if target == "spirv" and not refusals:
        validate(output)


@pytest.mark.parametrize(
    ("name", "version", "piece"),
    [
        ("last_frag_data.frag", "300es", "gl_LastFragData"),
        ("fetch.frag", "100es", "inout"),
        ("external.frag", "330", "samplerExternalOES"),
        ("geometry4.geom", "120", "GLSL 1.20"),
    ],
)
def test_opengl_extension_needs_its_version(swizzle, name, version, piece):
    done = swizzle.run(*TO_OPENGL, f"--glsl-version={version}", FOLDER / name, "-o", "-")
    assert done.returncode == 1
    assert piece in done.stderr.splitlines()[0]
