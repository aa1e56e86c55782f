// Word N of the buffer holds N.

struct Record { id: u32, place: vec3u, turn: mat2x2f }
struct Tail { head: vec2u, items: array<vec2u> }

@group(0) @binding(1) var<storage, read_write> open: buffer;
@group(0) @binding(2) var<storage> fixed: buffer<256>;
@group(0) @binding(3) var<uniform> settings: buffer<128>;
var<workgroup> scratch: buffer<64>;

fn length_of(p: ptr<storage, buffer>) -> u32 { return bufferLength(p); }
fn length_of_part(p: ptr<storage, buffer<64>>) -> u32 { return length_of(p); }
fn words_in(p: ptr<storage, buffer>) -> u32 { return arrayLength(bufferView<array<u32>>(p, 8)); }
fn words_in_part(p: ptr<storage, buffer<64>>) -> u32 { return words_in(p); }
fn last(p: ptr<storage, array<vec2u>, read_write>) -> vec2u { return p[arrayLength(p) - 1]; }
fn rename(p: ptr<workgroup, Record>) { p.id = 77; }

@compute @workgroup_size(1)
fn main() {
    EXPECT(bufferLength(&open) == 1024 && bufferLength(&fixed) == 256 && bufferLength(&scratch) == 64);
    EXPECT(length_of(&fixed) == 256 && length_of_part(&fixed) == 64);
    EXPECT(words_in(&fixed) == 62 && words_in_part(&fixed) == 14);

    EXPECT(*bufferView<u32>(&open, hide_u32(40)) == 10 && *bufferView<i32>(&fixed, hide_i32(8)) == 2);
    EXPECT(all(*bufferView<vec3u>(&settings, hide_u32(32)) == vec3(8, 9, 10)));
    EXPECT(bufferView<array<u32>>(&settings, 4)[hide_u32(5)] == 6);
    let found = *bufferView<Record>(&fixed, hide_u32(16));
    EXPECT(found.id == 4 && found.place.z == 10 && bitcast<u32>(found.turn[1].x) == 14);

    let tail = bufferView<Tail>(&open, hide_u32(1000));
    EXPECT(tail.head.x == 250 && arrayLength(&tail.items) == 2 && last(&tail.items).y == 255);
    let part = bufferArrayView<Tail>(&open, hide_u32(16), hide_u32(32));
    EXPECT(arrayLength(&part.items) == 3 && last(&part.items).x == 10);

    // At run time an offset is rounded down to the alignment, and a size to whole elements.
    let odd = hide_u32(23);
    EXPECT(bufferView<vec4u>(&open, odd).x == 4);
    EXPECT(arrayLength(bufferArrayView<array<vec2u>>(&open, 0, odd)) == 2);

    *bufferView<Record>(&open, hide_u32(512)) = Record(1, vec3(2, 3, 4), mat2x2(1, 2, 3, 4));
    bufferView<Record>(&open, 512).place[hide_u32(1)] += 30;
    let words = bufferView<array<u32>>(&open, 512);
    EXPECT(words[0] == 1 && words[5] == 33 && words[10] == bitcast<u32>(3f));
    EXPECT(words[1] == 129 && words[7] == 135); // padding

    *bufferView<vec2f>(&scratch, hide_u32(32)) = vec2(1, 2);
    rename(bufferView<Record>(&scratch, 16));
    EXPECT(*bufferView<u32>(&scratch, 36) == bitcast<u32>(2f) && *bufferView<i32>(&scratch, 16) == 77);
    write_report();
}
