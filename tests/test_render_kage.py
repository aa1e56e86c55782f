"""`swizzle render` on Kage: what the engine gives a shader, beyond whole images of one size."""

import pytest
from pictures import Canvas, pattern

CLEAR = (0, 0, 0, 0)
UNITS = pytest.mark.parametrize("unit", ["pixels", "texels"])


@pytest.fixture
def canvas(swizzle):
    return Canvas(swizzle, "shader.kage")


def shader(result, unit="pixels", uniforms=""):
    return f"""//kage:unit {unit}
package main
{uniforms}
func Fragment(dstPos vec4, srcPos vec2, color vec4, custom vec4) vec4 {{
    return {result}
}}
"""


def numbers(canvas, result, options, unit="pixels"):
    """The four numbers from 0 to 255 that a shader gives for its first pixel."""
    return canvas.draw(shader(f"{result} / 255", unit), options)[0][0]


def crop(rows, left, top, width, height):
    return [row[left : left + width] for row in rows[top : top + height]]


def padded(rows, width, height):
    return [row + [CLEAR] * (width - len(row)) for row in rows + [[]] * (height - len(rows))]


def corners(left, top, width, height):
    right, bottom = left + width, top + height
    return f"{left},{top},{right},{top},{left},{bottom},{right},{bottom}"


def region(number, left, top, width, height):
    return (
        f" --uniform __imageSrcRegionOrigins[{number}]={left},{top}"
        f" --uniform __imageSrcRegionSizes[{number}]={width},{height}"
    )


def test_the_defaults_are_those_of_a_rectangle(canvas):
    rows = canvas.draw(shader("vec4(dstPos.xy, srcPos) * 2 / 255"), "--size 3x2")
    assert rows == [[(x, y, x, y) for x in (1, 3, 5)] for y in (1, 3)]
    assert (
        numbers(canvas, "vec4(imageDstSize(), imageDstTextureSize())", "--size 3x2") == (3, 2) * 2
    )
    assert numbers(canvas, "vec4(color.ra, custom.xw)", "") == (1, 1, 0, 0)


@pytest.mark.parametrize(("unit", "size"), [("pixels", (5, 3)), ("texels", (0, 0))])
def test_a_missing_first_image_has_a_size_only_in_pixels(canvas, unit, size):
    result = "vec4(imageSrc0Size(), imageSrc1Size() + imageSrc0TextureSize())"
    assert numbers(canvas, result, "--size 5x3", unit) == (*size, 0, 0)
    assert canvas.draw(shader("imageSrc0At(srcPos)", unit)) == [[CLEAR]]


@UNITS
@pytest.mark.parametrize("number", range(4))
def test_images_of_unequal_sizes(canvas, unit, number):
    sizes = [(4, 4), (2, 5), (6, 1), (8, 8)]
    images = [canvas.image(f"{i}.png", pattern(*size, blue=i)) for i, size in enumerate(sizes)]
    options = "--size 7x6 " + " ".join(f"--image {i}={i}.png" for i in range(4))
    rows = canvas.draw(shader(f"imageSrc{number}At(srcPos)", unit), options)
    assert rows == padded(crop(images[number], 0, 0, 7, 6), 7, 6)
    result = f"vec4(imageSrc{number}TextureSize(), imageSrc{number}Size())"
    in_unit = sizes[number] if unit == "pixels" else (1, 1)
    assert numbers(canvas, result, options, unit) == (*sizes[number], *in_unit)


@UNITS
def test_sources_with_their_own_origins(canvas, unit):
    first = canvas.image("0.png", pattern(8, 8))
    second = canvas.image("1.png", pattern(12, 6, blue=1))
    options = f"--size 4x3 --image 0=0.png --image 1=1.png --vertex 1={corners(2, 4, 4, 3)}"
    options += region(0, 2, 4, 3, 2) + region(1, 7, 1, 2, 3)
    expected = {
        "imageSrc0At": padded(crop(first, 2, 4, 3, 2), 4, 3),
        "imageSrc1At": padded(crop(second, 7, 1, 2, 3), 4, 3),
        "imageSrc0UnsafeAt": crop(first, 2, 4, 4, 3),
        "imageSrc1UnsafeAt": crop(second, 7, 1, 4, 3),
    }
    for function, rows in expected.items():
        assert canvas.draw(shader(f"{function}(srcPos)", unit), options) == rows, function
    result = "vec4(imageSrc0Origin(), imageSrc1Origin()) * 24"
    origins = (48, 96, 168, 24) if unit == "pixels" else (6, 12, 14, 4)
    assert numbers(canvas, result, options, unit) == origins


