"""Seeded properties: constants fold as lavapipe computes, and printed text means what it should.

test_random.py does the latter for whole programs. unit/ has the scanners, and numbers in a locale.
"""

import math
import random
import re
import struct
from typing import NamedTuple

import pytest
from execution import Server
from harness import ROOT
from random_programs.source import source_of
from random_programs.spirv import interpret
from random_programs.statements import generate

ROUNDS = 24
GLSL_START = """#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 1) buffer Data { uint words[]; };
"""
WGSL_START = "@group(0) @binding(1) var<storage, read_write> words: array<u32>;\n"


class Scalar(NamedTuple):
    format: str  # of the one or two words that carry it, as `struct` has it
    glsl: str
    read: str  # makes it from those words
    write: tuple  # makes them from it
    bits: int = 32  # of an integer; or of a float's fraction


def integer(format_, name, bits):
    if bits <= 32:
        return Scalar(format_, name, f"{name}({{0}})", ("uint({0})",), bits)
    write = ("uint({0})", "uint({0} >> 32)")
    return Scalar(format_, name, f"{name}(uint64_t({{0}}) | uint64_t({{1}}) << 32)", write, bits)


FLOAT_BITS = ("floatBitsToUint(float({0}))",)
SCALARS = {
    "bool": integer("I", "bool", 1),
    **{f"i{n}": integer("iq"[n > 32], f"int{n}_t", n) for n in (8, 16, 32, 64)},
    **{f"u{n}": integer("IQ"[n > 32], f"uint{n}_t", n) for n in (8, 16, 32, 64)},
    "f16": Scalar("f", "float16_t", "float16_t(uintBitsToFloat({0}))", FLOAT_BITS, 10),
    "f32": Scalar("f", "float", "uintBitsToFloat({0})", FLOAT_BITS, 23),
    "f64": Scalar(
        "d",
        "double",
        "packDouble2x32(uvec2({0}, {1}))",
        ("unpackDouble2x32({0}).x", "unpackDouble2x32({0}).y"),
        52,
    ),
}
INTEGERS = [name for name in SCALARS if name[0] in "iu"]
FLOATS = ["f16", "f32", "f64"]


class Value:
    """Its notation is a scalar, sizes, and a range for operands: f32, i32x3, f32x2x3:-1:1."""

    def __init__(self, notation):
        shape, *bounds = notation.split(":")
        self.name, *sizes = shape.split("x")
        self.scalar, self.sizes = SCALARS[self.name], [int(size) for size in sizes]
        self.count = math.prod(self.sizes)
        self.bounds = [(float if self.name in FLOATS else int)(bound) for bound in bounds]

    def type(self, language):
        shape = "x".join(map(str, self.sizes))
        shape = shape and ("mat" if "x" in shape else "vec") + shape
        if language == "wgsl":
            return f"{shape}<{self.name}>" if shape else self.name
        return self.name.replace("bool", "b") + shape if shape else self.scalar.glsl

    def draw(self, chooser):
        if self.name in FLOATS:
            low, high = self.bounds or (-100, 100)
            value = chooser.uniform(low, high)
            rounder = chooser.choice([value, value, round(value), round(value * 2) / 2])
            code = {"f16": "e"}.get(self.name, self.scalar.format)
            value = rounder if low <= rounder <= high else value
            return struct.unpack(code, struct.pack(code, value))[0]
        first = -(2 ** (self.scalar.bits - 1)) * (self.name[0] == "i")
        low, high = self.bounds or (first, first + 2**self.scalar.bits - 1)
        anything = chooser.randint(low, high)
        small = anything >> chooser.randrange(self.scalar.bits)
        value = chooser.choice([anything, anything, small, small, low, high, 0, 1, -1])
        return value if low <= value <= high else anything

    def read(self, language, words):
        """An expression that takes what it needs from an iterator of words."""
        form = self.scalar.read
        if language == "wgsl":
            form = "bool({0})" if self.name == "bool" else f"bitcast<{self.name}>({{0}})"
        parts = [form.format(*(next(words) for _ in self.scalar.write)) for _ in range(self.count)]
        return f"{self.type(language)}({', '.join(parts)})"

    def words(self, language, name):
        parts = [name]
        for size in self.sizes:
            parts = [f"{part}[{index}]" for part in parts for index in range(size)]
        forms = self.scalar.write
        if language == "wgsl":
            forms = ["u32({0})" if self.name == "bool" else "bitcast<u32>({0})"]
        return [form.format(part) for part in parts for form in forms]


