fn f(b: bool) {
    var x = 1;
    if b x = 2; // error[syntax]
    x = x++; // error[syntax]
    ++x; // error[syntax]
    x = x = 2; // error[syntax]
    x + 1; // error[syntax]
    x = +1; // error[syntax]
    _ += 1; // error[syntax]
    let no_value: i32; // error[syntax]
    override local = 1; // error[syntax]
    var y = 1, z = 2; // error[syntax]
    switch x { case: {} default: {} } // error[syntax]
    for (x < 1; ; ) { break; } // error[syntax]
    loop { if b { break; } continuing {} x = 1; } // error[control-flow]
    loop { continuing { break if b; x = 1; } } // error[control-flow]
}
