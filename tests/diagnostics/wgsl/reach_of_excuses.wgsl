fn first() {
    var inner = late +; // error[syntax]
    inner += 1;
    let late = 2;
}
fn second() {
    _ = late; // error[undeclared-name]
}
