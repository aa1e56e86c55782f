const half = 1h; // error[unavailable]
fn sum() { _ = subgroupAdd(1); } // error[unavailable]
