enable f16;

@group(0) @binding(1) var<storage, read_write> open: buffer;
var<workgroup> scratch: buffer<10>;

@compute @workgroup_size(1)
fn main() {
    *bufferView<f16>(&open, hide_u32(22)) = 1;
    EXPECT(*bufferView<u32>(&open, 20) == 0x3c000005);
    *bufferView<vec3h>(&open, hide_u32(24)) = vec3(1, -2, 1);
    EXPECT(all(*bufferView<vec2u>(&open, 24) == vec2(0xc0003c00, 0x3c00)));
    EXPECT(bufferView<array<f16>>(&open, 22)[hide_u32(2)] == -2);

    *bufferView<u32>(&scratch, 4) = hide_u32(0xc0003c00);
    *bufferView<f16>(&scratch, 8) = 3;
    EXPECT(*bufferView<f16>(&scratch, hide_u32(6)) + *bufferView<f16>(&scratch, 8) == 1);
    write_report();
}
