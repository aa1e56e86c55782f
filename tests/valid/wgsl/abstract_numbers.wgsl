const LARGE = 1 << 40;
const_assert LARGE / (1 << 38) == 4;
const_assert -9223372036854775807 - 1 < 0;
const_assert 7 / 2 == 3 && 7 / 2.0 == 3.5 && -7 % 3 == -1 && -7.5 % 2 == -1.5;
const_assert -8 >> 1 == -4 && ~0 == -1;
const_assert 1e300 / 1e299 > 9.99;
const_assert 0.1 + 0.2 != 0.3 && 16777217.0 != 16777216.0;
const_assert 16777217.0 == 16777216f || 16777217.0 == 16777218f;
const_assert u32(4000000000) == 4000000000u && i32(4000000000u) == -294967296;
const_assert i32(-3.9) == -3 && u32(-1.0) == 0 && i32(1e20f) == 2147483520;
const_assert -1 * i32(-2147483648) == i32(-2147483648);
const_assert 0u - 1u == 0xffffffff;
const_assert bitcast<u32>(0xffffffff) == 0xffffffffu && bitcast<u32>(1.0) == 0x3f800000;
const_assert all(vec3(1, 2.5, 3) * 2 == vec3(2, 5, 6));
const_assert all(mat2x2(1, 2, 3, 4) * vec2(1, 1) == vec2(4, 6));
const_assert array(1, 2.5)[0] / 2 == 0.5;
const_assert modf(-1.25).fract == -0.25 && frexp(1e300).exp == 997;
const_assert ldexp(1.0, 1000) > 1e300 && abs(-LARGE) == LARGE && max(LARGE, 1) == LARGE;
const_assert sqrt(4) == 2 && abs(sin(1e-300) / 1e-300 - 1) < 1e-9;
const_assert pack4x8snorm(vec4(-0.5)) == 0xc1c1c1c1; // halves round up

const TABLE = array(vec2(1, 2), vec2(3, 4));

@fragment
fn main(@builtin(sample_index) i: u32) -> @location(0) vec4f {
    let as_floats: array<vec2f, 2> = TABLE;
    let as_integers: vec2i = TABLE[i];
    _ = LARGE; // stays abstract
    _ = 1e300;
    let zero: vec2u = vec2();
    let shifted: i32 = 1 << i;
    var parts = modf(1.5f);
    parts = modf(2.5);
    return vec4(as_floats[i], parts.fract, select(1, 2.5, i > 0));
}
