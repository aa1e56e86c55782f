const taken = 1;
fn taken() {} // error[redeclared-name]
alias taken = i32; // error[redeclared-name]
struct Twice { a: i32, a: f32 } // error[redeclared-name]
fn parameters(a: i32, a: i32) {} // error[redeclared-name]
fn body_shares_their_scope(a: i32) { let a = 1; } // error[redeclared-name]

fn locals() {
    let a = 1;
    let a = 2; // error[redeclared-name]
    { let a = a; let inner = 1; }
    _ = inner; // error[undeclared-name]
    _ = later; // error[undeclared-name]
    let later = 1;
    let itself = itself; // error[undeclared-name]
    for (var i = 0; i < 1; i++) { var i = 2; }
    _ = i; // error[undeclared-name]
    for (; ; hidden++) { var hidden = 0; break; } // error[undeclared-name]
    missing(); // error[undeclared-name]
    var unknown: Missing; // error[undeclared-name]
}

fn shadowed_predeclared_names() {
    let f32 = 1;
    let sin = 1;
    let function = 1;
    var a: f32; // error[misused-name]
    _ = sin(1.0); // error[misused-name]
    var<function> b: i32; // error[misused-name]
}

fn kinds_of_name() {
    _ = i32; // error[misused-name]
    _ = locals; // error[misused-name]
    _ = cos; // error[misused-name]
    _ = read_write; // error[misused-name]
    _ = taken(); // error[misused-name]
    var a: locals; // error[misused-name]
    var b: taken; // error[misused-name]
}
