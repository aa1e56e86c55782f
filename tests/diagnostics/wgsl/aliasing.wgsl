var<private> global: i32;
var<workgroup> counter: atomic<i32>;
var<workgroup> bytes: buffer<8>;

fn copy(to: ptr<function, i32>, source: ptr<function, i32>) { *to = *source; }
fn add(a: ptr<function, i32>, b: ptr<function, i32>) -> i32 { return *a + *b; }
fn forward(a: ptr<function, i32>, b: ptr<function, i32>) { copy(a, b); }
fn read_global() -> i32 { return global; }
fn writes_parameter(p: ptr<private, i32>) { *p = read_global(); }
fn writes_global(p: ptr<private, i32>) { global = *p; }
fn writes_both(p: ptr<private, i32>) { global = 1; *p = 2; }
fn only_mentions(p: ptr<private, i32>) { _ = &global; *p = 2; }
fn counts(p: ptr<workgroup, atomic<i32>>) { atomicAdd(p, atomicLoad(&counter)); }
fn copy_shared(to: ptr<workgroup, u32>, source: ptr<workgroup, u32>) { *to = *source; }

fn f(parameter: ptr<function, i32>) {
    var x: i32;
    var pair: array<i32, 2>;
    let other_name = &x;
    _ = add(&x, &x);
    copy(&x, parameter);
    only_mentions(&global);
    copy(&x, &x); // error[aliasing]
    copy(other_name, &*&x); // error[aliasing]
    copy(&pair[0], &pair[1]); // error[aliasing]
    copy(parameter, parameter); // error[aliasing]
    forward(&x, &x); // error[aliasing]
    writes_parameter(&global); // error[aliasing]
    writes_global(&global); // error[aliasing]
    writes_both(&global); // error[aliasing]
    counts(&counter); // error[aliasing]
    copy_shared(bufferView<u32>(&bytes, 0), bufferView<u32>(&bytes, 4)); // error[aliasing]
}
