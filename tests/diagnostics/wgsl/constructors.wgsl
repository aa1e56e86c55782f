struct S { x: i32, y: f32 }
struct Counter { n: atomic<u32> }
override count = 2;

fn f(i: i32, x: f32) {
    _ = i32(1, 2); // error[invalid-constructor]
    _ = f32(vec2f()); // error[invalid-constructor]
    _ = vec3f(x, x); // error[invalid-constructor]
    _ = vec2f(x, x, x); // error[invalid-constructor]
    _ = vec2f(vec3f()); // error[invalid-constructor]
    _ = vec2f(vec2(i));
    _ = vec2f(i); // error[invalid-constructor]
    _ = vec2f(i, i); // error[invalid-constructor]
    _ = vec2(i, x); // error[invalid-constructor]
    _ = vec3i(vec2f(), 1); // error[invalid-constructor]
    _ = vec4f(mat2x2f()); // error[invalid-constructor]
    _ = mat2x2f(x); // error[invalid-constructor]
    _ = mat2x2f(vec2f(), x, x); // error[invalid-constructor]
    _ = mat2x2f(mat3x3f()); // error[invalid-constructor]
    _ = mat2x2(i, i, i, i); // error[invalid-constructor]
    _ = mat2x2(); // error[invalid-constructor]
    _ = array(); // error[invalid-constructor]
    _ = array(i, x); // error[invalid-constructor]
    _ = array<i32, 2>(1); // error[invalid-constructor]
    _ = array<i32, 2>(1, 2.0); // error[type-mismatch]
    _ = array<i32>(1); // error[invalid-constructor]
    _ = array<i32, count>(); // error[invalid-constructor]
    _ = S(1); // error[invalid-constructor]
    _ = S(x, x); // error[type-mismatch]
    _ = Counter(); // error[invalid-constructor]
    _ = atomic<i32>(); // error[invalid-constructor]
    _ = sampler(); // error[invalid-constructor]
    _ = ptr<function, i32>(); // error[invalid-constructor]
    S(); // error[unused-result]
}