class Case(NamedTuple):
    result: str
    expression: str  # of a, b, c and d
    operands: str
    # What Vulkan allows: so many units in the last place of the result, or of `scale` if that is
    # larger. `scale` stands for an absolute bound, or for the largest step of a formula.
    ulps: float = 0
    scale: float = 0
    language: str = "glsl"


def calls(names, result, operands, *more):
    arguments = ", ".join("abcd"[: len(operands.split())])
    return [Case(result, f"{name}({arguments})", operands, *more) for name in names.split()]


def integer_cases(t):
    bits, is_signed = SCALARS[t].bits, t[0] == "i"
    top = 2 ** (bits - is_signed) - 1
    return [
        *(Case(f"{t}x2", f"a {sign} b", f"{t}x2 {t}x2") for sign in "+-*&|^"),
        *(Case(t, form, f"{t} {t}") for form in ("-a ^ ~b", "min(a, b) - max(a, b)")),
        *(Case(t, f"a {sign} b", f"{t} u32:0:{bits - 1}") for sign in ("<<", ">>")),
        Case(t, "a / b", f"{t} {t}:1:{top}"),
        Case(t, "a % b", f"{t}:0:{top} {t}:1:{top}"),
        Case(t, "clamp(a, min(b, c), max(b, c))", f"{t} {t} {t}"),
        Case("boolx4", "bvec4(a < b, a <= b, a > b, a >= b)", f"{t} {t}"),
        *[Case(t, "a / b", f"{t} {t}:{-top}:-2"), *calls("abs sign", t, t)] * is_signed,
    ]


def float_cases(t):
    return [
        *(Case(f"{t}x2", f"a {sign} b", f"{t}x2 {t}x2", t == "f16") for sign in "+-*"),
        Case(t, "-a / b", f"{t} {t}:0.1:9", 2.5),
        *calls("abs sign floor ceil trunc", t, t),
        # Mesa 22.3 rounds the double -43.5 to -43.
        Case(t, "roundEven(a + 0.001)" if t == "f64" else "roundEven(a)", t),
        *calls("fract", t, t, 1, 1),
        *calls("min max step", t, f"{t} {t}"),
        *calls("clamp", t, f"{t} {t}:-50:0 {t}:0:50"),
        *calls("fma", t, f"{t} {t} {t}", 2, 1e4),
        *calls("sqrt inversesqrt", t, f"{t}:0.01:1000", 4),
        Case("boolx4", "bvec4(a < b, a <= b, a > b, a >= b)", f"{t}:-2:2 {t}:-2:2"),
    ]


def conversion_cases():
    """A float is in range for each integer, and the way that it rounds is the device's choice."""
    for to, scalar in SCALARS.items():
        is_float = to in FLOATS
        for source in SCALARS.keys() - {to}:
            bounds = ":0:2000" if to == "f16" and source[1:] not in ("8", "ool") else ""
            bounds = ":0:100" if source in FLOATS and to[0] == "u" else bounds
            if "32" in to + source or {to, source} in ({"i8", "u64"}, {"i64", "f64"}):
                yield Case(to, f"{scalar.glsl}(a)", source + bounds, int(is_float))


def in_wgsl(cases):
    return [case._replace(language="wgsl") for case in cases]


