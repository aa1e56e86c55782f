enable f16;

const a = sqrt(-1.0); // error[evaluation]
const b = inverseSqrt(0f); // error[evaluation]
const c = log(0.0); // error[evaluation]
const d = log2(-1h); // error[evaluation]
const e = acos(1.5); // error[evaluation]
const g = asin(vec2(0, -2)); // error[evaluation]
const h = acosh(0.5); // error[evaluation]
const i = atanh(1.0); // error[evaluation]
const j = exp(89f); // error[evaluation]
const k = exp2(16h); // error[evaluation]
const l = cosh(1000.0); // error[evaluation]
const m = pow(10f, 39f); // error[evaluation]
const n = normalize(vec2(0.0)); // error[evaluation]
const o = ldexp(1f, 129); // error[invalid-argument]
const p = quantizeToF16(70000f); // error[evaluation]
const q = pack2x16float(vec2(70000, 0)); // error[evaluation]
const r = unpack2x16float(0x7c00u); // error[evaluation]
const s = bitcast<f32>(0x7f800000u); // error[evaluation]
const t = bitcast<vec2h>(0x7e00u); // error[evaluation]
const u = dot(vec2(0x7fffffffffffffff, 1), vec2(1, 1)); // error[evaluation]
const v = fma(3e38f, 2f, 0f); // error[evaluation]
const w = determinant(mat2x2f(3e38, 0, 0, 3e38)); // error[evaluation]
const y = degrees(60000h); // error[evaluation]
const z = distance(vec2h(60000), vec2h(-60000)); // error[evaluation]

// Some arguments are checked even when the others are not constant.
fn f(x: f32, bits: u32) {
    _ = smoothstep(1, 0, x);
    _ = smoothstep(1, 1, x); // error[invalid-argument]
    _ = clamp(x, 2, 1); // error[invalid-argument]
    _ = clamp(vec2(bits), vec2(0, 2), vec2(1, 1)); // error[invalid-argument]
    _ = extractBits(bits, 16, 16);
    _ = extractBits(bits, 16, 17); // error[invalid-argument]
    _ = insertBits(bits, bits, 33, 0); // error[invalid-argument]
    _ = insertBits(bits, bits, 0xffffffff, 2); // error[invalid-argument]
    _ = ldexp(x, 128);
    _ = ldexp(x, 129); // error[invalid-argument]
    _ = ldexp(f16(x), 17); // error[invalid-argument]
}
