// Assertions for shaders that check themselves.
//
// Each line that starts with EXPECT must be reached exactly once. A shader is run twice over: with
// FOLD defined, hide(x) is x and the compiler does the arithmetic; without, the device does.

const uint MOST_FAILURES = 61;

layout(binding = 0, std430) buffer Report {
    uint zero;
    uint check_count;
    uint failure_count;
    uint failed_lines[MOST_FAILURES];
} report;

// It has no branch, which keeps the driver's compile short.
void record(bool holds, uint line) {
    report.check_count++;
    report.failed_lines[min(report.failure_count, MOST_FAILURES - 1)] = line;
    report.failure_count += holds ? 0 : 1;
}

#define EXPECT(condition) record(condition, __LINE__)

#define NEAR(a, b) (distance(a, b) < 0.002)

#ifdef FOLD
#define hide(value) (value)
#else
uint hide(uint value) { return value ^ report.zero; }
int hide(int value) { return value ^ int(report.zero); }
bool hide(bool value) { return value != bool(report.zero); }
float hide(float value) { return uintBitsToFloat(hide(floatBitsToUint(value))); }
#endif
