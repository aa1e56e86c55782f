const fixed = 1;
override tunable = 1;
@group(0) @binding(0) var<uniform> settings: vec4f;
@group(0) @binding(1) var<storage> input: array<i32>;
@group(0) @binding(2) var<storage, read_write> output: array<i32>;
@group(0) @binding(3) var linear: sampler;
var<workgroup> counter: atomic<i32>;

fn f(parameter: i32) {
    let value = vec2(1);
    var i: i32;
    var x: f32;
    var v: vec2i;
    fixed = 2; // error[not-writable]
    tunable = 2; // error[not-writable]
    parameter = 2; // error[not-writable]
    value.x = 2; // error[not-writable]
    settings.x = 2; // error[not-writable]
    input[0] = 2; // error[not-writable]
    input[0]++; // error[not-writable]
    output = array(1); // error[not-writable]
    linear = linear; // error[not-writable]
    counter = 1; // error[not-writable]
    counter++; // error[not-writable]
    v.xx = v; // error[not-writable]
    i = 1u; // error[type-mismatch]
    i += 1.5; // error[invalid-operands]
    v *= i;
    i *= v; // error[type-mismatch]
    x &= 1; // error[invalid-operands]
    x++; // error[invalid-operands]
    v--; // error[invalid-operands]
}
