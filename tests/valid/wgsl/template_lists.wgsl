const_assert array<i32, 1 << 1>(1, 2)[1] == 2;
const_assert array<i32, (4 >> 1)>(1, 2)[1] == 2;
const_assert array<i32, select(1, 2, 2 > 1)>(1, 2)[1] == 2;
const_assert array<i32, i32(1 <= 2)>(7)[0] == 7;

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) i: u32) {
    var a: array<vec2<u32>, 1>= array<vec2<u32>, 1>();
    let p: ptr<function, vec2<u32>>= &a[0];
    var b: vec2<u32>=vec2<u32>(i);
    let c = i < b.x || i > b.y;
    let d = (i < 1) == (i > 1);
    let e = i<b[u32(i>1)];
    let f = i<<1>i;
    b.x>>=1;
    let g = 1--1;
    let h = b&*&b;
}
