// A view never reaches past the bytes that its buffer is declared to have.

@group(0) @binding(1) var<storage, read_write> fixed: buffer<64>;
@group(0) @binding(2) var<storage, read_write> words: array<u32>;

@compute @workgroup_size(1)
fn main() {
    let past = hide_u32(64);
    let wraps = hide_u32(0xfffffff0);
    EXPECT(*bufferView<u32>(&fixed, past) < 16 && bufferView<array<u32, 8>>(&fixed, past - 4)[7] < 16);
    EXPECT(bufferView<array<u32>>(&fixed, 32)[past] < 16);

    *bufferView<vec4u>(&fixed, past) = vec4(999);
    *bufferView<array<u32, 8>>(&fixed, past - 16) = array<u32, 8>();
    bufferView<array<u32>>(&fixed, past + 4)[1] = 999;
    bufferArrayView<array<u32>>(&fixed, 48, past)[6] = 999;
    bufferArrayView<array<u32>>(&fixed, 32, wraps)[9] = 999;
    storageBarrier();
    var changed = 0;
    for (var i = 16u; i < 256; i++) {
        changed += i32(words[i] != i);
    }
    EXPECT(changed == 0);
    write_report();
}
