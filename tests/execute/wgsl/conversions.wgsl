enable f16;

struct Pair { first: i32, second: vec2f }

@compute @workgroup_size(1)
fn main() {
    EXPECT(u32(hide_i32(-1)) == 0xffffffff && i32(hide_u32(0x80000000)) == -2147483648);
    EXPECT(i32(hide_f32(-3.9)) == -3 && u32(hide_f32(3.9)) == 3);
    EXPECT(f32(hide_u32(0x80000000)) == 2147483648.0 && f32(hide_i32(-2)) == -2);
    EXPECT(bool(hide_i32(-1)) && !bool(hide_f32(-0.0)) && f32(hide_bool(true)) == 1);
    EXPECT(all(vec2<bool>(vec2(hide_u32(0), 2)) == vec2(false, true)));
    EXPECT(bitcast<u32>(hide_f32(1)) == 0x3f800000 && bitcast<f32>(hide_i32(0x40000000)) == 2);
    EXPECT(all(bitcast<vec2h>(hide_u32(0xc0003c00)) == vec2(1, -2)));
    EXPECT(bitcast<vec2u>(vec4(0, 0, f16(hide_f32(1)), 0)).y == 0x3c00);
    EXPECT(f32(f16(hide_f32(1.5)) * 3h) == 4.5 && i32(f16(hide_i32(-300))) == -300);
    EXPECT(f32(mat2x2h(mat2x2(hide_f32(1), 2, 3, 4))[1][0]) == 3);
    EXPECT(all(vec4(hide_i32(1), vec2(2, 3), 4) == vec4(1, 2, 3, 4)));
    EXPECT(Pair(hide_i32(1), vec2(2)).second.y == 2 && array<Pair, 2>()[hide_i32(1)].first == 0);

    // What is abstract is computed in 64 bits, and rounded once.
    EXPECT(hide_f32(1) * (16777217.0 - 16777216.0) == 1 && hide_i32(1) * ((1 << 40) >> 39) == 2);
    EXPECT(array(1, 2.5, 3)[hide_u32(1)] == 2.5);
    write_report();
}
