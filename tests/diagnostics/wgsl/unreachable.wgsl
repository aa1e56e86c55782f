// Code that is never reached is valid. It is checked, but adds no behavior and no divergence.

var<private> own: bool;

fn breaks_too_late() -> i32 { loop { return 1; break; } } // warning[control-flow]
fn goes_on() -> i32 { { return 1; } let after = 2; } // warning[control-flow]
fn diverges_too_late() { return; if own { workgroupBarrier(); } } // warning[control-flow]
fn still_typed() { return; let a: u32 = 1i; } // error[type-mismatch] warning[control-flow]
