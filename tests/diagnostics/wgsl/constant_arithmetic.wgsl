enable f16;

const LARGEST = 9223372036854775807;
const SMALLEST = -LARGEST - 1;

const wraps = 2147483647i + 1i;
const abstract_sum = LARGEST + 1; // error[evaluation]
const abstract_difference = SMALLEST - 1; // error[evaluation]
const abstract_product = 0x100000000 * 0x80000000; // error[evaluation]
const abstract_quotient = SMALLEST / -1; // error[evaluation]
const by_zero = 1 / 0; // error[evaluation]
const remainder_by_zero = 1u % 0u; // error[evaluation]
const by_zero_component = vec2(1, 1) / vec2(1, 0); // error[evaluation]
const overflowing_quotient = i32(-2147483648) / -1i; // error[evaluation]
const overflowing_remainder = i32(-2147483648) % -1i; // error[evaluation]
const float_by_zero = 1.0 / 0.0; // error[evaluation]
const float_remainder = 1f % 0f; // error[evaluation]
const f32_overflow = 3e38f * 2; // error[evaluation]
const f16_overflow = 65504h + 32h; // error[evaluation]
const abstract_overflow = 1e308 * 10; // error[evaluation]
const matrix_overflow = mat2x2f(2e38, 2e38, 2e38, 2e38) * vec2f(1, 1); // error[evaluation]
const shift_too_far = 1u << 32; // error[invalid-argument]
const right_shift_too_far = 1i >> 32; // error[invalid-argument]
const shift_into_sign = 1i << 31; // error[evaluation]
const shift_loses_bits = 2u << 31; // error[evaluation]
const abstract_shift = 1 << 63; // error[evaluation]
const negative_shift = 1 << -1; // error[evaluation]
const narrowed = f16(70000f); // error[evaluation]
const narrowed_integer = f16(70000); // error[evaluation]
const not_an_i32 = i32(2147483648); // error[evaluation]
const not_a_u32 = u32(-1); // error[evaluation]

const unevaluated = false && 1 / 0 == 0;
const evaluated = true && 1 / 0 == 0; // error[evaluation]
const not_short_circuit = false & (1 / 0 == 0); // error[evaluation]
const still_typed = false && 1; // error[type-mismatch]
const still_sized = false && array<i32, 1 - 1>()[0] == 0; // error[array-size]

// A constant operand is enough for these.
fn f(i: i32, v: vec2u, x: f32) {
    _ = x / 0;
    _ = i / 0; // error[evaluation]
    _ = v % vec2(1, 0); // error[evaluation]
    _ = i << 32; // error[invalid-argument]
    _ = v >> vec2(1, 32); // error[invalid-argument]
    var target_value = i;
    target_value /= 0; // error[evaluation]
    target_value <<= 32; // error[invalid-argument]
}
