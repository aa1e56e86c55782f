// Literals that have a literal's form, but no value of their type.

const largest_i32 = 2147483647i;
const past_i32 = 2147483648i; // error[invalid-literal]
const negated_past_i32 = -2147483648i; // error[invalid-literal]
const largest_u32 = 0xffffffffu;
const past_u32 = 4294967296u; // error[invalid-literal]
const largest_abstract = 9223372036854775807;
const past_abstract = 9223372036854775808; // error[invalid-literal]
const past_abstract_in_hex = 0x8000000000000000; // error[invalid-literal]
const largest_f32 = 0x1.fffffep127f;
const past_f32 = 3.5e38f; // error[invalid-literal]
const past_f32_in_hex = 0x1p128f; // error[invalid-literal]
const inexact_hex = 0x1.00000001p0f; // error[invalid-literal]
const past_abstract_float = 1e309; // error[invalid-literal]
