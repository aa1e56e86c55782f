"""Compares what lower_operations builds with the operations that it replaces, on lavapipe."""

import re

import pytest
from execution import FOLDER, assert_expectations_hold, complete_wgsl
from harness import STAGES, disassemble, layout_rules, run, shaders, validate

# Each component of an operand is drawn from one of these.
VALUES = {
    "real": "0.0 1.0 -1.0 0.5 -0.5 1.5 2.5 -2.5 -3.5 0.49999997 0.3 -0.7 7.25 -12.6 0.01",
    "nonzero": "1.0 -1.0 0.5 2.0 -2.0 3.25 -4.5",
    "unit": "0.0 0.9 -0.9 0.25 -0.6 0.003",
    "large": "1.0 1.5 10.0 333.0",
    "wide": "0.0 -0.0 1.0 -0.3 65504.0 1e-3 6.2e-5 1.00048828125 1.00146484375 -777.7 8388609.0",
    "wild": "0.0 1.0 -3e38 1e-37 uintBitsToFloat(0x7f800000u) uintBitsToFloat(0xff800000u) "
    "uintBitsToFloat(0x7fc00000u)",
    "word": "0u 1u 2u 0xffffffffu 0x80000000u 0x7fffffffu 0x12345678u 0xfedcba98u 0x10000u 0xffffu "
    "0x80ff7f81u",
    "halves": "0u 0x80003c00u 0x7bff0400u 0xfc007c00u 0xb5553555u",
    "int": "0 1 -1 2 -7 100 0x7fffffff int(0x80000000) 0x12345678 -0x1234567",
    "natural": "1 2 3 7 100 0x7fffffff",
    "bit": "0 1 5 16",
    "exponent": "0 1 -1 20 -20 100 -100",
    "truth": "true false false",
}
# The type of the result, whether it may be a little off, the expression, and its operands.
EXACT, CLOSE = "exact", "close"
CASES = [
    *[("vec3", EXACT, f"{name}(a)", "vec3:real") for name in ("sign", "trunc", "roundEven")],
    *[("vec3", CLOSE, f"{name}(a)", "vec3:real") for name in ("radians", "degrees", "fract")],
    *[("vec2", CLOSE, f"{name}(a)", "vec2:real") for name in ("sinh", "cosh", "tanh", "asinh")],
    ("float", EXACT, "round(a)", "float:wide"),
    ("float", CLOSE, "tanh(a)", "float:large"),
    ("float", CLOSE, "acosh(a)", "float:large"),
    ("float", CLOSE, "inversesqrt(a)", "float:large"),
    ("float", CLOSE, "atanh(a)", "float:unit"),
    ("vec2", CLOSE, "mod(a, b)", "vec2:real vec2:nonzero"),
    ("ivec2", EXACT, "a % b", "ivec2:natural ivec2:natural"),
    ("uvec2", EXACT, "-a", "uvec2:word"),
    ("vec2", CLOSE, "fma(a, b, c)", "vec2:real vec2:real vec2:real"),
    ("ivec3", EXACT, "abs(a) + sign(b)", "ivec3:int ivec3:int"),
    ("ivec4", EXACT, "ivec4(min(a, b), max(a, b))", "ivec2:int ivec2:int"),
    ("uvec2", EXACT, "clamp(a, 2u, 0x80000000u)", "uvec2:word"),
    ("vec2", EXACT, "step(a, b)", "vec2:real vec2:real"),
    ("vec2", CLOSE, "mix(a, b, c)", "vec2:real vec2:real vec2:unit"),
    ("vec2", CLOSE, "smoothstep(-1.0, b, a)", "vec2:real float:large"),
    ("vec3", EXACT, "mix(a, b, c)", "vec3:real vec3:real bvec3:truth"),
    ("vec3", EXACT, "mix(a, b, bvec3(c))", "vec3:real vec3:real bool:truth"),
    ("vec4", EXACT, "vec4(modf(a, v), v)", "vec2:real"),
    ("vec4", EXACT, "vec4(frexp(a, i), i)", "vec2:wide"),
    ("vec2", CLOSE, "ldexp(a, b)", "vec2:real ivec2:exponent"),
    ("bvec4", EXACT, "bvec4(isnan(a), isinf(a))", "vec2:wild"),
    ("bvec2", EXACT, "bvec2(isnan(double(a)), isinf(double(a)))", "float:wild"),
    *[
        (result or kind, CLOSE, expression, f"{kind}:nonzero {kind}:real {kind}:unit")
        for kind in ("float", "vec3")
        for result, expression in (
            ("vec3", "vec3(length(a), distance(a, b), dot(a, b))"),
            (None, "normalize(a)"),
            (None, "reflect(a, b)"),
            (None, "faceforward(a, b, c)"),
            (None, "refract(c, c * 0.5, 1.3) + refract(c, -c, 0.6)"),
        )
    ],
    ("vec3", CLOSE, "cross(a, b)", "vec3:real vec3:real"),
    ("mat3x2", EXACT, "transpose(a)", "mat2x3:real"),
    ("mat2x3", CLOSE, "outerProduct(a, b)", "vec3:real vec2:real"),
    *[("float", CLOSE, "determinant(a)", f"mat{n}:unit") for n in (2, 3, 4)],
    *[(f"mat{n}", CLOSE, f"inverse(a + mat{n}(4.0))", f"mat{n}:unit") for n in (2, 3, 4)],
    ("mat3x2", CLOSE, "matrixCompMult(-a, a + 1.0) / b - a * 3.0", "mat3x2:real mat3x2:nonzero"),
    ("mat2", EXACT, "mat2(dmat2(a))", "mat2:real"),
    ("bool", EXACT, "mat2(a) == mat2(b)", "bvec4:truth bvec4:truth"),
    ("bool", EXACT, "bool[](a, b) == bool[](c, a)", "bool:truth bool:truth bool:truth"),
    ("bool", EXACT, "Pair(a, bvec2(b)) != Pair(c, bvec2(a))", "bool:truth bool:truth bool:truth"),
    ("vec4", EXACT, "(a.wx = a.xy, a)", "vec4:real"),
    *[
        ("ivec2", EXACT, f"ivec2({expression})", f"{kind} int:bit int:bit")
        for kind in ("uvec2:word", "ivec2:int")
        for expression in (
            "bitCount(a)",
            "findLSB(a)",
            "findMSB(a)",
            "bitfieldReverse(a)",
            "bitfieldExtract(a, b, c) ^ bitfieldExtract(a, 0, b * 2)",
            "bitfieldInsert(a, a.yx, b, c) ^ bitfieldInsert(a, ~a, 0, b * 2)",
        )
    ],
    ("uvec4", EXACT, "uvec4(uaddCarry(a, b, u), u)", "uvec2:word uvec2:word"),
    ("uvec4", EXACT, "uvec4(usubBorrow(a, b, u), u)", "uvec2:word uvec2:word"),
    ("uvec4", EXACT, "(umulExtended(a, b, u, a), uvec4(u, a))", "uvec2:word uvec2:word"),
    ("ivec4", EXACT, "(imulExtended(a, b, i, a), ivec4(i, a))", "ivec2:int ivec2:int"),
    *[("uint", EXACT, f"pack{n}norm4x8(a)", "vec4:real") for n in "US"],
    *[("uint", EXACT, f"pack{n}norm2x16(a)", "vec2:real") for n in "US"],
    *[("vec4", CLOSE, f"unpack{n}norm4x8(a)", "uint:word") for n in "US"],
    *[("vec2", CLOSE, f"unpack{n}norm2x16(a) * 1e3", "uint:word") for n in "US"],
    ("uint", EXACT, "packHalf2x16(a)", "vec2:wide"),
    ("uvec2", EXACT, "floatBitsToUint(unpackHalf2x16(a))", "uint:halves"),
    ("uvec2", EXACT, "unpackDouble2x32(-packDouble2x32(a))", "uvec2:halves"),
    ("ivec2", EXACT, "unpackInt2x32(packInt2x32(a) * 3)", "ivec2:int"),
    ("ivec4", EXACT, "ivec4(unpack8(a))", "int:int"),
    ("uint", EXACT, "pack32(u16vec2(a))", "uvec2:word"),
]
HEADER = """\
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_integer_dot_product : require
#include "expect.glsl"
"""


