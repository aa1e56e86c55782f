diagnostic(off, derivative_uniformity);
diagnostic(off, derivative_uniformity);
diagnostic(error, derivative_uniformity); // error[invalid-directive]
diagnostic(off, no_such_rule); // warning[undeclared-name]
diagnostic(off, other_compiler.its_rule);

@diagnostic(off, derivative_uniformity) @diagnostic(info, derivative_uniformity) fn conflict() {} // error[invalid-directive]
@diagnostic(off, derivative_uniformity) @diagnostic(off, derivative_uniformity) fn twice() {} // error[invalid-directive]
@diagnostic(off, derivative_uniformity) var<private> on_a_variable: i32; // error[invalid-attribute]
struct OnAMember { @diagnostic(off, derivative_uniformity) x: i32 } // error[invalid-attribute]
fn on_a_parameter(@diagnostic(off, derivative_uniformity) x: i32) {} // error[invalid-attribute]
fn other_attribute() { @must_use {} } // error[invalid-attribute]
