const _fine = 1;
const __doubled = 1; // error[reserved-name]
const _ = 1; // error[syntax]
const loop = 1; // error[syntax]
const typedef = 1; // error[reserved-name]
fn filter() {} // error[reserved-name]
fn parameter(self: i32) {} // error[reserved-name]
struct Member { mut: i32 } // error[reserved-name]
