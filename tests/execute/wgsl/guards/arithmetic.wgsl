// Operands that a constant expression may not have are defined at run time.

@compute @workgroup_size(1)
fn main() {
    let zero = hide_i32(0);
    let smallest = hide_i32(-2147483648);
    let minus_one = hide_i32(-1);
    EXPECT(7 / zero == 7 && -7 / zero == -7 && 7u / u32(zero) == 7);
    EXPECT(7 % zero == 0 && 7u % u32(zero) == 0);
    EXPECT(smallest / minus_one == smallest && smallest % minus_one == 0);
    EXPECT(smallest / -1 == smallest && smallest % -1 == 0 && smallest / 2 == -1073741824);
    EXPECT(all(vec3(smallest, 9, 9) / vec3(minus_one, zero, minus_one) == vec3(smallest, 9, -9)));
    EXPECT(all(9 % vec2(zero, 4) == vec2(0, 1)) && all(vec2(8, 9) / zero == vec2(8, 9)));
    var compound = vec2(5, smallest);
    compound /= vec2(zero, minus_one);
    compound.x %= zero;
    EXPECT(all(compound == vec2(0, smallest)));

    let far = hide_u32(33);
    EXPECT(1 << far == 2 && 8u >> far == 4 && -8 >> far == -4 && 3 << (far - 1) == 3);
    EXPECT(all(vec2(1u) << vec2(far, 31) == vec2(2, 0x80000000)) && minus_one << 31 == smallest);

    let huge = hide_f32(1e20);
    EXPECT(i32(huge) == 2147483520 && i32(-huge) == smallest);
    EXPECT(u32(huge) == 4294967040 && u32(-huge) == 0 && u32(f32(minus_one)) == 0);
    EXPECT(all(vec2i(vec2(huge, -2.5)) == vec2(2147483520, -2)));

    EXPECT(extractBits(0xf0000000u, far - 5, far) == 15 && extractBits(minus_one, far, 1) == 0);
    EXPECT(insertBits(0u, 0xffu, far - 5, 8) == 0xf0000000 && insertBits(5u, 0u, far, far) == 5);
    let inverted = clamp(5, 9 + zero, 2);
    EXPECT(inverted == 2 || inverted == 5);
    write_report();
}
