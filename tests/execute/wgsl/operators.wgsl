@compute @workgroup_size(1)
fn main() {
    EXPECT(hide_i32(2) + 3 * 4 - 6 / 2 == 11);
    EXPECT(hide_i32(10) - 3 - 2 == 5 && hide_i32(100) / 10 / 5 == 2);
    EXPECT(hide_i32(2147483647) + 1 == -2147483648 && hide_u32(0) - 1 == 0xffffffff);
    EXPECT(hide_i32(65536) * 65536 == 0 && -hide_i32(-2147483648) == -2147483648);
    EXPECT(hide_i32(-7) / 2 == -3 && hide_i32(7) / -2 == -3 && hide_u32(0xffffffff) / 2 == 0x7fffffff);
    EXPECT(hide_i32(-7) % 3 == -1 && hide_i32(7) % hide_i32(-3) == 1 && -7 % hide_i32(-3) == -1);
    EXPECT(hide_f32(-7.5) % 2 == -1.5 && hide_f32(7.5) % -2 == 1.5);
    EXPECT(hide_i32(-8) >> 1 == -4 && hide_u32(0x80000000) >> 31 == 1 && 1 << hide_u32(4) == 16);
    EXPECT((hide_u32(12) & 10) == 8 && (hide_u32(12) | 10) == 14 && (hide_u32(12) ^ 10) == 6);
    EXPECT(~hide_i32(5) == -6 && hide_i32(-1) < 0 && hide_u32(0xffffffff) > 0);
    EXPECT((hide_bool(true) & !false) && (hide_bool(false) | true) && hide_bool(true) != false);

    EXPECT(all(10 - vec3(hide_i32(1), 2, 3) == vec3(9, 8, 7)));
    EXPECT(all(12 / vec2(hide_f32(3), 4) + 1 == vec2(5, 4)));
    EXPECT(all(vec2(hide_i32(-7), 7) % 4 == vec2(-3, 3)));
    EXPECT(all((vec2(hide_u32(1), 5) < vec2(2)) == vec2(true, false)));
    EXPECT(all(vec4(hide_i32(1), 2, 3, 4).wzy.bg == vec2(2, 3)));

    let m = mat2x3(hide_f32(1), 2, 3, 4, 5, 6);
    EXPECT(all(m * vec2(1, 10) == vec3(41, 52, 63)) && all(vec3(1, 10, 100) * m == vec2(321, 654)));
    EXPECT(all((transpose(m) * m)[1] == vec2(32, 77)) && (m + m - 3 * m)[1].y == -5);

    var v = vec2(hide_f32(1), 2);
    v *= mat2x2(0, 1, 2, 0);
    v[hide_i32(1)] += 5;
    v /= 2;
    EXPECT(all(v == vec2(1, 3.5)));
    var n = hide_u32(5);
    n <<= 2;
    n |= 3;
    n %= 16;
    n--;
    EXPECT(n == 6);
    write_report();
}
