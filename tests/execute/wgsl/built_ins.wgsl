@compute @workgroup_size(1)
fn main() {
    EXPECT(abs(hide_i32(-2147483648)) == -2147483648 && abs(hide_u32(0xffffffff)) == 0xffffffff);
    EXPECT(sign(hide_i32(-5)) == -1 && sign(hide_f32(0)) == 0 && saturate(hide_f32(1.5)) == 1);
    EXPECT(round(hide_f32(2.5)) == 2 && round(hide_f32(-3.5)) == -4 && trunc(hide_f32(-1.5)) == -1);
    EXPECT(fract(hide_f32(-1.25)) == 0.75 && modf(hide_f32(-1.25)).fract == -0.25);
    EXPECT(frexp(hide_f32(12)).fract == 0.75 && frexp(vec2(hide_f32(12), 1)).exp.x == 4);
    EXPECT(ldexp(hide_f32(0.75), 4) == 12 && step(hide_f32(1), 1) == 1 && fma(hide_f32(2), 3, 4) == 10);
    EXPECT(all(mix(vec2(0, 4), vec2(4, 8), hide_f32(0.25)) == vec2(1, 5)));
    EXPECT(near(smoothstep(0, 4, hide_f32(1)), 0.15625) && near(smoothstep(4, 0, hide_f32(1)), 0.84375));
    EXPECT(near(atan2(hide_f32(1), -1), radians(135)) && near(pow(hide_f32(2), 0.5), sqrt(2)));
    EXPECT(near(length(hide_f32(-2)), 2) && near(normalize(vec2(hide_f32(3), 4)).y, 0.8));
    EXPECT(cross(vec3(hide_f32(1), 0, 0), vec3(0, 1, 0)).z == 1);
    EXPECT(near(determinant(mat2x2(hide_f32(1), 2, 3, 4)), -2));
    EXPECT(dot(vec3(hide_i32(-1), 2, 3), vec3(4, 5, 6)) == 24 && dot(vec2(hide_u32(2)), vec2(3)) == 12);
    EXPECT(select(1, 2, hide_bool(true)) == 2 && select(vec2(1), vec2(2), hide_bool(false)).y == 1);
    EXPECT(any(hide_bool(true)) && !all(vec2(hide_bool(false), true)));
    EXPECT(quantizeToF16(hide_f32(1 + 0x1p-20)) < 1.001 && quantizeToF16(hide_f32(0.5)) == 0.5);

    EXPECT(countLeadingZeros(hide_u32(0)) == 32 && countLeadingZeros(hide_i32(-1)) == 0);
    EXPECT(countTrailingZeros(hide_i32(0)) == 32 && countTrailingZeros(hide_u32(24)) == 3);
    EXPECT(firstLeadingBit(hide_i32(-1)) == -1 && firstLeadingBit(hide_i32(-8)) == 2);
    EXPECT(firstLeadingBit(hide_u32(0)) == 0xffffffff && firstTrailingBit(hide_u32(24)) == 3);
    EXPECT(countOneBits(hide_i32(-1)) == 32 && reverseBits(hide_u32(1)) == 0x80000000);
    EXPECT(extractBits(hide_i32(0xf0), 4, 4) == -1 && extractBits(hide_u32(0xf0), 4, 4) == 15);
    EXPECT(insertBits(hide_u32(0xffff), 0, 4, 8) == 0xf00f);

    EXPECT(dot4U8Packed(hide_u32(0xff020304), 0x01010101) == 264);
    EXPECT(dot4I8Packed(hide_u32(0xff020304), 0x01010101) == 8);
    EXPECT(pack4xI8(vec4(hide_i32(-1), 2, 300, 4)) == 0x042c02ff);
    EXPECT(pack4xI8Clamp(vec4(hide_i32(-200), 2, 300, 4)) == 0x047f0280);
    EXPECT(pack4xU8(vec4(hide_u32(257), 2, 3, 4)) == 0x04030201);
    EXPECT(pack4xU8Clamp(vec4(hide_u32(257), 2, 3, 4)) == 0x040302ff);
    EXPECT(all(unpack4xI8(hide_u32(0x047f02ff)) == vec4(-1, 2, 127, 4)));
    EXPECT(all(unpack4xU8(hide_u32(0x047f02ff)) == vec4(255, 2, 127, 4)));
    EXPECT(pack4x8unorm(vec4(hide_f32(2), 0, 1, -1)) == 0x00ff00ff);
    EXPECT(pack2x16snorm(vec2(hide_f32(-1), 1)) == 0x7fff8001);
    const_assert pack4x8snorm(vec4(-0.5)) == 0xc1c1c1c1; // halves round up
    EXPECT(unpack4x8snorm(hide_u32(0x80)).x == -1 && unpack2x16float(hide_u32(0xc0000000)).y == -2);
    write_report();
}