@UNITS
def test_the_older_names(canvas, unit):
    canvas.image("0.png", pattern(4, 8))
    options = "--size 2x4 --image 0=0.png --uniform __imageDstRegionOrigin=1,1"
    options += region(0, 1, 2, 3, 4)
    expected = {
        "imageSrcRegionOnTexture()": {"pixels": (8, 16, 24, 32), "texels": (2, 2, 6, 4)},
        "imageDstRegionOnTexture()": {"pixels": (8, 8, 16, 32), "texels": (4, 2, 8, 8)},
        "imageSrcTextureSize(), 0, 0": {unit: (32, 64, 0, 0)},
    }
    for parts, by_unit in expected.items():
        assert numbers(canvas, f"vec4({parts}) * 8", options, unit) == by_unit[unit], parts


def test_nothing_is_read_before_the_origin(canvas):
    image = canvas.image("0.png", pattern(3, 2))
    rows = canvas.draw(
        shader("imageSrc0At(srcPos)"), "--size 3x2 --image 0=0.png" + region(0, 1, 1, 2, 1)
    )
    assert rows == [[CLEAR] * 3, [CLEAR, *image[1][1:]]]


@UNITS
def test_a_destination_with_an_origin(canvas, unit):
    options = f"--size 4x2 --vertex 0={corners(2, 1, 2, 1)}"
    options += " --uniform __imageDstRegionOrigin=2,1 --uniform __imageDstRegionSize=2,1"
    scale = "vec2(1)" if unit == "pixels" else "imageDstTextureSize()"
    result = f"vec4((dstPos.xy - imageDstOrigin() * {scale}) * 2, imageDstSize() * {scale}) / 255"
    rows = canvas.draw(shader(result, unit), options)
    assert rows == [[CLEAR] * 4, [CLEAR, CLEAR, (1, 1, 2, 1), (3, 1, 2, 1)]]


@pytest.mark.parametrize(("location", "name"), [(2, "color"), (3, "custom")])
def test_vertex_colors_are_interpolated(canvas, location, name):
    values = "0,0,200,100, 200,0,200,100, 0,200,0,100, 200,200,0,100".replace(" ", "")
    rows = canvas.draw(shader(f"{name} / 255"), f"--size 2x2 --vertex {location}={values}")
    assert rows == [[(x, y, 200 - y, 100) for x in (50, 150)] for y in (50, 150)]
    assert numbers(canvas, name, f"--vertex {location}=1,2,3,4") == (1, 2, 3, 4)


def test_uniforms_of_every_kind(canvas):
    uniforms = "var On bool\nvar Steps [3]int\nvar Turn mat2\nvar Unused vec3"
    source = shader("vec4(Turn[1], float(Steps[2]), pick()) / 255", uniforms=uniforms)
    source += "func pick() float { if On { return 9 }; return 0 }\n"
    options = "--uniform On=1 --uniform Steps=5,6,7 --uniform Turn=1,2,3,4 --uniform Unused=1,1,1"
    assert canvas.draw(source, options) == [[(3, 4, 7, 9)]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--uniform time=1", "no uniform 'time'; the shader has these: Time, Cursor\n"),
        ("--uniform __imageDst=1", "these: __imageDstTextureSize, "),
        ("--uniform Cursor=1", "takes 2 values, not 1"),
        ("--image 4=a.png", "the shader's last is 3"),
        ("--image 3=a.png", "cannot read the image 'a.png'"),
        ("--vertex 4=1", "no input"),
        ("--stage vert", "draws a fragment shader"),
    ],
)
def test_a_wrong_option_is_explained(canvas, options, message):
    source = shader("color", uniforms="var Time float\nvar Cursor vec2")
    assert message in canvas.refusal(source, options)
