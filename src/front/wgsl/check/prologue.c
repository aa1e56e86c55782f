// What an entry point does before its own code: it zeroes its workgroup's variables, and computes
// the initial values that had to wait for specialization.

#include "front/wgsl/check/checker.h"

static WgslWorkers whole_workgroup(WgslChecker *checker) {
    Builder *builder = &checker->builder;
    Value sizes = checker->entry->point.workgroup_size;
    WgslWorkers workers = {wgsl_load_built_in(checker, WGSL_VALUE_local_invocation_index),
                           build_extract(builder, sizes, 0)};
    for (uint32_t axis = 1; axis < 3; axis++)
        workers.step = build_binary(builder, OP_MULTIPLY, U32_TYPE, workers.step,
                                    build_extract(builder, sizes, axis));
    return workers;
}

static bool needs_zeroing(const WgslChecker *checker, const WgslDeclaration *declaration) {
    return declaration->global && checker->unit->options.has_guards &&
           global_at(checker->module, declaration->global)->space == SPACE_WORKGROUP;
}

void wgsl_build_prologue(WgslChecker *checker, WgslDeclaration *const *reached, uint32_t count) {
    Module *module = checker->module;
    Builder *builder = &checker->builder;
    uint32_t first = 0;
    while (first < count && !reached[first]->initializer && !needs_zeroing(checker, reached[first]))
        first++;
    if (first == count)
        return;
    const char *name = format_string(checker->arena, "begin_%s",
                                     name_text(&module->names, checker->entry->point.name));
    Value prologue =
        add_function(module, intern_string(&module->names, name), VOID_TYPE, builder->position);
    builder_fill_gap(builder, checker->entry->prologue_gap, OP_CALL, VOID_TYPE, prologue);
    builder_begin(builder, function_at(module, prologue), 32);

    WgslWorkers workers = {0};
    for (uint32_t i = first; i < count; i++) {
        if (reached[i]->initializer)
            build_unary(builder, OP_CALL, VOID_TYPE, reached[i]->initializer);
        if (!needs_zeroing(checker, reached[i]))
            continue;
        if (!workers.step)
            workers = whole_workgroup(checker);
        wgsl_store_zero(checker, reached[i]->global, workers);
    }
    if (workers.step)
        wgsl_build_barrier(checker, SEMANTICS_SHARED);
}