@pytest.fixture
def lower(build, tmp_path):
    def compile_lowered(source, suffix=".comp"):
        included = "\n#line 1000\n" + (FOLDER / "expect.glsl").read_text()
        before, include, after = source.partition('#include "expect.glsl"')
        if include:
            source = f"{before}{included}#line {before.count(chr(10)) + 1}\n{after}"
        path, module = tmp_path / f"whole{suffix}", tmp_path / "lowered.spv"
        path.write_text(source)
        done = run(build / "tests" / "lowered", path, module)
        assert done.returncode == 0, done.stderr
        validate(module, layout_rules(path))
        return module

    return compile_lowered


def size_of(kind):
    sizes = [int(digit) for digit in re.findall(r"\d", kind)] or [1]
    return sizes[0] * sizes[-1] if "mat" in kind else sizes[0]


def comparison(result, accuracy, expression, operands):
    """A shader that tries 400 choices of operands."""
    operands = [
        (name, *operand.split(":")) for name, operand in zip("abc", operands.split(), strict=False)
    ]
    parameters = ", ".join(f"{kind} {name}" for name, kind, _ in operands)
    body = f"({parameters}) {{ vec2 v; ivec2 i; uvec2 u; return {expression}; }}"
    draws = ""
    for name, kind, values in operands:
        values = VALUES[values].split()
        scalar = {"b": "bool", "i": "int", "u": "uint"}.get(kind[0], "float")
        draw = f"{name}s[pick() % {len(values)}u]"
        draws += f"{scalar} {name}s[] = {{{', '.join(values)}}};\n"
        draws += f"{kind} {name} = {kind}({', '.join([draw] * size_of(kind))});\n"
    arguments = ", ".join(name for name, _, _ in operands)
    columns = [f"[{i}]" for i in range(int(result[3]))] if "mat" in result else [""]
    near = " && ".join(f"distance(x{c}, y{c}) <= 1e-4 * (0.1 + length(y{c}))" for c in columns)
    return f"""{HEADER}
struct Pair {{ bool first; bvec2 second; }};
{result} lowered{body}
{result} native_form{body}
bool native_agree({result} x, {result} y) {{ return {"x == y" if accuracy == EXACT else near}; }}
uint state = hidden_zero;
uint pick() {{ state = state * 1664525u + 1013904223u; return state >> 16; }}
void run_checks() {{
    bool agree = true;
    for (int turn = 0; turn < 400; turn++) {{
        {draws}
        agree = agree && native_agree(lowered({arguments}), native_form({arguments}));
    }}
    EXPECT(agree);
}}
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[2]} {case[3]}")
def test_it_agrees_with_the_native_operation(lower, device, case):
    assert device.execute(lower(comparison(*case))) == (1, [])


def test_a_difference_is_noticed(lower, device):
    source = comparison("float", CLOSE, "sinh(a)", "float:real").replace("sinh", "cosh", 1)
    assert device.execute(lower(source))[1]


def test_only_the_native_function_keeps_its_operation(lower):
    listing = disassemble(lower(comparison("float", CLOSE, "sinh(a)", "float:real")))
    assert (listing.count(" Sinh "), listing.count(" Exp ")) == (1, 2)


def test_integer_dot_products(lower, device, tmp_path):
    shader = tmp_path / "dots.comp"
    shader.write_text(f"""{HEADER}
