"""What Kage shaders compute, and the source texts that no test file can hold.

The `Fragment` of a shader in draw/ has lines of the form `expect(CONDITION)`. Each becomes one
pixel of a picture, which is green if the line is reached and its condition holds.
"""

import itertools
import operator
import random
import re
import struct
from fractions import Fraction

import pytest
from harness import TESTS, shaders
from pictures import Canvas

GREEN = (0, 255, 0, 255)
EXPECTATION = re.compile(r"(?m)^\t+expect\((.*)\)$")
EMPTY = "package main\nfunc Fragment() vec4 { return vec4(0) }\n"


@pytest.fixture
def canvas(swizzle):
    return Canvas(swizzle, "shader.kage")


def unmet_expectations(canvas, source):
    pixels = itertools.count()
    drawn = EXPECTATION.sub(
        lambda line: (
            f"if int(dstPos.x) == {next(pixels)} && ({line[1]}) {{ return vec4(0, 1, 0, 1) }}"
        ),
        source,
    )
    conditions = EXPECTATION.findall(source)
    [row] = canvas.draw(drawn, f"--size {len(conditions)}x1")
    return [text for text, pixel in zip(conditions, row, strict=True) if pixel != GREEN]


@shaders(TESTS / "draw")
def test_every_expectation_holds(canvas, shader):
    assert unmet_expectations(canvas, shader.read_text()) == []


def test_a_false_or_unreached_expectation_is_reported(canvas):
    source = """package main
func Fragment(dstPos vec4) vec4 {
\texpect(1 == 2)
\texpect(1 == 1)
\treturn vec4(0)
\texpect(true)
}"""
    assert unmet_expectations(canvas, source) == ["1 == 2", "true"]


# Constants, beside Python's exact arithmetic


def truncated(a, b):
    return int(Fraction(a, b))


INTEGER_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": truncated,
    "%": lambda a, b: a - b * truncated(a, b),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "&^": lambda a, b: a & ~b,
}
FRACTION_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}


def stored_constants(swizzle, expressions):
    """What each expression comes to, as `dump ir` prints it."""
    stores = "".join(f"{{ x := {expression}; _ = x }}\n" for expression in expressions)
    source = f"{EMPTY}func f() {{\n{stores}}}"
    done = swizzle.run("dump", "ir", "--from=kage", "-", input=source)
    assert done.returncode == 0, done.stderr
    found = re.findall(r"store %\d+, (\S+)", done.stdout)
    return dict(zip(expressions, found, strict=True))


def random_integer(chance):
    size = chance.choice([1, 8, 31, 32, 33, 63, 64, 65, 128, 300])
    magnitude = chance.choice([chance.getrandbits(size) + 1, 1 << size, (1 << size) - 1])
    return chance.choice([-1, 1]) * magnitude


def test_constants_are_exact(swizzle):
    chance = random.Random(1)
    claims = []
    for _ in range(200):
        a, b, c, d = (random_integer(chance) for _ in range(4))
        shift = chance.randrange(200)
        claims += [f"{a} {name} {b:#x} == {f(a, b)}" for name, f in INTEGER_OPERATORS.items()]
        claims += [f"{a} << {shift} == {a << shift}", f"{a:#b} >> {shift} == {a >> shift}"]
        left, right = Fraction(a, b), Fraction(c, d)
        for name, function in FRACTION_OPERATORS.items():
            result = function(left, right)
            claims += [
                f"({a}./{b}) {name} ({c}./{d}) * 1 == {result.numerator}./{result.denominator}"
            ]
        claims += [f"({a}./{b} < {c}./{d}) == {str(left < right).lower()}"]
    results = stored_constants(swizzle, claims)
    assert [claim for claim in claims if results[claim] != "true"] == []


def test_a_constant_is_rounded_once(swizzle):
    def as_float(bits):
        return Fraction(struct.unpack("f", struct.pack("I", bits))[0])

    chance = random.Random(2)
    expected = {}
    for bits in [0, 1, 0x7FFFFF, 0x3F800000, *(chance.randrange(0x7F7FFFFF) for _ in range(200))]:
        middle = (as_float(bits) + as_float(bits + 1)) / 2
        trifle = middle / 10**30
        for value, nearest in [(middle - trifle, 0), (middle, bits % 2), (middle + trifle, 1)]:
            expected[f"{value.numerator}./{value.denominator}"] = bits + nearest
    # Both parts fit a double, and the nearest double is halfway between two floats.
    expected[f"{(2**24 + 1) * 2**28 + 2**24 + 2}./{2**52 + 2**24}"] = 0x3F800001
    results = stored_constants(swizzle, list(expected))
    found = {
        text: struct.unpack("I", struct.pack("f", float(results[text])))[0] for text in results
    }
    assert found == expected


# Source texts


@pytest.mark.parametrize(
    ("text", "is_pixels"),
    [
        ("", False),
        ("//kage:unit pixels", True),
        (" \t//kage:unit \t pixels \r\n", True),
        ("/*\n//kage:unit pixels\n*/", True),
        ("//kage:unit texels", False),
        ("// kage:unit pixels", False),
        ("//kage:unit pixels please", False),
        ("//kage:unitpixels", False),
        ("const c = 1 //kage:unit pixels", False),
    ],
)
def test_which_lines_set_the_unit(swizzle, text, is_pixels):
    source = f"package main\nfunc Fragment(_ vec4, p vec2) vec4 {{ p = p; return p.xyxy }}\n{text}"
    done = swizzle.run("check", "--from=kage", "-", input=source.encode(), text=False)
    assert (b"'p' cannot be assigned" in done.stderr, done.returncode) == (is_pixels, is_pixels)


def test_a_file_as_windows_saves_it(swizzle, tmp_path):
    source = (TESTS / "snapshots/phases.kage").read_text()
    outputs = []
    for name, text in [
        ("unix.kage", source),
        ("windows.go", "\ufeff" + source.replace("\n", "\r\n")),
    ]:
        (tmp_path / name).write_bytes(text.encode())
        outputs.append(swizzle.run("compile", name, "-o", "-", text=False).stdout)
    assert outputs[0] == outputs[1] != b""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"// caf\xe9", "not UTF-8"),
        (b"/* \x00 */", "U+0000"),
        (b"// \xef\xbb\xbf", "U+FEFF"),
        (b"const\xc2\xa0c = 1", "U+00A0"),
        (b"const \xff\xfe = 1", "not UTF-8"),
        (b"const " + b"c" * 1025 + b" = 1", "1024 bytes"),
    ],
)
def test_bytes_that_go_refuses(swizzle, text, message):
    done = swizzle.run("check", "--from=kage", "-", input=EMPTY.encode() + text, text=False)
    assert (done.returncode, done.stderr.count(b"error:")) == (1, 1)
    assert message.encode() in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "--stage=comp"], "only a vertex and a fragment stage"),
        (["dump", "preprocessed"], "no preprocessor"),
    ],
)
def test_options_that_kage_has_no_use_for(swizzle, arguments, message):
    done = swizzle.run(*arguments, "--from=kage", "-", input=EMPTY)
    assert done.returncode == 2 and message in done.stderr