ANGLE, UNIT, V3, M3 = "f32:-3.14:3.14", "f32:-1:1", "f32x3:-2:2", "f32x3x3:-1:1"
GROUPS = {
    **{t: integer_cases(t) for t in INTEGERS},
    **{t: float_cases(t) for t in FLOATS},
    "conversions": sorted(conversion_cases()),
    "logic": [
        Case("boolx4", "bvec4(a && b, a || b, a ^^ b, !a)", "bool bool"),
        Case("boolx4", "bvec4(equal(a, b), notEqual(a, b))", "i32x2:0:1 i32x2:0:1"),
        Case("boolx4", "bvec4(any(a), all(a), a == b, not(a) != b)", "boolx2 boolx2"),
        Case("f32x3", "mix(a, b.zxx, c)", "f32x3 f32x3 boolx3"),
        Case(
            "boolx2",
            "bvec2(isnan(uintBitsToFloat(a << 22)), isinf(uintBitsToFloat(a << 22)))",
            "u32:509:511",
        ),
        *in_wgsl([Case("boolx2", f"a {sign} b", "boolx2 boolx2") for sign in "&|"]),
    ],
    "functions": [
        *calls("radians degrees", "f32", "f32", 3),
        *calls("sin cos", "f32", ANGLE, 4096, 1),
        *calls("tan", "f32", "f32:-1.2:1.2", 16384, 1),
        *calls("asin acos atan", "f32", UNIT, 4096, 1),
        *calls("atan", "f32", "f32 f32:0.1:9", 4096),
        Case("f32", "atan(a, -b)", "f32:0.1:9 f32:0.1:9", 4096),
        *calls("sinh cosh tanh asinh", "f32", "f32:-4:4", 32, 1),
        *calls("acosh", "f32", "f32:1.1:50", 32, 1),
        *calls("atanh", "f32", "f32:-0.9:0.9", 32, 1),
        *calls("exp exp2", "f32", "f32:-20:20", 43),
        *calls("log log2", "f32", "f32:0.01:1000", 4, 1),
        *calls("pow", "f32", "f32:0.1:9 f32:-4:4", 64),
        Case("f32", "round(floor(a) + b)", "f32 f32:-0.49:0.49"),
        Case("f32", "mod(floor(a) + 0.25, floor(b))", "f32 f32:1:9", 4, 100),
        Case("f32", "mod(floor(a) + 0.25, -floor(b))", "f32 f32:1:9", 4, 100),
        *calls("mix", "f32", f"f32 f32 {UNIT}", 4, 200),
        *calls("smoothstep", "f32", "f32:-2:-0.5 f32:0.5:2 f32:-3:3", 16, 1),
        *calls("ldexp", "f32", "f32 i32:-60:60"),
        *in_wgsl(
            [
                Case("f32", "(floor(a) + 0.25) % floor(b)", "f32 f32:1:9", 4, 100),
                Case("f32x2", "vec2(modf(a).fract, modf(a).whole)", "f32"),
                Case("f32x2", "vec2(frexp(a).fract, f32(frexp(a).exp))", "f32"),
                *calls("quantizeToF16", "f32", "f32:0.01:1000", 8192),
                *calls("round", "f32", "f32"),
            ]
        ),
    ],
    "algebra": [
        *calls("length", "f32", V3, 8),
        *calls("distance dot", "f32", f"{V3} {V3}", 8, 8),
        *calls("cross reflect", "f32x3", f"{V3} {V3}", 8, 32),
        *calls("normalize", "f32x3", "f32x3:0.1:9", 16),
        Case("f32x3", "faceforward(a, floor(b), floor(c))", f"{V3} {V3} {V3}"),
        *calls("refract", "f32x3", "f32x3:-0.5:0.5 f32x3:-0.5:0.5 f32:0.1:0.9", 32, 1),
        *calls("refract", "f32x3", "f32x3:-0.3:0.3 f32x3:-0.3:0.3 f32:2:3"),
        *calls("outerProduct", "f32x2x3", "f32x3 f32x2"),
        *calls("transpose", "f32x2x3", "f32x3x2"),
        *calls("matrixCompMult", "f32x2x3", "f32x2x3 f32x2x3"),
        Case("f32x2x3", "a * b", "f32x2x3 f32"),
        Case("f32x3", "vec3(b) + a * b", "f32x3 f32", 2, 1e4),
        Case("f32x2x4", "a * b", "f32x3x4:-1:1 f32x2x3:-1:1", 4, 3),
        Case("f32x2", "a * b", f"f32x3x2:-1:1 {V3}", 4, 6),
        Case("f32x2", "a * b", f"{V3} f32x2x3:-1:1", 4, 6),
        *(Case("f32", "determinant(a)", f"f32x{n}x{n}:-1:1", 16, 4) for n in (2, 3, 4)),
        *(
            Case(f"f32x{n}x{n}", f"inverse(a + mat{n}(6))", f"f32x{n}x{n}:-1:1", 32, 0.25)
            for n in (2, 3, 4)
        ),
    ],
    "bits": [
        *(
            case
            for t in ("i32", "u32")
            for case in (
                *calls("bitCount findLSB findMSB", "i32", t),
                *calls("bitfieldReverse", t, t),
                *calls("bitfieldExtract", t, f"{t} i32:0:16 i32:0:16"),
                *calls("bitfieldInsert", t, f"{t} {t} i32:0:16 i32:0:16"),
                *in_wgsl(
                    [
                        *calls("countLeadingZeros countTrailingZeros firstLeadingBit", t, t),
                        *calls("dot", t, f"{t}x3 {t}x3"),
                        Case(t, "a % b", f"{t} {t}:1:1000"),
                    ]
                ),
            )
        ),
        # A product that lies near a half may round either way, so these stay clear of one.
        *(
            Case(
                "u32",
                f"pack{name}((floor(a * {top}) + 0.3 + 0.4 * vec{n}(b)) / {top})",
                f"f32x{n}:-1.2:1.2 bool",
            )
            for name, n, top in [
                ("Unorm4x8", 4, 255),
                ("Snorm4x8", 4, 127),
                ("Unorm2x16", 2, 65535),
                ("Snorm2x16", 2, 32767),
            ]
        ),
        Case("u32", "packHalf2x16(vec2(a))", "f16x2"),
        *calls("unpackUnorm4x8 unpackSnorm4x8", "f32x4", "u32", 3),
        *calls("unpackUnorm2x16 unpackSnorm2x16", "f32x2", "u32", 3),
        Case("f32x2", "unpackHalf2x16(a & 0xbfffbfffu | 0x04000400u)", "u32"),
        *calls("unpack8", "u8x4", "u32"),
        *calls("pack64", "i64", "i32x2"),
        *in_wgsl(
            [
                Case("i32", "a % b", "i32 i32:-1000:-2"),
                *calls("dot4I8Packed", "i32", "u32 u32"),
                *calls("dot4U8Packed", "u32", "u32 u32"),
                *calls("pack4xI8 pack4xI8Clamp", "u32", "i32x4"),
                *calls("unpack4xI8", "i32x4", "u32"),
                Case("i32", "i32(a * 1e8)", "f32"),
                Case("u32", "u32(a * 1e8)", "f32"),
            ]
        ),
    ],
}


