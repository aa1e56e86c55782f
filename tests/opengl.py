"""Runs swizzle's GLSL on Mesa's OpenGL and OpenGL ES, with no window.

It knows a shader only as an application would, by its reflection.
"""

import ctypes
import functools
import json
import os

from uniforms import given_leaves, pack

os.environ |= {"PYOPENGL_PLATFORM": "egl", "EGL_PLATFORM": "surfaceless"}
os.environ |= {"LIBGL_ALWAYS_SOFTWARE": "true", "MESA_SHADER_CACHE_DISABLE": "true"}

from OpenGL import EGL, GL, GLES3

KINDS = {"vert": GL.GL_VERTEX_SHADER, "frag": GL.GL_FRAGMENT_SHADER, "comp": GL.GL_COMPUTE_SHADER}
VERSIONS = "110 120 130 140 150 330 400 410 420 430 440 450 100es 300es 310es 320es".split()
LEGACY = ["110", "120", "100es"]


@functools.cache
def context(is_es):
    display = EGL.eglGetDisplay(EGL.EGL_DEFAULT_DISPLAY)
    EGL.eglInitialize(display, None, None)
    EGL.eglBindAPI(EGL.EGL_OPENGL_ES_API if is_es else EGL.EGL_OPENGL_API)
    wanted = [EGL.EGL_CONTEXT_CLIENT_VERSION, 3] if is_es else []
    return display, EGL.eglCreateContext(display, EGL.EGLConfig(), None, [*wanted, EGL.EGL_NONE])


def make_current(version):
    display, chosen = context(version.endswith("es"))
    EGL.eglMakeCurrent(display, EGL.EGL_NO_SURFACE, EGL.EGL_NO_SURFACE, chosen)


def compile_shader(version, stage, text):
    make_current(version)
    shader = GL.glCreateShader(KINDS[stage])
    GL.glShaderSource(shader, text)
    GL.glCompileShader(shader)
    is_compiled = GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS)
    assert is_compiled, GL.glGetShaderInfoLog(shader).decode() + text
    return shader


def translate(swizzle, shader, version, *options):
    """The text of one stage, and its reflection."""
    options = ["--verify", "--to=glsl", "--env=opengl", f"--glsl-version={version}", *options]
    done = swizzle.run("compile", *options, shader, "-o", "-")
    assert done.returncode == 0, done.stderr
    return done.stdout, json.loads(swizzle.run("reflect", *options, shader).stdout)


def array(kind, numbers):
    return (kind * len(numbers))(*numbers)


