// Stores that take more than one operation: of what has padding, and of zeros by a whole workgroup.

#include "front/wgsl/check/checker.h"

// A loop over the elements of an array.
typedef struct ElementLoop {
    Value counter;
    Value index;
} ElementLoop;

static ElementLoop begin_element_loop(WgslChecker *checker, const Type *array, Value first) {
    Builder *builder = &checker->builder;
    Name name = intern_string(&checker->module->names, "i");
    ElementLoop loop = {.counter = build_nullary(builder, OP_VARIABLE, U32_TYPE, name)};
    build_store(builder, loop.counter, first);
    build_control(builder, OP_LOOP, FORM_FOR, 0);
    Value index = build_load(builder, loop.counter);
    Value count = wgsl_array_count(checker, array);
    build_control(builder, OP_BREAK_UNLESS, 0,
                  build_binary(builder, OP_LESS, BOOL_TYPE, index, count));
    // Each part of the loop reads the counter for itself, so that text can have it as a 'for'.
    loop.index = build_load(builder, loop.counter);
    return loop;
}

static void end_element_loop(WgslChecker *checker, ElementLoop loop, Value step) {
    Builder *builder = &checker->builder;
    build_control(builder, OP_CONTINUING, 0, 0);
    Value index = build_load(builder, loop.counter);
    build_store(builder, loop.counter, build_binary(builder, OP_ADD, U32_TYPE, index, step));
    build_control(builder, OP_END, 0, 0);
}

Value wgsl_part_place(WgslChecker *checker, Value place, uint32_t number) {
    const Type *whole = type_of(&checker->builder, place);
    const Type *type = part_type(whole, number);
    if (whole->kind == TYPE_STRUCT)
        return append_instruction(&checker->builder, OP_MEMBER, type, number, 1, place, 0, 0);
    return build_binary(&checker->builder, OP_ELEMENT, type, place,
                        constant_u32(checker->module, number));
}

// Padding

static bool has_padding(const Type *type) {
    if (is_scalar_or_vector(type))
        return false;
    uint64_t size = 0;
    uint32_t count = type->kind == TYPE_STRUCT ? type->length : 1;
    for (uint32_t i = 0; i < count; i++) {
        if (has_padding(part_type(type, i)))
            return true;
        size += wgsl_layout(part_type(type, i)).size;
    }
    return size * (part_count(type) / count) != wgsl_layout(type).size;
}

void wgsl_store_without_padding(WgslChecker *checker, Value place, Value value) {
    Builder *builder = &checker->builder;
    const Type *type = type_of(builder, place);
    if (!has_padding(type)) {
        build_store(builder, place, value);
    } else if (type->kind != TYPE_ARRAY) {
        for (uint32_t i = 0; i < part_count(type); i++) {
            Value part = build_extract(builder, value, i);
            wgsl_store_without_padding(checker, wgsl_part_place(checker, place, i), part);
        }
    } else {
        Value copy = build_nullary(builder, OP_VARIABLE, type, 0);
        build_store(builder, copy, value);
        ElementLoop loop = begin_element_loop(checker, type, constant_u32(checker->module, 0));
        Value element =
            build_load(builder, build_binary(builder, OP_ELEMENT, type->element, copy, loop.index));
        wgsl_store_without_padding(
            checker, build_binary(builder, OP_ELEMENT, type->element, place, loop.index), element);
        end_element_loop(checker, loop, constant_u32(checker->module, 1));
    }
}

// Zeros

void wgsl_store_zero(WgslChecker *checker, Value place, WgslWorkers workers) {
    Module *module = checker->module;
    Builder *builder = &checker->builder;
    const Type *type = type_of(builder, place);
    Value zero = constant_u32(module, 0);
    if (type->kind == TYPE_ARRAY) {
        ElementLoop loop = begin_element_loop(checker, type, workers.step ? workers.first : zero);
        wgsl_store_zero(checker,
                        build_binary(builder, OP_ELEMENT, type->element, place, loop.index),
                        (WgslWorkers){0});
        end_element_loop(checker, loop, workers.step ? workers.step : constant_u32(module, 1));
        return;
    }
    if (type->kind == TYPE_STRUCT && type->contains & (CONTAINS_ARRAY | CONTAINS_ATOMIC)) {
        for (uint32_t i = 0; i < type->length; i++)
            wgsl_store_zero(checker, wgsl_part_place(checker, place, i), workers);
        return;
    }
    if (workers.step)
        build_control(builder, OP_IF, FORM_STATEMENT,
                      build_binary(builder, OP_EQUAL, BOOL_TYPE, workers.first, zero));
    Value value =
        constant_zero(module, type->kind == TYPE_ATOMIC ? scalar_type(type->scalar) : type);
    if (type->kind == TYPE_ATOMIC)
        wgsl_build_atomic(checker, OP_ATOMIC_STORE, place, SPACE_WORKGROUP, &value, 1);
    else
        build_store(builder, place, value);
    if (workers.step)
        build_control(builder, OP_END, 0, 0);
}
