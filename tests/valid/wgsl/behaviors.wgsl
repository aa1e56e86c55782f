fn both_branches(b: bool) -> i32 { if b { return 1; } else if !b { return 2; } else { return 3; } }
fn every_case(i: i32) -> i32 { switch i { case 1, 2: { return 1; } case 3, default { return 2; } } }
fn only_by_return(b: bool) -> i32 { loop { if b { return 1; } } }
fn unreachable_continuing() -> i32 { loop { return 1; continuing { break if true; } } }
fn nested_block() -> i32 { { return 1; } }
fn loop_in_continuing() { loop { continuing { loop { break; } break if true; } } }
fn declared_before(b: bool) { loop { let a = b; if b { continue; } continuing { break if a; } } }
fn inner_continue(b: bool) { loop { while b { continue; } let a = b; continuing { break if a; } } }

@fragment
fn main(@builtin(front_facing) b: bool) -> @location(0) i32 {
    loop_in_continuing();
    declared_before(b);
    inner_continue(b);
    return both_branches(b) + every_case(1) + only_by_return(b) +
        unreachable_continuing() + nested_block();
}
