// The order of the passes. Callees come first, so that their callers see them at their smallest.

#include "ir/verify.h"
#include "pass/optimize/optimizer.h"

enum {
    MOST_ROUNDS = 6, // each unrolls one level of loops, or splits variables by what that left
    MOST_SPLITS = 4, // in one round, each of which takes one level off nested aggregates
};

Rewriter begin_rebuilding(Optimizer *optimizer) {
    Function *function = optimizer->function;
    Rewriter rewriter = {.builder = {.module = optimizer->module, .position = function->position},
                         .old = *function,
                         .renamed = NEW_ARRAY(&optimizer->scratch, Value, function->code.count)};
    function->code = optimizer->spare.code;
    function->operands = optimizer->spare.operands;
    function->code.count = function->operands.count = 0;
    optimizer->spare = rewriter.old;
    builder_begin(&rewriter.builder, function, rewriter.old.code.count + 16);
    return rewriter;
}

static void end_pass(Optimizer *optimizer, const char *name) {
    Diagnostics *diagnostics = optimizer->options.verification;
    const char *fault =
        diagnostics ? verify_function(optimizer->module, optimizer->function, &optimizer->scratch)
                    : NULL;
    if (fault)
        report_fatal(diagnostics, NOWHERE, CODE_INTERNAL, "swizzle made faulty code in %s: %s",
                     name, fault);
    arena_reset(&optimizer->scratch);
}

static bool run_pass(Optimizer *optimizer, bool (*pass)(Optimizer *), const char *name) {
    bool has_changed = pass(optimizer);
    end_pass(optimizer, name);
    return has_changed;
}

#define RUN_PASS(pass) run_pass(optimizer, pass, #pass)

static bool split_deeply(Optimizer *optimizer) {
    uint32_t count = 0;
    while (count < MOST_SPLITS && RUN_PASS(split_variables))
        count++;
    return count != 0;
}

static void run_rounds(Optimizer *optimizer) {
    bool finds_guards = true;
    split_deeply(optimizer);
    for (uint32_t round = 1;; round++) {
        bool has_more = RUN_PASS(simplify);
        remove_dead_code(optimizer);
        end_pass(optimizer, "remove_dead_code");
        if (round == MOST_ROUNDS)
            break;
        finds_guards = finds_guards && RUN_PASS(remove_guards);
        has_more |= finds_guards;
        has_more |= split_deeply(optimizer);
        has_more |= RUN_PASS(unroll_loops);
        has_more |= RUN_PASS(flatten_branches);
        if (!has_more)
            break;
    }
}

// Returns whether the passes may touch it.
static bool select_function(Optimizer *optimizer, Value function) {
    optimizer->function = function_at(optimizer->module, function);
    optimizer->summary = &optimizer->functions[value_index(function)];
    return !optimizer->summary->is_untouchable;
}

static void take_in_callees(Optimizer *optimizer) {
    inline_calls(optimizer);
    end_pass(optimizer, "inline_calls");
}

static void optimize_callee(Optimizer *optimizer) {
    take_in_callees(optimizer);
    run_rounds(optimizer);
    survey_for_inlining(optimizer);
}

// A function with one call is inlined as it stands, so that no code is optimized once for each
// level of calls above it.
static void optimize_callees(Optimizer *optimizer, U32Vector order) {
    for (uint32_t i = 0; i < order.count; i++) {
        if (!select_function(optimizer, order.items[i]))
            continue;
        FunctionSummary *summary = optimizer->summary;
        if (summary->calls == 1)
            survey_for_inlining(optimizer);
        summary->is_deferred = summary->is_inlinable;
        if (summary->calls == 0)
            take_in_callees(optimizer);
        else if (!summary->is_deferred)
            optimize_callee(optimizer);
    }
    for (uint32_t i = 0; i < optimizer->pending.count; i++) {
        select_function(optimizer, optimizer->pending.items[i]);
        optimize_callee(optimizer);
        optimizer->summary->is_inlinable = false;
    }
}

static void optimize_entry_points(Optimizer *optimizer) {
    const Module *module = optimizer->module;
    survey_callees(optimizer);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        if (!select_function(optimizer, module->entry_points.items[i].function) ||
            optimizer->summary->calls)
            continue;
        localize_globals(optimizer);
        end_pass(optimizer, "localize_globals");
        run_rounds(optimizer);
    }
}

static void run_on_all(Optimizer *optimizer, U32Vector order, void (*pass)(Optimizer *)) {
    for (uint32_t i = 0; i < order.count; i++) {
        if (select_function(optimizer, order.items[i]) && optimizer->function->code.count) {
            pass(optimizer);
            end_pass(optimizer, "keep_precision");
        }
    }
}

static void *take_from_arena(void *arena, size_t size) {
    return arena_allocate(arena, size);
}

static void leave_in_arena(void *arena, void *memory, size_t size) {
    (void)arena;
    (void)memory;
    (void)size;
}

void optimize_module(Module *module, const OptimizeOptions *options) {
    Optimizer optimizer = {
        .module = module,
        .options = *options,
        .scratch = arena_create((Allocator){take_from_arena, leave_in_arena, module->arena})};
    optimizer.scratch.escape = module->arena->escape;
    U32Vector order = functions_in_call_order(module);
    survey_module(&optimizer, order);
    const U32Vector *interface = note_interface(&optimizer);
    if (options->infers_precision)
        run_on_all(&optimizer, order, note_precision);

    optimize_callees(&optimizer, order);
    optimize_entry_points(&optimizer);

    keep_entry_points(module, 0, module->entry_points.count);
    if (options->infers_precision)
        run_on_all(&optimizer, order, restore_precision);
    if (interface)
        restore_interface(&optimizer, interface);
}
