struct Counter { n: atomic<u32> }
override count = 2;

fn takes_atomic(c: Counter) {} // error[invalid-type]
fn takes_open(a: array<i32>) {} // error[invalid-type]
fn takes_overridden(a: array<i32, count>) {} // error[invalid-type]
fn gives_pointer(p: ptr<function, i32>) -> ptr<function, i32> { return p; } // error[invalid-type]
fn gives_sampler(s: sampler) -> sampler { return s; } // error[invalid-type]
@must_use fn gives_nothing() {} // error[invalid-attribute]
@const fn claims_const() -> i32 { return 1; } // error[invalid-attribute]
@workgroup_size(1) fn sized() {} // error[wrong-stage]
fn located(@location(0) x: f32) {} // error[invalid-attribute]
fn built_in() -> @builtin(position) vec4f { return vec4f(); } // error[invalid-attribute]

@must_use fn needed(i: i32) -> i32 { return i; }
fn nothing() {}
@fragment fn entry() {}

fn calls() {
    _ = needed(); // error[invalid-argument]
    _ = needed(1, 2); // error[invalid-argument]
    _ = needed(1.5); // error[type-mismatch]
    needed(1); // error[unused-result]
    _ = nothing(); // error[type-mismatch]
    _ = needed(nothing()); // error[type-mismatch]
    entry(); // error[entry-point]
}
