// Every place where a filter may stand.

var<private> own: bool;

@diagnostic(off, derivative_uniformity) @diagnostic(off, subgroup_uniformity)
fn on_function() { if own { _ = dpdx(1.0); } }

fn on_body() @diagnostic(off, derivative_uniformity) { if own { _ = dpdx(1.0); } }

@fragment
fn main() {
    if own { return; }
    on_function();
    on_body();
    @diagnostic(off, derivative_uniformity) { _ = dpdx(1.0); }
    @diagnostic(off, derivative_uniformity) if dpdx(1.0) > 0 {} else if dpdx(1.0) > 0 {}
    if own {} else @diagnostic(off, derivative_uniformity) { _ = dpdx(1.0); }
    @diagnostic(off, derivative_uniformity) switch i32(dpdx(1.0)) { default {} }
    switch 1 @diagnostic(off, derivative_uniformity) { default { _ = dpdx(1.0); } }
    switch 1 { default @diagnostic(off, derivative_uniformity) { _ = dpdx(1.0); } }
    @diagnostic(off, derivative_uniformity) while dpdx(1.0) > 0 {}
    while own @diagnostic(off, derivative_uniformity) { _ = dpdx(1.0); }
    @diagnostic(off, derivative_uniformity) for (var x = dpdx(1.0); x > 0; x = dpdx(x)) {}
    for (; own; ) @diagnostic(off, derivative_uniformity) { _ = dpdx(1.0); }
    @diagnostic(off, derivative_uniformity) loop { continuing { break if dpdx(1.0) > 0; } }
    loop @diagnostic(off, derivative_uniformity) { continuing { break if dpdx(1.0) > 0; } }
    loop { continuing @diagnostic(off, derivative_uniformity) { break if dpdx(1.0) > 0; } }
}
