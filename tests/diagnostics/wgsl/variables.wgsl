struct Counter { n: atomic<u32> }
override count = 2;
var<private> run_time = 1;

var no_space: i32; // error[invalid-qualifier]
var<private> no_type; // error[syntax]
var<function> function_space: i32; // error[invalid-qualifier]
var<private, read_write> with_access: i32; // error[invalid-qualifier]
var<private> from_variable = run_time; // error[not-constant]
var<private> private_atomic: Counter; // error[invalid-type]
var<private> private_open: array<i32>; // error[invalid-type]
var<private> private_overridden: array<i32, count>; // error[invalid-type]
var<private> private_sampler: sampler; // error[invalid-type]
var<private> private_pointer: ptr<private, i32>; // error[invalid-type]
var<workgroup> initialized = 1; // error[invalid-initializer]
var<workgroup> shared_open: array<i32>; // error[invalid-type]
@group(0) @binding(0) var<uniform> uniform_bool: bool; // error[invalid-type]
@group(0) @binding(1) var<uniform> uniform_open: array<vec4f>; // error[invalid-type]
@group(0) @binding(2) var<uniform> uniform_atomic: Counter; // error[invalid-type]
@group(0) @binding(3) var<uniform, read> uniform_access: i32; // error[invalid-qualifier]
@group(0) @binding(4) var<storage> read_only_atomic: Counter; // error[invalid-type]
@group(0) @binding(5) var<storage, write> write_only: i32; // error[invalid-qualifier]
@group(0) @binding(6) var<storage> stored_bools: array<vec2<bool>, 2>; // error[invalid-type]
@group(0) @binding(7) var<storage> stored_initialized = 1; // error[invalid-initializer]
@group(0) @binding(8) var<storage> stored_overridden: array<i32, count>; // error[invalid-type]
@group(0) @binding(9) var<uniform> uniform_texture: texture_2d<f32>; // error[invalid-type]
@group(0) var<uniform> no_binding: i32; // error[missing-layout]
@binding(0) var no_group: sampler; // error[missing-layout]
@binding(10) var<private> bound_private: i32; // error[invalid-attribute]
@group(-1) @binding(0) var negative_group: sampler; // error[invalid-attribute]
@group(0) @binding(1.0) var float_binding: sampler; // error[invalid-attribute]
@group(0) @binding(count) var overridden_binding: sampler; // error[not-constant]
@group(0) @group(0) @binding(11) var repeated: sampler; // error[invalid-attribute]

@group(1) @binding(0) var picture: texture_2d<f32>;

fn locals() {
    var<private> a: i32; // error[invalid-qualifier]
    var<workgroup> b: i32; // error[invalid-qualifier]
    var<function, read_write> c: i32; // error[invalid-qualifier]
    var d: atomic<i32>; // error[invalid-type]
    var e: array<i32, count>; // error[invalid-type]
    var g = &run_time; // error[invalid-type]
    var h = picture; // error[invalid-type]
    var i = locals_return_nothing(); // error[type-mismatch]
}

fn locals_return_nothing() {}
