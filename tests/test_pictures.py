"""Draws shaders through the text targets, and compares the pictures with `swizzle render`'s.

GLSL for OpenGL is drawn by Mesa's OpenGL and OpenGL ES. The other targets are read back to SPIR-V.
"""

import json
import re
from itertools import chain

import pytest
from harness import ROOT, TESTS, run
from opengl import LEGACY, VERSIONS, Program, translate
from pictures import pattern, read_png, write_png
from uniforms import pack, unpack

WIDTH, HEIGHT = 48, 32
IMAGES = [pattern(12, 8, 40), pattern(6, 5, 200), pattern(7, 9, 90)]
# For each shader: its uniforms, and how many images it takes.
EXAMPLES = {
    ROOT / "examples/aurora.frag": ({"time": [3]}, 0),
    ROOT / "examples/planet.wgsl": ({"time": [2]}, 0),
    ROOT / "examples/rose_window.kage": ({"Time": [1]}, 0),
}
WITHOUT_BITS = {
    ROOT / "examples/blur.frag": ({"texel_step": [0.05, 0.02]}, 1),
    ROOT / "examples/rings.kage": ({"Time": [0.6]}, 0),
    TESTS / "scenes/switches.frag": ({}, 0),
    TESTS / "scenes/arrays.frag": ({"bag": [0.1, 0.2, 0.3, 0.7, 0.4], "count": [2]}, 0),
    TESTS / "scenes/functions.frag": ({"time": [0.5]}, 0),
    TESTS / "scenes/textures.wgsl": ({"time": [0.8]}, 3),
    TESTS / "scenes/images.kage": ({"Weights": [1, 2, 4]}, 2),
}
SCENES = EXAMPLES | WITHOUT_BITS
RENDERED = {}
RECTANGLE = """#version 450
layout(location = 0) in vec2 corner;
layout(location = 0) out vec2 passed;
void main() { passed = corner; gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0); }
"""


def render(swizzle, shader, uniforms, image_count, *options):
    options = [*options, f"--size={WIDTH}x{HEIGHT}"]
    options += [f"--uniform={name}={','.join(map(str, v))}" for name, v in uniforms.items()]
    for number, rows in enumerate(IMAGES[:image_count]):
        write_png(swizzle.folder / f"{number}.png", rows)
        options.append(f"--image={number}={number}.png")
    done = swizzle.run("render", shader, *options, "-o", "out.png")
    assert done.returncode == 0, done.stderr
    return read_png(swizzle.folder / "out.png")


@pytest.fixture
def expected(swizzle):
    def picture(shader):
        if shader not in RENDERED:
            RENDERED[shader] = render(swizzle, shader, *SCENES[shader])
        return RENDERED[shader]

    return picture


def assert_alike(actual, wanted):
    """Rounding may move an edge across one pixel in a hundred."""
    pairs = list(zip(chain(*actual), chain(*wanted), strict=True))
    assert len({pixel for _, pixel in pairs}) > 8
    wrong = [pair for pair in pairs if max(abs(a - b) for a, b in zip(*pair, strict=True)) > 3]
    assert len(wrong) <= len(pairs) // 100, f"{len(wrong)} pixels differ, such as {wrong[:4]}"


def corners(width, height):
    return [0, 0, width, 0, 0, height, width, height]


def engine_uniforms(images):
    """What docs/render.md says that Kage is given."""
    sizes = [size for rows in images for size in (len(rows[0]), len(rows))]
    return {
        "__imageDstTextureSize": [WIDTH, HEIGHT],
        "__imageDstRegionSize": [WIDTH, HEIGHT],
        "__imageSrcTextureSizes": sizes,
        "__imageSrcRegionSizes": sizes or [WIDTH, HEIGHT],
        "__projectionMatrix": [2 / WIDTH, 0, 0, 0, 0, 2 / HEIGHT, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1],
    }


