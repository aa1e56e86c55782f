// A store leaves padding as it was. Word N of the buffer starts as N.

struct Gapped { a: u32, b: vec2u, @size(8) c: u32 }
struct Whole { gapped: array<Gapped, 2>, threes: array<vec3u, 2>, tall: mat2x3f, three: vec3u }

@group(0) @binding(1) var<storage, read_write> whole: array<Whole, 2>;
@group(0) @binding(2) var<storage, read_write> words: array<u32>;

fn kept_words(start: u32) -> u32 {
    var mask = 0u;
    for (var i = 0u; i < 32; i++) {
        mask |= u32(words[start + i] == start + i) << i;
    }
    return mask;
}

fn clear(p: ptr<storage, Gapped, read_write>) { *p = Gapped(); }

@compute @workgroup_size(1)
fn main() {
    const PADDING = (1 << 1) | (1 << 5) | (1 << 7) | (1 << 11) | 0x88888000;
    whole[hide_u32(1)] = Whole();
    storageBarrier();
    EXPECT(kept_words(32) == PADDING);

    clear(&whole[0].gapped[0]);
    whole[0].gapped[hide_u32(1)] = whole[1].gapped[0];
    whole[0].threes = array<vec3u, 2>();
    whole[0].tall = mat2x3f();
    whole[0].three = vec3u();
    storageBarrier();
    EXPECT(kept_words(0) == (PADDING | 1)); // word 0 held 0 already
    write_report();
}
