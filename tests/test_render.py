"""`swizzle render` on GLSL, and all that is the same for every language."""

import os
import struct
import zlib
from itertools import chain

import png
import pytest
from harness import ROOT, run
from pictures import VALIDATED, Canvas, pattern, read_png

PREAMBLE = """#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : enable
#extension GL_EXT_buffer_reference : enable
"""
COLOR = "layout(location = 0) out vec4 color;\n"
GREEN = COLOR + "void main() { color = vec4(0, 1, 0, 1); }"
TEXTURED = f"""{COLOR}layout(binding = 0) uniform sampler2D picture;
    void main() {{ color = texelFetch(picture, ivec2(gl_FragCoord), 0); }}"""
LIT = f"""{COLOR}struct Light {{ vec3 tint; int kind; }};
    layout(binding = 0) uniform Scene {{ float time; Light lights[2]; bool is_on; }} scene;
    layout(push_constant) uniform Pass {{ vec2 size; uint count; float16_t gain; float time; }};
    void main() {{ color = vec4(scene.time, time, 0, 1); }}"""


@pytest.fixture
def canvas(swizzle):
    return Canvas(swizzle, "shader.frag", PREAMBLE)


def holds(canvas, declarations, condition, options):
    source = f"{COLOR}{declarations}\nvoid main() {{ color = vec4({condition}); }}"
    return canvas.draw(source, options) == [[(255, 255, 255, 255)]]


def test_the_first_row_is_the_top(canvas):
    source = f"""{COLOR}layout(location = 0) in vec2 uv;
        void main() {{ color = vec4(floor(gl_FragCoord.xy), uv * vec2(6, 4)) / 255.0; }}"""
    expected = [[(x, y, 2 * x + 1, 2 * y + 1) for x in range(3)] for y in range(2)]
    assert canvas.draw(source, "--size 3x2") == expected


def test_the_default_size_and_standard_streams(swizzle, tmp_path):
    source = (PREAMBLE + GREEN).encode()
    done = swizzle.run("render", "--stage=frag", "-", "-o", "-", input=source, text=False)
    (tmp_path / "out.png").write_bytes(done.stdout)
    assert read_png(tmp_path / "out.png") == [[(0, 255, 0, 255)] * 512] * 512


def test_colors_are_clamped_and_not_blended(canvas):
    source = f"""{COLOR}void main() {{
        if (gl_FragCoord.x > 1.0) discard;
        color = vec4(2, -1, gl_FrontFacing, 0.2); }}"""
    assert canvas.draw(source, "--size 2x1") == [[(255, 0, 255, 51), (0, 0, 0, 0)]]


def test_a_color_without_alpha_is_opaque(canvas):
    source = "layout(location = 0) out vec2 color; void main() { color = vec2(0.2, 1); }"
    assert canvas.draw(source) == [[(51, 255, 0, 255)]]


def test_inputs_of_every_shape(canvas):
    inputs = """layout(location = 0) in Surface { vec3 normal; vec2 uv; flat ivec2 cell; };
        layout(location = 4) in mat3 basis;
        struct Tap { float weight; vec2 at; };
        layout(location = 8) in Tap taps[2];
        in Placed { layout(location = 14) float late; layout(location = 12) float early[2]; };
        layout(location = 7) in float fog;
        layout(location = 7, component = 2) in vec2 other_uv;"""
    condition = """normal == vec3(1) && uv == vec2(0.5) && cell == ivec2(-3, 4) && fog == 1.0
        && other_uv == uv && basis[1] == vec3(0, 2, 0) && basis[2] == vec3(1)
        && taps[1] == Tap(6.0, uv) && early[1] == 7.0 && late == 1.0"""
    options = "--vertex 2=-3,4 --vertex 5=0,2,0 --vertex 10=6 --vertex 13=7"
    assert holds(canvas, inputs, condition, options)


def test_each_corner_has_its_value(canvas):
    source = f"{COLOR}layout(location = 3) in float f; void main() {{ color = vec4(f / 255.0); }}"
    rows = canvas.draw(source, "--size 2x2 --vertex 3=0,40,160,200")
    assert [[pixel[0] for pixel in row] for row in rows] == [[50, 70], [130, 150]]


