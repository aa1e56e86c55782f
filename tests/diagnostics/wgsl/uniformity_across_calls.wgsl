var<private> own: i32;

fn gives_own() -> i32 { return own; }
fn gives_by_branch() -> i32 { if own > 0 { return 1; } return 2; }
fn same(a: i32) -> i32 { return a; }
fn spoil(p: ptr<function, i32>) { *p = own; }
fn copy(to: ptr<function, i32>, source: ptr<function, i32>) { *to = *source; }
fn load(p: ptr<function, i32>) -> i32 { return *p; }
fn set_one(p: ptr<function, i32>) { *p = 1; }

fn a() { if gives_own() > 0 { workgroupBarrier(); } } // error[uniformity]
fn b() { if gives_by_branch() > 0 { workgroupBarrier(); } } // error[uniformity]
fn c() { if same(same(own)) > 0 { workgroupBarrier(); } } // error[uniformity]
fn d() { var x = 0; spoil(&x); if x > 0 { workgroupBarrier(); } } // error[uniformity]
fn e() { var x = 0; var y = own; copy(&x, &y); if x > 0 { workgroupBarrier(); } } // error[uniformity]
fn f() { var x = own; if load(&x) > 0 { workgroupBarrier(); } } // error[uniformity]
fn g() { var x = 0; if own > 0 { set_one(&x); } if x > 0 { workgroupBarrier(); } } // error[uniformity]
fn h(p: ptr<private, i32>) { if *p > 0 { workgroupBarrier(); } } // error[uniformity]

fn waits() { workgroupBarrier(); } fn i() { if own > 0 { waits(); } } // error[uniformity]
fn waits_if(n: i32) { if n > 0 { workgroupBarrier(); } } fn j() { waits_if(own); } // error[uniformity]
fn waits_on(p: ptr<function, i32>) { if *p > 0 { workgroupBarrier(); } } fn k() { var x = own; waits_on(&x); } // error[uniformity]
