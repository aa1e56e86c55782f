var<private> own: bool;
var<workgroup> tile: bool;

fn in_else() { if own {} else { workgroupBarrier(); } } // error[uniformity]
fn in_else_if() { if own {} else if workgroupUniformLoad(&tile) {} } // error[uniformity]
fn in_switch() { switch i32(own) { default { workgroupBarrier(); } } } // error[uniformity]
fn in_while() { while own { workgroupBarrier(); } } // error[uniformity]
fn after_return() { if own { return; } workgroupBarrier(); } // error[uniformity]
fn after_loop_that_returns() { loop { if own { return; } break; } workgroupBarrier(); } // error[uniformity]
fn before_break() { loop { workgroupBarrier(); if own { break; } } } // error[uniformity]
fn before_break_if() { loop { workgroupBarrier(); continuing { break if own; } } } // error[uniformity]
fn after_continue() { for (var i = 0; i < 2; i++) { if own { continue; } workgroupBarrier(); } } // error[uniformity]
fn right_of_and() { _ = own && workgroupUniformLoad(&tile); } // error[uniformity]
fn right_of_or() { _ = own || workgroupUniformLoad(&tile); } // error[uniformity]
fn though_never_run() { if own && false { workgroupBarrier(); } } // error[uniformity]