class Program:
    def __init__(self, version, stages):
        """`stages` are pairs that `translate` gives."""
        make_current(version)
        self.compute_api = GLES3 if version.endswith("es") else GL
        self.says_bindings = version in "420 430 440 450 310es 320es".split()
        self.reflections = [reflection for _, reflection in stages]
        self.id = GL.glCreateProgram()
        for text, reflection in stages:
            [entry] = reflection["entry_points"]
            GL.glAttachShader(self.id, compile_shader(version, entry["stage"], text))
            for given in entry["inputs"] if entry["stage"] == "vert" else []:
                if "location" in given:
                    GL.glBindAttribLocation(self.id, given["location"], given["output_name"])
        GL.glLinkProgram(self.id)
        assert GL.glGetProgramiv(self.id, GL.GL_LINK_STATUS), GL.glGetProgramInfoLog(self.id)
        GL.glUseProgram(self.id)

    def resources(self, *kinds):
        for reflection in self.reflections:
            yield from ((reflection, r) for r in reflection["resources"] if r["kind"] in kinds)

    def set_plain(self, kind, path, values):
        place = GL.glGetUniformLocation(self.id, path)
        rows = kind.get("rows", 1)
        if kind["kind"] == "matrix":
            getattr(GL, f"glUniformMatrix{rows}fv")(place, 1, False, array(ctypes.c_float, values))
        else:
            suffix = {"f32": "f", "u32": "ui"}.get(kind["scalar"], "i")
            getattr(GL, f"glUniform{rows}{suffix}")(place, *values)

    def bind_buffer(self, target, binding, contents):
        GL.glBindBufferBase(target, binding, GL.glGenBuffers(1))
        GL.glBufferData(target, len(contents), bytes(contents), GL.GL_STATIC_DRAW)

    def set_uniforms(self, uniforms):
        for reflection, resource in self.resources("uniform_buffer", "push_constants"):
            if resource.get("is_plain"):
                for kind, path, _, values in given_leaves(reflection, resource, uniforms):
                    self.set_plain(kind, path, values)
                continue
            contents = pack(reflection, resource, uniforms)
            self.bind_buffer(GL.GL_UNIFORM_BUFFER, resource["binding"], contents)
            index = GL.glGetUniformBlockIndex(self.id, resource["block_name"])
            if not self.says_bindings and index != GL.GL_INVALID_INDEX:
                GL.glUniformBlockBinding(self.id, index, resource["binding"])

    def set_images(self, images):
        """`images` go to the source's textures in order."""
        combined = [resource for _, resource in self.resources("combined_sampler")]
        slots = sorted(
            {(r.get("source_set", 0), r.get("source_binding", r["binding"])) for r in combined}
        )
        for resource in combined:
            number = slots.index(
                (resource.get("source_set", 0), resource.get("source_binding", resource["binding"]))
            )
            rows = images[number] if number < len(images) else [[(0, 0, 0, 0)]]
            GL.glActiveTexture(GL.GL_TEXTURE0 + resource["binding"])
            make_texture(len(rows[0]), len(rows), bytes(c for r in rows for p in r for c in p))
            if not self.says_bindings:
                self.set_plain(
                    {"kind": "scalar", "scalar": "i32"},
                    resource["output_name"],
                    [resource["binding"]],
                )
            self.set_uniforms_of_image(resource["name"], rows)

    def set_uniforms_of_image(self, name, rows):
        measures = {f"{name}_size": [len(rows[0]), len(rows)], f"{name}_levels": [1]}
        for reflection, resource in self.resources("uniform_buffer"):
            for kind, path, _, values in given_leaves(reflection, resource, measures):
                self.set_plain(kind, path, values)

    def draw(self, width, height, attributes):
        """`attributes` are the four corners' values at each location. Row 0 is at Y = -1."""
        GL.glActiveTexture(GL.GL_TEXTURE31)
        target = make_texture(width, height, None)
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, GL.glGenFramebuffers(1))
        GL.glFramebufferTexture2D(
            GL.GL_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, GL.GL_TEXTURE_2D, target, 0
        )
        GL.glViewport(0, 0, width, height)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)
        GL.glBindVertexArray(GL.glGenVertexArrays(1))
        for location, values in enumerate(attributes):
            GL.glBindBuffer(GL.GL_ARRAY_BUFFER, GL.glGenBuffers(1))
            GL.glBufferData(GL.GL_ARRAY_BUFFER, array(ctypes.c_float, values), GL.GL_STATIC_DRAW)
            GL.glVertexAttribPointer(location, len(values) // 4, GL.GL_FLOAT, False, 0, None)
            GL.glEnableVertexAttribArray(location)
        GL.glDrawArrays(GL.GL_TRIANGLE_STRIP, 0, 4)
        parts = (ctypes.c_ubyte * (4 * width * height))()
        GL.glReadPixels(0, 0, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, parts)
        pixels = [tuple(parts[at : at + 4]) for at in range(0, len(parts), 4)]
        return [pixels[at : at + width] for at in range(0, len(pixels), width)]

    def compute(self, binding, word_count):
        """The words of a storage buffer that started as zeros."""
        self.bind_buffer(GL.GL_SHADER_STORAGE_BUFFER, binding, bytes(4 * word_count))
        self.compute_api.glDispatchCompute(1, 1, 1)
        self.compute_api.glMemoryBarrier(GL.GL_ALL_BARRIER_BITS)
        start = GL.glMapBufferRange(
            GL.GL_SHADER_STORAGE_BUFFER, 0, 4 * word_count, GL.GL_MAP_READ_BIT
        )
        words = list((ctypes.c_uint32 * word_count).from_address(start))
        GL.glUnmapBuffer(GL.GL_SHADER_STORAGE_BUFFER)
        return words


def make_texture(width, height, contents, flat=GL.GL_TEXTURE_2D):
    texture = GL.glGenTextures(1)
    GL.glBindTexture(flat, texture)
    GL.glTexImage2D(
        flat, 0, GL.GL_RGBA8, width, height, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, contents
    )
    for name in GL.GL_TEXTURE_MIN_FILTER, GL.GL_TEXTURE_MAG_FILTER:
        GL.glTexParameteri(flat, name, GL.GL_LINEAR)
    for name in GL.GL_TEXTURE_WRAP_S, GL.GL_TEXTURE_WRAP_T:
        GL.glTexParameteri(flat, name, GL.GL_CLAMP_TO_EDGE)
    return texture
