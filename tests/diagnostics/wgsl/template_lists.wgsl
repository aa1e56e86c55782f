// `<` after a name opens a template list whenever a `>` can close it.

fn two(p: bool, q: bool) {}

fn f(a: i32, b: i32) {
    two((a < b), a > b);
    two(a < b || true, a > b);
    two(a < b, a > (b)); // error[misused-name]
    _ = a<i32>; // error[misused-name]
    _ = abs<i32>(a); // error[misused-name]
    two<bool>(true, true); // error[misused-name]
}
