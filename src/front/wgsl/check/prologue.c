// What an entry point does before its own code: it zeroes its workgroup's variables, and computes
// the initial values that had to wait for specialization.

#include "front/wgsl/check/checker.h"

// The invocations that share some work: each starts at `first`, and takes every `step`th part.
typedef struct Workers {
    Value first;
    Value step; // 0 where one invocation does it all
} Workers;

static void zero_place(WgslChecker *checker, Value place, Workers workers);

static void zero_elements(WgslChecker *checker, Value array, const Type *type, Workers workers) {
    Builder *builder = &checker->builder;
    Value counter =
        build_nullary(builder, OP_VARIABLE, U32_TYPE, intern_string(&checker->module->names, "i"));
    build_store(builder, counter, workers.step ? workers.first : constant_u32(checker->module, 0));
    build_control(builder, OP_LOOP, FORM_FOR, 0);
    Value index = build_load(builder, counter);
    build_control(
        builder, OP_BREAK_UNLESS, 0,
        build_binary(builder, OP_LESS, BOOL_TYPE, index, wgsl_array_count(checker, type)));
    zero_place(checker, build_binary(builder, OP_ELEMENT, type->element, array, index),
               (Workers){0});
    build_control(builder, OP_CONTINUING, 0, 0);
    Value step = workers.step ? workers.step : constant_u32(checker->module, 1);
    build_store(builder, counter, build_binary(builder, OP_ADD, U32_TYPE, index, step));
    build_control(builder, OP_END, 0, 0);
}

static void zero_place(WgslChecker *checker, Value place, Workers workers) {
    Builder *builder = &checker->builder;
    const Type *type = type_of(builder, place);
    if (type->kind == TYPE_ARRAY) {
        zero_elements(checker, place, type, workers);
        return;
    }
    if (type->kind == TYPE_STRUCT && type->contains & (CONTAINS_ARRAY | CONTAINS_ATOMIC)) {
        for (uint32_t i = 0; i < type->length; i++)
            zero_place(checker, build(builder, OP_MEMBER, part_type(type, i), i, &place, 1),
                       workers);
        return;
    }
    if (workers.step)
        build_control(builder, OP_IF, FORM_STATEMENT,
                      build_binary(builder, OP_EQUAL, BOOL_TYPE, workers.first,
                                   constant_u32(checker->module, 0)));
    if (type->kind == TYPE_ATOMIC)
        wgsl_build_atomic(checker, OP_ATOMIC_STORE, place, SPACE_WORKGROUP,
                          &(Value){constant_zero(checker->module, scalar_type(type->scalar))}, 1);
    else
        build_store(builder, place, constant_zero(checker->module, type));
    if (workers.step)
        build_control(builder, OP_END, 0, 0);
}

static Workers whole_workgroup(WgslChecker *checker) {
    Builder *builder = &checker->builder;
    Value sizes = checker->entry->point.workgroup_size;
    Workers workers = {wgsl_load_built_in(checker, WGSL_VALUE_local_invocation_index),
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

    Workers workers = {0};
    for (uint32_t i = first; i < count; i++) {
        if (reached[i]->initializer)
            build_unary(builder, OP_CALL, VOID_TYPE, reached[i]->initializer);
        if (!needs_zeroing(checker, reached[i]))
            continue;
        if (!workers.step)
            workers = whole_workgroup(checker);
        zero_place(checker, reached[i]->global, workers);
    }
    if (workers.step)
        wgsl_build_barrier(checker, SEMANTICS_SHARED);
}