def draw_in_opengl(swizzle, shader, version, *vertex_options):
    uniforms, image_count = SCENES[shader]
    images = IMAGES[:image_count]
    vertex, attributes = swizzle.folder / "rectangle.vert", [corners(1, 1)]
    vertex.write_text(RECTANGLE)
    if shader.suffix == ".kage":
        vertex, attributes = shader, [*[corners(WIDTH, HEIGHT)] * 2, [1] * 16, [0] * 16]
        uniforms = uniforms | engine_uniforms(images)
    first = translate(swizzle, vertex, version, "--stage=vert", *vertex_options)
    program = Program(version, [first, translate(swizzle, shader, version)])
    program.set_uniforms(uniforms)
    program.set_images(images)
    return program.draw(WIDTH, HEIGHT, attributes)


@pytest.mark.parametrize(
    ("shader", "version"),
    [
        *[(shader, version) for shader in SCENES for version in ("300es", "330")],
        *[(shader, version) for shader in WITHOUT_BITS for version in LEGACY],
        *[
            (TESTS / "scenes/textures.wgsl", v)
            for v in VERSIONS
            if v not in (*LEGACY, "300es", "330")
        ],
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_opengl(swizzle, expected, shader, version):
    assert_alike(draw_in_opengl(swizzle, shader, version), expected(shader))


def test_flipping_y_turns_the_picture_over(swizzle, expected):
    shader = TESTS / "scenes/switches.frag"
    assert expected(shader) != expected(shader)[::-1]
    assert_alike(draw_in_opengl(swizzle, shader, "300es", "--flip-y"), expected(shader)[::-1])


def glsl_from_hlsl(swizzle, text):
    """`render` takes only source, so the SPIR-V that glslang reads becomes GLSL once more."""
    located = re.sub(
        r"(?m)^( *)(?=.*: TEXCOORD(\d+))", r"\1[[vk::location(\2)]] ", text.read_text()
    )
    text.write_text(located)
    module, glsl = text.with_suffix(".spv"), text.with_suffix(".frag")
    for command in (
        ["glslangValidator", "-D", "-V", "-S", "frag", "-e", "main", text, "-o", module],
        ["spirv-cross", "--vulkan-semantics", "--version", "450", module, "--output", glsl],
    ):
        done = run(*command)
        assert done.returncode == 0, done.stdout + done.stderr
    return glsl


def uniform_buffers(swizzle, shader, *options):
    reflection = json.loads(swizzle.run("reflect", shader, *options).stdout)
    kinds = "uniform_buffer", "push_constants"
    return reflection, [r for r in reflection["resources"] if r["kind"] in kinds]


# glslang reads neither HLSL 2021's 'select' nor the zero of an array, and HLSL's push constants are
# in a space that Vulkan has no set for.
READ_BACK = {
    "frag": (["--to=glsl"], []),
    "wgsl": (["--to=wgsl"], []),
    "hlsl": (["--to=hlsl", "--shader-model=5.1"], ["--remap=32:0=3:0"]),
}


@pytest.mark.parametrize(
    ("shader", "suffix"),
    [(s, x) for s in SCENES for x in READ_BACK if (s.name, x) != ("images.kage", "hlsl")],
    ids=lambda value: getattr(value, "name", value),
)
def test_reading_back(swizzle, expected, shader, suffix):
    """The text is given the bytes that the source's uniforms have."""
    uniforms, image_count = SCENES[shader]
    writing, drawing = READ_BACK[suffix]
    text = swizzle.folder / f"text.{suffix}"
    done = swizzle.run("compile", "--verify", *writing, shader, "-o", text)
    assert done.returncode == 0, done.stderr
    text = glsl_from_hlsl(swizzle, text) if suffix == "hlsl" else text

    if shader.suffix == ".kage":
        uniforms = uniforms | engine_uniforms(IMAGES[:image_count])
    source, written = uniform_buffers(swizzle, shader, *writing)
    reflection, read = uniform_buffers(swizzle, text)
    values = {}
    for before, after in zip(written, read, strict=True):
        values |= unpack(reflection, after, pack(source, before, uniforms))
    inputs = reflection["entry_points"][0]["inputs"]
    if shader.suffix == ".kage" and any(given.get("location") == 0 for given in inputs):
        drawing = [*drawing, f"--vertex=0={','.join(map(str, corners(WIDTH, HEIGHT)))}"]
    assert_alike(render(swizzle, text, values, image_count, *drawing), expected(shader))