void run_checks() {{
    EXPECT(dotEXT(ivec3(hide(2), -3, 4), ivec3(5, 6, -7)) == -36);
    EXPECT(dotEXT(i8vec2(hide(-100), 100), u8vec2(200, 3)) == -19700);
    EXPECT(dotPacked4x8EXT(hide(0xff020304u), 0x02010101u) == 519u);
    EXPECT(dotPacked4x8EXT(hide(0xff020304), 0xfe010101u) == -245);
    EXPECT(dotPacked4x8AccSatEXT(hide(0x0202u), 0x0303u, 5u) == 17u);
    EXPECT(dotPacked4x8AccSatEXT(hide(0x0202u), 0x0303u, 0xfffffffau) == 0xffffffffu);
    EXPECT(dotAccSatEXT(ivec2(hide(2), 3), ivec2(4, 5), 0x7ffffff0) == 0x7fffffff);
    EXPECT(dotAccSatEXT(ivec2(hide(2), 3), ivec2(-4, -5), -0x7ffffff0) == int(0x80000000));
    EXPECT(dotAccSatEXT(ivec2(hide(2), 3), ivec2(-4, -5), 0x7ffffff0) == 0x7fffffd9);
}}
""")
    assert_expectations_hold(device, lower(shader.read_text()), shader)


def test_long_arrays_are_zeroed_by_loops(lower, device, tmp_path):
    shader = tmp_path / "zeroes.wgsl"
    shader.write_text("""
struct Rows { count: i32, rows: array<array<vec2i, 20>, 3> }
var<private> kept: Rows;
fn last(all: array<i32, 40>) -> i32 { return all[hide_i32(39)]; }
@compute @workgroup_size(1) fn main() {
    EXPECT(kept.rows[2][hide_i32(19)].y == 0);
    kept.count = 1;
    kept.rows[hide_i32(2)][19].y = 7;
    kept = Rows();
    EXPECT(kept.count == 0 && kept.rows[2][hide_i32(19)].y == 0);
    EXPECT(last(array<i32, 40>()) == 0);
    write_report();
}
""")
    module = lower(complete_wgsl(shader.read_text(), tmp_path).read_text(), ".wgsl")
    assert_expectations_hold(device, module, shader)
    assert not re.search(r"OpConstantNull %(Rows|_arr)", disassemble(module))


def test_a_projection_divides_the_coordinate_and_the_reference(lower):
    source = """#version 450
layout(binding = 0) uniform sampler2DShadow map;
layout(location = 0) in vec4 at;
layout(location = 0) out float lit;
void main() { lit = textureProj(map, at); }
"""
    listing = disassemble(lower(source, ".frag"))
    quotients = re.findall(r"(%\w+) = OpFDiv", listing)
    assert re.search(r"OpImageSampleDrefImplicitLod \S+ \S+ (.*)", listing)[1].split() == quotients


@shaders(FOLDER, [*STAGES, "wgsl"])
def test_shaders_that_check_themselves(lower, device, tmp_path, shader):
    source = shader.read_text()
    if "// options:" in source or "// validator:" in source or shader.stem == "expect":
        pytest.skip("it needs options, or is no shader")
    if shader.suffix == ".wgsl":
        source = complete_wgsl(source, tmp_path).read_text()
    assert_expectations_hold(device, lower(source, shader.suffix), shader)