def test_uniforms_follow_their_layout(canvas):
    blocks = """struct Light { vec3 tint; int kind; };
        layout(set = 2, binding = 5) uniform Scene {
            bool is_on; float weights[3]; mat2x3 tall; layout(row_major) mat2x3 turned;
            Light lights[2]; float unset;
        } scene;
        layout(push_constant) uniform Pass { layout(offset = 8) uvec2 size; };"""
    condition = """scene.is_on && scene.weights == float[](1, 2.5, -3e2) && scene.unset == 0.0
        && scene.tall == mat2x3(1, 2, 3, 4, 5, 6) && scene.turned == scene.tall
        && scene.lights[0] == Light(vec3(1, 2, 3), -4) && scene.lights[1].kind == 9
        && size == uvec2(4294967295u, 0)"""
    options = """--uniform is_on=1 --uniform weights=1,7,-3e2 --uniform weights[1]=2.5
        --uniform tall=1,2,3,4,5,6 --uniform scene.turned=1,2,3,4,5,6 --uniform lights[0]=1,2,3,-4
        --uniform scene.lights[1].kind=9 --uniform Pass.size=4294967295,0"""
    assert holds(canvas, blocks, condition, options)
    assert not holds(canvas, blocks, condition, options + " --uniform unset=1e-30")


def test_uniforms_of_every_width(canvas):
    block = """layout(binding = 0) uniform Numbers {
        i8vec2 bytes; uint16_t word; f16vec4 halves; int64_t large; double tenth; };"""
    condition = """bytes == i8vec2(-128, 127) && word == 65535us && large == -9007199254740993l
        && tenth == 0.1lf
        && float16BitsToUint16(halves) == u16vec4(0x7BFF, 0x2E66, 0x8001, 0x4000)"""
    options = """--uniform bytes=-128,127 --uniform word=65535 --uniform tenth=0.1
        --uniform halves=65504,0.1,-6e-8,1.9999 --uniform large=-9007199254740993"""
    assert holds(canvas, block, condition, options)


def test_a_shared_name_needs_its_block(canvas):
    assert canvas.draw(LIT, "--uniform scene.time=1 --uniform Pass.time=0.2") == [
        [(255, 51, 0, 255)]
    ]


def test_images_are_numbered_by_set_and_binding(canvas):
    source = f"""{COLOR}layout(set = 1, binding = 0) uniform sampler2D last;
        layout(binding = 3) uniform texture2D pair[2];
        layout(binding = 2) uniform sampler smooth_sampler;
        layout(binding = 1) uniform sampler2D unused;
        void main() {{
            color = gl_FragCoord.x < 1.0 ? texture(last, vec2(7))
                  : gl_FragCoord.x < 2.0 ? texture(sampler2D(pair[1], smooth_sampler), vec2(0.5))
                  : texture(sampler2D(pair[0], smooth_sampler), vec2(0.5)); }}"""
    canvas.image("a.png", pattern(3, 2, blue=1))
    canvas.image("b.png", [[(0, 0, 0, 0), (100, 50, 20, 10)]])
    rows = canvas.draw(source, "--size 3x1 --image 3=a.png --image 2=b.png --image 0=a.png")
    assert rows == [[(30, 20, 1, 255), (50, 25, 10, 5), (0, 0, 0, 0)]]


