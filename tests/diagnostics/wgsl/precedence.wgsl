// Operators of different groups need parentheses, and some don't even chain.

fn f(a: u32, p: bool) {
    _ = a & a & a;
    _ = a + a < a << a;
    _ = p && a < a + a;
    _ = a & a | a; // error[syntax]
    _ = a ^ a & a; // error[syntax]
    _ = a & a + a; // error[syntax]
    _ = a + a & a; // error[syntax]
    _ = a & a == a; // error[syntax]
    _ = p && p || p; // error[syntax]
    _ = p || p && p; // error[syntax]
    _ = p && p & p; // error[syntax]
    _ = a << a << a; // error[syntax]
    _ = a << a + a; // error[syntax]
    _ = a * a >> a; // error[syntax]
    _ = a == a == p; // error[syntax]
    _ = a <= a != p; // error[syntax]
}
