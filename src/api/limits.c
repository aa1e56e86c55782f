// The limits that a call runs under: see docs/limits.md.

#include "api/session.h"

enum {
    DEFAULT_INCLUDE_DEPTH = 128,
    DEFAULT_MACRO_TOKENS = 1 << 22,
    MOST_MACRO_TOKENS = 1 << 26,
    BASE_MEMORY = 256 << 20,
    MEMORY_PER_SOURCE_BYTE = 128,
    MEMORY_PER_MODULE_BYTE = 64,
};

static uint32_t choose_limit(Session *session, const char *name, size_t given, uint32_t fallback,
                             uint32_t most) {
    if (given > most)
        fail_usage(session, CODE_USAGE, "the option '%s' is at most %u", name, most);
    return given ? (uint32_t)given : fallback;
}

void apply_limits(Session *session) {
    const swz_options *options = &session->options;
#define CHOOSE(field, fallback, most) choose_limit(session, #field, options->field, fallback, most)
    session->diagnostics.limits = (CompilerLimits){
        .source_size = CHOOSE(max_source_size, MAX_SOURCE_BYTES, MAX_SOURCE_BYTES),
        .nesting = CHOOSE(max_nesting, MAX_NESTING, MAX_NESTING),
        .include_depth = CHOOSE(max_include_depth, DEFAULT_INCLUDE_DEPTH, MAX_INCLUDES),
        .macro_tokens = CHOOSE(max_macro_tokens, DEFAULT_MACRO_TOKENS, MOST_MACRO_TOKENS),
        .constant_size = CHOOSE(max_constant_size, MAX_OPERANDS, MAX_OPERANDS),
    };
#undef CHOOSE
    Arena *arena = session->arena;
    arena->allowance = options->max_memory ? options->max_memory : BASE_MEMORY;
    arena->allowance_grows = !options->max_memory;
    arena_allow(arena, session->module_size * MEMORY_PER_MODULE_BYTE);
}

void allow_for_source(Session *session, size_t size) {
    uint64_t counted = size < MAX_SOURCE_BYTES ? size : MAX_SOURCE_BYTES;
    arena_allow(session->arena, counted * MEMORY_PER_SOURCE_BYTE);
}

void report_excess_memory(Session *session) {
    uint64_t allowance = session->arena->allowance;
    session->arena->allowance = UINT64_MAX;
    bool is_small = allowance < 1 << 20;
    report_error(&session->diagnostics, NOWHERE, CODE_LIMIT,
                 "the shader takes more than the limit of %llu %s of memory to compile",
                 (unsigned long long)(is_small ? allowance : allowance >> 20),
                 is_small ? "bytes" : "MiB");
}
