// Everything is evaluated from left to right, and once.

var<private> trail: i32;
var<private> slots: array<i32, 4>;

fn mark(digit: i32) -> i32 {
    trail = trail * 10 + digit;
    return digit;
}

fn take_trail() -> i32 {
    let taken = trail;
    trail = 0;
    return taken;
}

fn bump(p: ptr<function, i32>) -> i32 {
    *p += 1;
    return *p;
}

fn overwrite_slots() -> i32 {
    slots = array(50, 51, 52, 53);
    return 1;
}

@compute @workgroup_size(1)
fn main() {
    _ = mark(1) + mark(2) * mark(3);
    EXPECT(take_trail() == 123);
    _ = select(mark(1), mark(2), mark(3) > 0);
    EXPECT(take_trail() == 123);
    _ = array(mark(1), mark(2))[mark(0)];
    EXPECT(take_trail() == 120);
    slots[mark(1)] = mark(2);
    EXPECT(take_trail() == 12);
    slots[mark(1)] += mark(3);
    slots[mark(1)]++;
    EXPECT(take_trail() == 131 && slots[1] == 6);
    _ = hide_bool(false) && mark(1) > 0;
    _ = hide_bool(true) || mark(2) > 0;
    _ = hide_bool(false) & (mark(3) > 0);
    EXPECT(take_trail() == 3);
    if mark(1) == 0 {} else if mark(2) == 2 {} else if mark(3) == 0 {}
    EXPECT(take_trail() == 12);

    var x = hide_i32(1);
    EXPECT(x + bump(&x) + x == 5);
    x += bump(&x);
    EXPECT(x == 5);
    EXPECT(all(vec3(x, bump(&x), x) == vec3(5, 6, 6)));

    // A reference is loaded after it is indexed; a value is a copy.
    let copy = slots;
    EXPECT(slots[overwrite_slots()] == 51 && copy[hide_i32(1)] == 6);
    write_report();
}
