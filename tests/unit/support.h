// What the unit tests share: cmocka, an arena, seeded randomness, and checks on results.
#ifndef SWZ_TESTS_SUPPORT_H
#define SWZ_TESTS_SUPPORT_H

#include "base/text.h"
#include "swizzle.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

// A test whose `*state` is an empty Arena.
#define ARENA_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_arena, tear_down_arena)

int set_up_arena(void **state);
int tear_down_arena(void **state);

// The same seed gives the same sequence everywhere.
static inline uint64_t next_random(uint64_t *seed) {
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return *seed * UINT64_C(0x9E3779B97F4A7C15);
}

static inline uint32_t random_below(uint64_t *seed, uint32_t bound) {
    return (uint32_t)(next_random(seed) >> 32) % bound;
}

void assert_contains(const char *text, const char *part);

// Compiles terminated text.
swz_result *compile_string(swz_context *context, const char *source, const swz_options *options);

// The call succeeded, and spirv-val accepts its output.
void assert_valid_spirv(const swz_result *result);
// The call failed with this status and wrote nothing, and its first diagnostic has this code.
void assert_refused(const swz_result *result, swz_status status, const char *code);

bool has_same_output(const swz_result *a, const swz_result *b);

typedef struct Ledger {
    size_t requests;
    size_t failing_request; // counted from 1
    size_t bytes_held;
} Ledger;

// A context whose allocator keeps `ledger`, and fails the request that it names.
swz_context *context_with_ledger(Ledger *ledger);

#endif
