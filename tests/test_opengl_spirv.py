"""SPIR-V for OpenGL is valid, and Mesa runs it as it runs the source."""

import ctypes
import re

import pytest
from harness import ROOT, run, spirv_tool, validator_version
from opengl import GL, KINDS, Program, make_current
from OpenGL.GL.ARB.gl_spirv import GL_SHADER_BINARY_FORMAT_SPIR_V_ARB, glSpecializeShaderARB
from test_pictures import HEIGHT, IMAGES, WIDTH, assert_alike, corners
from test_porting import FOLDER, RECTANGLE, bind_image, draw_original, write_stages

COUNTERS = FOLDER / "counters.comp"
FOR_OPENGL = ["--dialect=opengl", "--env=opengl", "--auto-bind", "--verify"]


def compile_for_opengl(swizzle, shader):
    module = swizzle.folder / "out.spv"
    done = swizzle.run("compile", *FOR_OPENGL, shader, "-o", module)
    assert done.returncode == 0, done.stderr
    done = run(spirv_tool("spirv-val"), "--target-env", "opengl4.5", module)
    assert done.returncode == 0, done.stdout + done.stderr
    return module.read_bytes()


class SpirvProgram(Program):
    def __init__(self, swizzle, files):
        make_current("450")
        self.compute_api = GL
        self.id = GL.glCreateProgram()
        for name in files:
            shader = GL.glCreateShader(KINDS[str(name)[-4:]])
            module = compile_for_opengl(swizzle, name)
            listed = (ctypes.c_uint * 1)(shader)
            GL.glShaderBinary(1, listed, GL_SHADER_BINARY_FORMAT_SPIR_V_ARB, module, len(module))
            glSpecializeShaderARB(shader, b"main", 0, None, None)
            GL.glAttachShader(self.id, shader)
        GL.glLinkProgram(self.id)
        assert GL.glGetProgramiv(self.id, GL.GL_LINK_STATUS), GL.glGetProgramInfoLog(self.id)
        GL.glUseProgram(self.id)


def over_rectangle(swizzle, name, version):
    fragment = (FOLDER / name).read_text().replace(f"#version {version}", "#version 410")
    vertex = RECTANGLE.format(410, "in", "out")
    return SpirvProgram(swizzle, write_stages(swizzle, vert=vertex, frag=fragment))


def test_uniforms_have_locations_and_initializers(swizzle):
    if validator_version() < (2026, 1):
        pytest.skip("a uniform bool needs a newer spirv-val")
    program = over_rectangle(swizzle, "uniforms.frag", 120)
    GL.glUniform2i(9, 0, 1)  # 'mirrors' comes after eight leaves of 'bands', and 'turn'
    GL.glUniform1f(11, 0.1)
    picture = program.draw(WIDTH, HEIGHT, [corners(1, 1)])
    assert_alike(picture, draw_original(swizzle, "uniforms.frag"))


def test_rectangles_and_window_coordinates(swizzle):
    program = over_rectangle(swizzle, "rectangle.frag", 150)
    bind_image(program, "image", 0, IMAGES[0], GL.GL_TEXTURE_RECTANGLE)
    picture = program.draw(WIDTH, HEIGHT, [corners(1, 1)])
    assert_alike(picture, draw_original(swizzle, "rectangle.frag"))


def test_counters(swizzle):
    """Mesa 22.3 crashes on the operations that GLSL 4.60 added, so those are only validated."""
    source = re.sub(r".*atomicCounter(Add|Sub|Comp|Max).*", "", COUNTERS.read_text())
    program = SpirvProgram(swizzle, write_stages(swizzle, comp=source))
    program.bind_buffer(GL.GL_ATOMIC_COUNTER_BUFFER, 0, bytes(24))
    assert program.compute(0, 7) == [0, 2**32 - 1, 0, 0, 0, 2**32 - 1, 5]


@pytest.mark.parametrize("shader", [FOLDER / "indexes.vert", FOLDER / "toy.frag", COUNTERS])
def test_it_is_valid(swizzle, shader):
    assert compile_for_opengl(swizzle, shader)[4:8] == bytes([0, 0, 1, 0])  # version 1.0


@pytest.mark.parametrize("name", ["blur.frag", "planet.wgsl", "rings.kage"])
def test_other_sources_are_refused(swizzle, name):
    options = ["--dialect=vulkan"] if name.endswith("frag") else []
    done = swizzle.run("compile", "--env=opengl", *options, ROOT / "examples" / name, "-o", "x.spv")
    assert done.returncode == 2
    assert "only GLSL that is written for OpenGL" in done.stderr
