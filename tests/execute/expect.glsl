// Assertions for shaders that check themselves.
//
// A shader defines run_checks() in place of main().
// Each line that starts with EXPECT must be reached exactly once, and all by one invocation. With
// FOLD defined, hide(x) is x and the compiler does the arithmetic; without it, the device does.

layout(binding = 0, std430) buffer Report {
    uint zero;
    uint check_count;
    uint failure_count;
    uint failed_lines[4]; // of the first failures
} report;

// The report is written once, at the end: each access to a buffer slows the driver's compile.
uint hidden_zero = report.zero;
uint check_count = 0;
uint failure_count = 0;
uvec4 failed_lines = uvec4(0);

void record(bool holds, uint line) {
    failed_lines = mix(failed_lines, uvec4(line), equal(uvec4(failure_count), uvec4(0, 1, 2, 3)));
    failure_count += uint(!holds);
    check_count++;
}

#define EXPECT(condition) record(condition, __LINE__)

#define NEAR(a, b) (distance(a, b) < 0.002)

#ifdef FOLD
#define hide(value) (value)
#else
uint hide(uint value) { return value ^ hidden_zero; }
int hide(int value) { return value ^ int(hidden_zero); }
bool hide(bool value) { return value != bool(hidden_zero); }
float hide(float value) { return uintBitsToFloat(hide(floatBitsToUint(value))); }
#endif

void run_checks();

void main() {
    run_checks();
    if (check_count == 0)
        return;
    report.check_count = check_count;
    report.failure_count = failure_count;
    report.failed_lines = uint[](failed_lines.x, failed_lines.y, failed_lines.z, failed_lines.w);
}