class Experiment:
    """Two shaders that leave a case's results in the buffer: of constants, and of the buffer."""

    def __init__(self, case):
        self.case, self.result = case, Value(case.result)
        self.operands = [Value(notation) for notation in case.operands.split()]
        chooser = random.Random(repr(case))
        self.format = "<" + "".join(value.scalar.format * value.count for value in self.operands)
        self.rounds = [
            [value.draw(chooser) for value in self.operands for _ in range(value.count)]
            for _ in range(ROUNDS)
        ]
        self.inputs = [struct.pack(self.format, *numbers) for numbers in self.rounds]
        self.outputs = self.result.words(case.language, "{0}")
        self.stride = len(self.inputs[0]) // 4 + len(self.outputs)

    def data(self):
        return b"".join(words + bytes(4 * len(self.outputs)) for words in self.inputs)

    def expression(self, words):
        given = [value.read(self.case.language, words) for value in self.operands]
        return re.sub(r"\b[a-d]\b", lambda name: given["abcd".index(name[0])], self.case.expression)

    def define(self, start, name, words):
        type_, value = self.result.type(self.case.language), self.expression(words)
        if self.case.language == "wgsl":
            return f"{start or 'let'} {name}: {type_} = {value};\n"
        return f"{start} {type_} {name} = {value};\n"

    def store(self, name, at):
        places = enumerate(self.outputs, self.stride - len(self.outputs))
        return "".join(f"words[{at} + {index}] = {form.format(name)};\n" for index, form in places)

    def shader(self, declarations, body):
        if self.case.language == "wgsl":
            return f"{WGSL_START}{declarations}@compute @workgroup_size(1) fn main() {{ {body} }}"
        return f"{GLSL_START}{declarations}void main() {{ {body} }}"

    def folded(self):
        """The constants are global, so what can't be folded is an error."""
        declarations = body = ""
        for index, packed in enumerate(self.inputs):
            words = (f"{word}u" for (word,) in struct.iter_unpack("<I", packed))
            declarations += self.define("const", f"r{index}", words)
            body += self.store(f"r{index}", index * self.stride)
        return self.shader(declarations, body)

    def computed(self):
        is_wgsl = self.case.language == "wgsl"
        start, end = ("var", "i32(arrayLength(&words))") if is_wgsl else ("int", "words.length()")
        body = self.define("", "r", (f"words[at + {index}]" for index in range(self.stride)))
        head = f"for ({start} at = 0; at < {end}; at += {self.stride})"
        return self.shader("", f"{head} {{ {body}{self.store('r', 'at')} }}")

    def results(self, data):
        skipped = f"<{len(self.inputs[0])}x"
        return struct.iter_unpack(skipped + self.result.scalar.format * self.result.count, data)

    def agree(self, a, b):
        size = 2 ** math.frexp(max(abs(a), abs(b), self.case.scale))[1]
        return abs(a - b) <= self.case.ulps * size / 2 ** (self.result.scalar.bits + 1)


