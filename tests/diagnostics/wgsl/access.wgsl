struct S { x: i32 }
@group(0) @binding(0) var<storage> open: array<i32>;

fn f(x: f32, v: vec3f, m: mat2x3f, s: S, a: array<i32, 2>) {
    _ = v.w; // error[invalid-swizzle]
    _ = v.xg; // error[invalid-swizzle]
    _ = v.xxxxx; // error[invalid-swizzle]
    _ = v.st; // error[invalid-swizzle]
    _ = x.x; // error[no-such-member]
    _ = m.x; // error[no-such-member]
    _ = s.y; // error[no-such-member]
    _ = a.length; // error[no-such-member]
    _ = modf(x).exp; // error[no-such-member]
    _ = v[3]; // error[invalid-index]
    _ = v[-1]; // error[invalid-index]
    _ = m[2]; // error[invalid-index]
    _ = a[2u]; // error[invalid-index]
    _ = open[1000000];
    _ = open[-1]; // error[invalid-index]
    _ = a[0.0]; // error[invalid-index]
    _ = a[true]; // error[invalid-index]
    _ = a[vec2(0)]; // error[invalid-index]
    _ = x[0]; // error[invalid-index]
    _ = s[0]; // error[invalid-index]
}
