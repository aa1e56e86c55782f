// Only abstract values convert by themselves, and only to a type that holds them.

struct A { x: i32 }
struct B { x: i32 }

fn f(i: i32, u: u32, x: f32) {
    let from_abstract: vec2f = vec2(1, 2);
    let counted_either_way: array<i32, 2u> = array<i32, 2i>();
    let a: u32 = i; // error[type-mismatch]
    let b: f32 = i; // error[type-mismatch]
    let c: i32 = 1.0; // error[type-mismatch]
    let d: bool = 1; // error[type-mismatch]
    let e: u32 = -1; // error[evaluation]
    let g = 2147483648; // error[evaluation]
    let h: f32 = 1e39; // error[evaluation]
    let j: vec2u = vec2(1, -1); // error[evaluation]
    let k: array<u32, 2> = array(1, -1); // error[evaluation]
    let l: array<i32, 3> = array(1, 2); // error[type-mismatch]
    let m: vec2f = 1.0; // error[type-mismatch]
    let n: A = B(); // error[type-mismatch]
    let concrete = 1;
    let o: u32 = concrete; // error[type-mismatch]
    _ = u + -1; // error[evaluation]
    _ = array(1, 0x100000000)[i]; // error[evaluation]
    _ = (1 << u) + u; // error[invalid-operands]
}