def compile_text(swizzle, language, source, *options, command="compile"):
    output = ["-o", "-"] * (command == "compile")
    arguments = [*command.split(), f"--from={language}", "--stage=comp", *options, "-", *output]
    done = swizzle.run(*arguments, input=source.encode(), text=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def disagreements(swizzle, server, case, other=None):
    trial, device_trial = Experiment(case), Experiment(case)
    device_trial.case = other or case
    folded = compile_text(swizzle, case.language, trial.folded(), "--verify")
    computed = compile_text(swizzle, case.language, device_trial.computed(), "--verify")
    ours = trial.results(interpret(folded, trial.data(), {})[1])
    theirs = trial.results(server.execute(computed, trial.data())[1])
    return [
        f"{case.expression} of {case.operands} = {operands}: folded {a}, computed {b}"
        for operands, a, b in zip(trial.rounds, ours, theirs, strict=True)
        if not all(map(trial.agree, a, b))
    ]


@pytest.fixture(scope="module")
def server(build):
    with Server(build / "tests/runner") as server:
        yield server


@pytest.mark.parametrize("group", GROUPS)
def test_constants_fold_as_lavapipe_computes(swizzle, server, group):
    found = [line for case in GROUPS[group] for line in disagreements(swizzle, server, case)[:2]]
    assert not found, "\n".join(found)


def test_a_disagreement_is_noticed(swizzle, server):
    case = Case("f32", "exp(a)", UNIT, 43)
    assert disagreements(swizzle, server, case, case._replace(expression="exp(a) * 1.00002"))


def test_every_operation_that_folds_has_a_case(swizzle):
    rows = re.findall(r"(?m)^OP\((\w+),.*?, (\w+)\)", (ROOT / "src/ir/ops.def").read_text())
    missing = {name.lower() for name, evaluator in rows if evaluator != "NONE"}
    assert len(missing) > 100
    for case in (case for group in GROUPS.values() for case in group):
        ir = compile_text(swizzle, case.language, Experiment(case).computed(), command="dump ir")
        missing -= set(re.findall(r" = (\w+)", ir.decode()))
    assert not missing


# Printing, then parsing


@pytest.mark.parametrize("options", [[], ["--minify"]], ids=["plain", "minified"])
@pytest.mark.parametrize(
    ("target", "name"),
    [("glsl", name) for name in [*INTEGERS, *FLOATS]]
    + [("wgsl", name) for name in ("i32", "u32", "f16", "f32")],
)
def test_literals_keep_their_bits(swizzle, server, target, name, options):
    value, chooser = Value(name), random.Random(name)
    code = dict(zip([*INTEGERS, *FLOATS], "bhiqBHIQefd", strict=True))[name]
    numbers = [value.draw(chooser) for _ in range(40)]
    if name in FLOATS:
        anything = struct.unpack(f"100{code}", chooser.randbytes(100 * struct.calcsize(code)))
        numbers += [-0.0, *filter(math.isfinite, anything)]
    carried = struct.pack(f"<{len(numbers)}{value.scalar.format}", *numbers)
    words = (f"{word}u" for (word,) in struct.iter_unpack("<I", carried))
    stores = "".join(f"values[{n}] = {value.read('glsl', words)};" for n in range(len(numbers)))
    start = GLSL_START.replace("uint words", f"{value.type('glsl')} values")
    source = f"{start}void main() {{ {stores} }}"
    text = compile_text(swizzle, "glsl", source, f"--to={target}", *options).decode()
    expected = struct.pack(f"<{len(numbers)}{code}", *numbers)
    assert server.execute(compile_text(swizzle, target, text), bytes(len(expected)))[1] == expected


def test_tokens_from_macros_stay_apart(swizzle):
    words = ["a", "1", "2.", ".5"]
    tokens = words + "+ - * / < > = ! & | ^ . ++ << <= && ==".split()
    pairs = [(first, second) for first in tokens for second in tokens]
    source = "#version 450\n"
    for n, (first, second) in enumerate(pairs):
        source += f"#define A{n} {first}\n#define F{n}() {first}\n#define B{n} {second}\n"
        source += f"F{n}(){second} F{n}()B{n}\n"
        source += f"{first}B{n}\n" * (first not in words) + f"A{n}{second}\n" * (
            second not in words
        )

    def spellings(text):
        lines = compile_text(swizzle, "glsl", text, command="dump tokens").splitlines()
        return [line.split()[1:] for line in lines]

    text = compile_text(swizzle, "glsl", source, command="dump preprocessed").decode()
    assert spellings(text) == spellings(source)


def test_preprocessed_text_compiles_to_the_same(swizzle):
    for seed in range(0, 80, 2):
        source = source_of(generate(seed)[0])
        # Signs that come from macros must not join their neighbours.
        macros = ["-DMINUS=-", "-DPLUS=+", "-DLESS=<"]
        for sign, name in [(" - ", " MINUS"), (" + ", " PLUS"), (" < ", " LESS")]:
            source = source.replace(sign, name + " ").replace(f"{name} (-", f"{name}-(")
        text = compile_text(swizzle, "glsl", source, *macros, command="dump preprocessed").decode()
        assert compile_text(swizzle, "glsl", text) == compile_text(swizzle, "glsl", source, *macros)
