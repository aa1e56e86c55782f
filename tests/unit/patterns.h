// Sources that repeat a pattern, compiled in the stack that the library promises and under a cap on
// memory.
#ifndef SWZ_TESTS_PATTERNS_H
#define SWZ_TESTS_PATTERNS_H

#include "support.h"

#define GLSL_START "#version 450\nlayout(binding = 0) buffer Data { int x; int a[4]; bool b; };\n"
#define GLSL_MAIN GLSL_START "void main() {\n"
#define WGSL_START                                             \
    "@group(0) @binding(0) var<storage, read_write> x: i32;\n" \
    "var<private> a: array<i32, 4>;\nvar<private> b: bool;\n"
#define WGSL_ENTRY "@compute @workgroup_size(1) fn main() {\n"
#define WGSL_MAIN WGSL_START WGSL_ENTRY
#define KAGE_START "package main\nvar U int\n"
#define KAGE_MAIN KAGE_START "func Fragment() vec4 {\nx, b, a := U, U > 0, [4]int{}\n"
#define KAGE_END "\n_, _ = b, a\nreturn vec4(float(x))\n}"

// A source of `start`, `opening` many times, `middle`, `closing` as many times, and `end`. In
// `opening` and `middle`, '@' is the count of openings so far and '$' is one more, unless a letter
// follows, as in WGSL's attributes.
typedef struct Pattern {
    const char *name;
    const char *start;
    const char *opening;
    const char *middle;
    const char *closing;
    const char *end;
} Pattern;

typedef struct Cost {
    double seconds; // of the processor's time
    size_t bytes;   // the most that were held at once
} Cost;

// Of the latest compile.
extern Cost last_cost;

// GLSL is a compute shader.
swz_result *compile_in_small_stack(const Text *source, swz_options options);
swz_result *compile_pattern(const Pattern *pattern, int count, swz_options options);

#endif