@pytest.mark.parametrize(
    ("form", "row", "expected"),
    [
        ({"alpha": True, "gamma": 1.0}, [200, 100, 50, 0], (200, 100, 50, 0)),
        ({"interlace": True}, [1, 2, 3], (1, 2, 3, 255)),
        ({"bitdepth": 16}, [0x8080, 0x0101, 0xFFFF], (128, 1, 255, 255)),
        ({"greyscale": True, "bitdepth": 2}, [1], (85, 85, 85, 255)),
        ({"greyscale": True, "alpha": True}, [7, 9], (7, 7, 7, 9)),
        ({"transparent": (1, 2, 3)}, [1, 2, 3], (1, 2, 3, 0)),
        ({"palette": [(4, 5, 6, 7), (0, 0, 0, 255)]}, [0], (4, 5, 6, 7)),
    ],
)
def test_any_png_is_taken_as_stored(canvas, tmp_path, form, row, expected):
    with open(tmp_path / "in.png", "wb") as file:
        png.Writer(2, 2, **{"greyscale": False, **form}).write(file, [row * 2] * 2)
    assert canvas.draw(TEXTURED, "--size 2x2 --image 0=in.png") == [[expected] * 2] * 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--uniform tiem=1", "no uniform 'tiem'; the shader has these: time, lights, is_on, size,"),
        ("--uniform lights[1].tnit=1", "'lights[1]' has these members: tint, kind"),
        ("--uniform size.x=1", "'size' has no members"),
        ("--uniform time=1", "write 'scene.time' or 'Pass.time'"),
        ("--uniform lights[2].kind=1", "the length of 'lights' is 2"),
        ("--uniform count[0]=1", "'count' is not an array"),
        ("--uniform lights[=1", "not a uniform's name"),
        ("--uniform lights[0]kind=1", "not a uniform's name"),
        ("--uniform size=1,2,3", "the uniform 'size' takes 2 values, not 3"),
        ("--uniform lights=1", "takes 8 values, not 1"),
        ("--uniform count=1,", "takes 1 value, not 2"),
        ("--uniform size=1,", "takes finite 32-bit floats, not ''"),
        ("--uniform size=1,2x", "not '2x'"),
        ("--uniform size=1,1e39", "not '1e39'"),
        ("--uniform size=nan,0", "not 'nan'"),
        ("--uniform gain=65520", "finite 16-bit floats"),
        ("--uniform count=-1", "32-bit unsigned integers, not '-1'"),
        ("--uniform count=4294967296", "32-bit unsigned integers"),
        ("--uniform lights[0].kind=1.5", "32-bit integers, not '1.5'"),
        ("--uniform lights[0].kind=2147483648", "32-bit integers"),
        ("--uniform is_on=2", "takes 0 or 1"),
        ("--uniform size", "takes NAME=VALUE"),
        ("--image 0=a.png", "the shader has no textures"),
        ("--image first=a.png", "whole number"),
        ("--vertex 0=1", "the shader has no input"),
        ("--size 0x4", "WIDTHxHEIGHT"),
        ("--size 64", "WIDTHxHEIGHT"),
        ("--size 4x99999", "from 1 to 16384"),
        ("--to hlsl", "SPIR-V"),
        ("-o shader.frag", "it is the shader's source"),
        ("-o absent/out.png", "cannot write"),
    ],
)
def test_a_wrong_option_is_explained(canvas, options, message):
    assert message in canvas.refusal(LIT, options)


def test_wrong_images_and_corners_are_explained(canvas, tmp_path):
    canvas.image("good.png", pattern(9, 9))
    good = (tmp_path / "good.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 20000, 1) + good[24:29]
    files = {
        "text.png": (b"This is not a picture.", "'text.png': Not a PNG file"),
        "empty.png": (b"", "cut short"),
        "short.png": (good[:-30], "cut short"),
        "spoilt.png": (good[:20] + b"\x07" + good[21:], "CRC error"),
        "wide.png": (good[:12] + header + zlib.crc32(header).to_bytes(4) + good[33:], "20000x1"),
    }
    for name, (contents, message) in files.items():
        (tmp_path / name).write_bytes(contents)
        assert message in canvas.refusal(TEXTURED, f"--image 0={name}")
    assert "cannot read the image 'absent.png': No such" in canvas.refusal(
        TEXTURED, "--image 0=absent.png"
    )
    assert "Is a directory" in canvas.refusal(TEXTURED, "--image 0=.")
    assert "the shader's last is 0" in canvas.refusal(TEXTURED, "--image 1=good.png")
    assert "shader's images" in canvas.refusal(TEXTURED, "--image 0=out.png")
    with_input = "layout(location = 1) in vec3 normal;" + GREEN
    assert "3 values for all the corners, or 12" in canvas.refusal(with_input, "--vertex 1=1,2")


@pytest.mark.parametrize(
    ("declaration", "use", "message"),
    [
        ("layout(binding = 0) buffer Data { float x; };", "x", "'Data': only uniforms"),
        ("layout(binding = 0) uniform samplerCube sky;", "texture(sky, vec3(1))", "2D texture"),
        ("layout(binding = 0) uniform B { float x; } b[2];", "b[1].x", "array of blocks"),
        ("layout(binding = 0) uniform B { vec4 x[99999999]; };", "x[1]", "too large"),
        ("layout(push_constant) uniform B { vec4 x[4096]; };", "x[1]", "65536 bytes"),
        ("layout(set = 40, binding = 0) uniform B { float x; };", "x", "in set 40"),
        (
            "layout(buffer_reference) buffer R { float x; };"
            "layout(binding = 0) uniform B { R r; };",
            "r.x",
            "address",
        ),
        (
            "layout(binding = 0) uniform A { float x; }; layout(binding = 0) uniform B { int y; };",
            "x + y",
            "one binding",
        ),
    ],
)
def test_what_cannot_be_supplied_matters_only_if_used(canvas, declaration, use, message):
    used = f"{declaration}\n{COLOR}void main() {{ color = vec4({use}); }}"
    assert message in canvas.refusal(used)
    assert canvas.draw(declaration + GREEN) == [[(0, 255, 0, 255)]]


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("void main() {}", "--stage vert", "draws a fragment shader"),
        ("void main() {}", "", "an output at location 0"),
        ("layout(location = 0) out ivec4 id; void main() {}", "", "'id' is of another type"),
        ("layout(location = 0) flat in double d;" + GREEN, "", "not of 32 bits"),
        ("layout(location = 15) in mat2 m;" + GREEN, "", "past location 15"),
    ],
)
def test_a_shader_that_cannot_be_drawn_is_explained(canvas, source, options, message):
    assert message in canvas.refusal(source, options)


