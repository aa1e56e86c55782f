var<private> global: i32;
@group(0) @binding(0) var<storage, read_write> stored: i32;
@group(0) @binding(1) var picture: texture_2d<f32>;

fn local(p: ptr<function, i32>) {}
fn reads(p: ptr<storage, i32>) {}
fn writes_read_only(p: ptr<storage, i32>) { *p = 1; } // error[not-writable]
fn writes_uniform(p: ptr<uniform, vec2f>) { p.x = 1; } // error[not-writable]

fn f(parameter: i32) {
    var v: vec2i;
    var i: i32;
    let value = 1;
    let p = &i;
    _ = &value; // error[invalid-operands]
    _ = &parameter; // error[invalid-operands]
    _ = &1; // error[invalid-operands]
    _ = &p; // error[invalid-operands]
    _ = &v.x; // error[invalid-operands]
    _ = &v[0]; // error[invalid-operands]
    _ = &v.xy; // error[invalid-operands]
    _ = &picture; // error[invalid-operands]
    _ = *i; // error[invalid-operands]
    _ = p + 1; // error[invalid-operands]
    _ = p == p; // error[invalid-operands]
    _ = select(p, p, true); // error[no-overload]
    p = &i; // error[not-writable]
    i = p; // error[type-mismatch]
    local(i); // error[type-mismatch]
    local(&global); // error[type-mismatch]
    reads(&stored); // error[type-mismatch]
    let mistyped: ptr<function, u32> = &i; // error[type-mismatch]
}
