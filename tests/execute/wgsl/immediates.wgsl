// Word N of the immediate data holds N, from word 2 on.

struct Inner { a: u32, b: vec2u }
struct Pushed { @size(8) skipped: u32, early: u32, three: vec3u, packed: i32, inner: Inner, turn: mat2x2f }

var<immediate> pushed: Pushed;

@compute @workgroup_size(1)
fn main() {
    EXPECT(pushed.early == 2 && pushed.three[hide_u32(2)] == 6 && pushed.packed == 7);
    EXPECT(pushed.inner.b.y == 11 && bitcast<u32>(pushed.turn[hide_u32(1)].x) == 14);
    let copy = pushed;
    EXPECT(copy.inner.a == 8);
    write_report();
}
