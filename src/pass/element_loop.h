// A 'for' loop that counts from 0, as over an array, in the form that every target takes.
#ifndef SWZ_PASS_ELEMENT_LOOP_H
#define SWZ_PASS_ELEMENT_LOOP_H

#include "ir/builder.h"

// Both return the place of the counter, an i32.

static inline Value begin_counted_loop(Builder *builder, const char *name, Value count) {
    Module *module = builder->module;
    Value counter =
        build_nullary(builder, OP_VARIABLE, I32_TYPE, intern_string(&module->names, name));
    build_store(builder, counter, constant_i32(module, 0));
    build_control(builder, OP_LOOP, FORM_FOR, 0);
    Value goes_on = build_binary(builder, OP_LESS, BOOL_TYPE, build_load(builder, counter), count);
    build_control(builder, OP_BREAK_UNLESS, 0, goes_on);
    return counter;
}

static inline Value begin_index_loop(Builder *builder, const Type *array) {
    Value count = array->size ? build_convert(builder, array->size, SCALAR_I32)
                              : constant_i32(builder->module, (int32_t)array->length);
    return begin_counted_loop(builder, "i", count);
}

static inline void end_index_loop(Builder *builder, Value counter) {
    build_control(builder, OP_CONTINUING, 0, 0);
    Value one = constant_i32(builder->module, 1);
    build_store(builder, counter,
                build_binary(builder, OP_ADD, I32_TYPE, build_load(builder, counter), one));
    build_control(builder, OP_END, 0, 0);
}

#endif