def test_an_invalid_shader_is_at_fault(canvas):
    assert "shader.frag:4:15: error: " in canvas.refusal("void main() { x; }", status=1)


def test_the_options_of_render_are_its_own(swizzle):
    shader = ROOT / "examples/aurora.frag"
    assert "needs -o" in swizzle.run("render", shader).stderr
    assert "are for render" in swizzle.run("compile", shader, "--size", "2x2").stderr


@pytest.mark.parametrize(
    ("library", "package"), [("libvulkan.so.1", "libvulkan1"), ("libpng16.so.16", "libpng16-16")]
)
def test_only_render_needs_the_libraries(canvas, swizzle, tmp_path, library, package):
    (tmp_path / library).write_text("")
    environment = {**os.environ, "LD_LIBRARY_PATH": str(tmp_path)}
    message = canvas.refusal(GREEN, env=environment)
    assert f"cannot load {library}" in message and package in message
    assert swizzle.run("compile", canvas.shader, env=environment).returncode == 0


def test_a_missing_driver_is_named(canvas, tmp_path):
    absent = str(tmp_path / "absent.json")
    environment = {**os.environ, "VK_ICD_FILENAMES": absent, "VK_DRIVER_FILES": absent}
    assert "mesa-vulkan-drivers" in canvas.refusal(GREEN, env=environment)


def test_a_shader_beyond_the_device_is_never_a_signal(canvas):
    source = f"""#extension GL_EXT_fragment_shader_barycentric : require
        #extension GL_ARB_fragment_shader_interlock : require
        {COLOR}void main() {{
            beginInvocationInterlockARB();
            color = gl_BaryCoordEXT.xyzz;
            endInvocationInterlockARB();
        }}"""
    done = canvas.run(source, "")
    assert done.returncode == 0 or "swizzle: error: " in done.stderr
    assert done.returncode != 1


def test_the_validation_layer_is_watching(canvas):
    done = canvas.run(GREEN, "", env={**VALIDATED, "VK_LOADER_DEBUG": "layer"})
    assert 'Insert instance layer "VK_LAYER_KHRONOS_validation"' in done.stderr


def test_a_build_without_the_headers_says_what_to_install(build, tmp_path):
    is_sanitized = "SWIZZLE_SANITIZE:BOOL=ON" in (build / "CMakeCache.txt").read_text()
    sources = [*ROOT.glob("cli/*.c"), ROOT / "cli/render/absent.c"]
    sources += [*ROOT.glob("compat/co*/*.c"), build / "libswizzle.a"]
    flags = ["-I", ROOT / "include", "-lm", "-pthread"]
    flags += ["-fsanitize=address,undefined"] if is_sanitized else []
    built = run(os.environ.get("CC", "cc"), *sources, *flags, "-o", tmp_path / "plain")
    assert built.returncode == 0, built.stderr
    done = run(tmp_path / "plain", "render", ROOT / "examples/aurora.frag", "-o", "-")
    assert (done.returncode, done.stdout) == (2, "")
    assert "libvulkan-dev and libpng-dev" in done.stderr


def test_the_readme_shows_what_its_command_draws(swizzle, tmp_path):
    (command,) = [
        line.split() for line in (ROOT / "README.md").read_text().splitlines() if "--size" in line
    ]
    done = swizzle.run(*command[1:], "-o", tmp_path / "out.png", cwd=ROOT)
    assert done.returncode == 0, done.stderr
    drawn = list(chain(*read_png(tmp_path / "out.png")))
    shown = list(chain(*read_png(ROOT / "docs/aurora.png")))
    pairs = zip(drawn, shown, strict=True)
    strays = sum(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 3 for pair in pairs)
    assert strays < len(shown) / 100
