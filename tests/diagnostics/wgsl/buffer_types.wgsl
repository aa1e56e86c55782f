override size = 16;

alias Empty = buffer<0>; // error[array-size]
alias Negative = buffer<-4>; // error[array-size]
alias HalfWord = buffer<6>; // error[array-size]
alias Fractional = buffer<4.0>; // error[array-size]
alias Typed = buffer<u32>; // error[misused-name]
alias Elements = array<buffer<4>, 2>; // error[invalid-type]
struct Member { bytes: buffer<4> } // error[invalid-type]

var<private> in_private: buffer<4>; // error[invalid-type]
var<workgroup> open_in_workgroup: buffer; // error[invalid-type]
@group(0) @binding(0) var<uniform> open_in_uniform: buffer; // error[invalid-type]
@group(0) @binding(1) var<storage> overridden_in_storage: buffer<size>; // error[invalid-type]
fn in_function() { var bytes: buffer<4>; } // error[invalid-type]
fn by_value(bytes: buffer<4>) {} // error[invalid-type]

var<workgroup> small: buffer<16>;
@group(0) @binding(2) var<storage> open: buffer;
fn takes_large(p: ptr<workgroup, buffer<32>>) {}
fn takes_sized(p: ptr<storage, buffer<4>>) {}

fn f() {
    let copy = small; // error[not-readable]
    _ = small; // error[not-readable]
    _ = buffer<4>(); // error[invalid-constructor]
    _ = small[0]; // error[invalid-index]
    small = 0; // error[not-writable]
    takes_large(&small); // error[type-mismatch]
    takes_sized(&open); // error[type-mismatch]
    let shrunk: ptr<workgroup, buffer<8>> = &small; // error[type-mismatch]
}
