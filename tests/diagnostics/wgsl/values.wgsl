override scale = 2.0;
var<private> run_time = 1;
var<workgroup> counter: atomic<i32>;
@group(0) @binding(0) var<storage> open: array<i32>;
fn one() -> i32 { return 1; }

const from_override = scale; // error[not-constant]
const from_variable = run_time; // error[not-constant]
const from_function = one(); // error[not-constant]
const from_derivative = dpdx(1.0); // error[not-constant]

override untyped; // error[syntax]
override vector = vec2(1.0); // error[invalid-type]
override structured: array<i32, 2>; // error[invalid-type]
override reads_variable = run_time; // error[not-constant]
override mistyped: i32 = 1.5; // error[type-mismatch]
@id(7) override first = 1;
@id(7) override second = 1; // error[overlap]
@id(65536) override past_ids = 1; // error[invalid-attribute]
@id(-1) override negative_id = 1; // error[invalid-attribute]
@id(first) override overridden_id = 1; // error[not-constant]
@id(1) const numbered = 1; // error[invalid-attribute]

const_assert 1 < 2;
const_assert 1 > 2; // error[assertion]
const_assert 1; // error[type-mismatch]
const_assert scale > 0; // error[not-constant]
const_assert vec2(true); // error[type-mismatch]

fn f(parameter: i32) {
    let value = 1;
    const from_let = value; // error[not-constant]
    const from_parameter = parameter; // error[not-constant]
    const_assert value == 1; // error[not-constant]
    const_assert false && value == 1; // error[not-constant]
    let whole_atomic = counter; // error[not-readable]
    let whole_array = open; // error[not-readable]
    _ = open; // error[not-readable]
    _ = counter; // error[not-readable]
}
