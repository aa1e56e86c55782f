// Assertions for WGSL shaders that check themselves; test_execute.py appends this file to each.
//
// Each line that starts with EXPECT must be reached exactly once, and all by one invocation, which
// then calls write_report(). EXPECT(condition) becomes record(LINE, condition). Where the compiler
// is to do the arithmetic, hide_i32(x) becomes i32(x), and so on; otherwise the device does it.

struct Report {
    zero: u32,
    check_count: u32,
    failure_count: u32,
    failed_lines: array<u32, 4>, // of the first failures
}

@group(0) @binding(0) var<storage, read_write> report: Report;

var<private> check_count = 0u;
var<private> failure_count = 0u;
var<private> failed_lines = vec4u();

fn record(line: u32, holds: bool) {
    failed_lines = select(failed_lines, vec4(line), vec4(failure_count) == vec4(0, 1, 2, 3));
    failure_count += u32(!holds);
    check_count++;
}

fn write_report() {
    report.check_count = check_count;
    report.failure_count = failure_count;
    report.failed_lines = array(failed_lines.x, failed_lines.y, failed_lines.z, failed_lines.w);
}

fn near(a: f32, b: f32) -> bool { return distance(a, b) < 0.002; }

fn hide_u32(value: u32) -> u32 { return value ^ report.zero; }
fn hide_i32(value: i32) -> i32 { return value ^ i32(report.zero); }
fn hide_bool(value: bool) -> bool { return value != bool(report.zero); }
fn hide_f32(value: f32) -> f32 { return bitcast<f32>(hide_u32(bitcast<u32>(value))); }
