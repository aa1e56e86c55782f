struct Listed { items: array<f32, 2> }

var<immediate> first: vec4f;
var<immediate> initialized = 1; // error[invalid-initializer]
var<immediate> boolean: bool; // error[invalid-type]
var<immediate> list: array<f32, 2>; // error[invalid-type]
var<immediate> listed: Listed; // error[invalid-type]
var<immediate> counter: atomic<u32>; // error[invalid-type]
var<immediate> bytes: buffer<16>; // error[invalid-type]
var<immediate, read> with_access: u32; // error[invalid-qualifier]
@binding(0) var<immediate> bound: u32; // error[invalid-attribute]

fn writes() { first.x = 1; } // error[not-writable]
fn writes_through(p: ptr<immediate, u32>) { *p = 1; } // error[not-writable]
fn declares() { var<immediate> local: u32; } // error[invalid-qualifier]

var<immediate> second: u32; fn reads_second() -> u32 { return second; } @fragment fn uses_both() { _ = first; _ = reads_second(); } // error[overlap]
