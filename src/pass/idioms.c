#include "pass/idioms.h"

#include "base/text.h"

// Places and numbers

Value build_member_place(Builder *builder, Value place, uint32_t index) {
    const Type *type = part_type(type_of(builder, place), index);
    return append_instruction(builder, OP_MEMBER, type, index, 1, place, 0, 0);
}

Value build_element_place(Builder *builder, Value place, Value index) {
    return build_binary(builder, OP_ELEMENT, part_type(type_of(builder, place), 0), place, index);
}

Value build_with_number(Builder *builder, Op op, Value value, uint32_t number) {
    value = build_convert(builder, value, SCALAR_U32);
    if (op == OP_ADD || op == OP_SUBTRACT ? number == 0
                                          : number == 1 && (op == OP_MULTIPLY || op == OP_DIVIDE))
        return value;
    return build_binary(builder, op, U32_TYPE, value, constant_u32(builder->module, number));
}

// Branches

Value end_yielding_if(Builder *builder, Value if_true, Value if_false) {
    build_control(builder, OP_ELSE, 0, if_true);
    return append_instruction(builder, OP_END, type_of(builder, if_true), 0, 1, if_false, 0, 0);
}

void build_exit_if(Builder *builder, Value condition, Op exit, Value operand) {
    build_control(builder, OP_IF, FORM_STATEMENT, condition);
    build_control(builder, exit, 0, operand);
    build_control(builder, OP_END, 0, 0);
}

Value build_label_tests(Builder *builder, Value sum, Op comparison, Value selector,
                        const Value *labels, uint32_t count) {
    Op joining = comparison == OP_EQUAL ? OP_OR : OP_AND;
    for (uint32_t i = 0; i < count; i++) {
        Value test = build_binary(builder, comparison, BOOL_TYPE, selector, labels[i]);
        sum = sum ? build_binary(builder, joining, BOOL_TYPE, sum, test) : test;
    }
    return sum;
}

// Loops

Value begin_counted_loop(Builder *builder, const char *name, Value count) {
    Module *module = builder->module;
    const Type *type = type_of(builder, count);
    Value counter = build_nullary(builder, OP_VARIABLE, type, intern_string(&module->names, name));
    build_store(builder, counter, constant_zero(module, type));
    build_control(builder, OP_LOOP, FORM_FOR, 0);
    Value goes_on = build_binary(builder, OP_LESS, BOOL_TYPE, build_load(builder, counter), count);
    build_control(builder, OP_BREAK_UNLESS, 0, goes_on);
    return counter;
}

Value begin_index_loop(Builder *builder, const Type *array, Scalar scalar) {
    Value count = array->size ? build_convert(builder, array->size, scalar)
                              : constant_bits(builder->module, scalar, array->length);
    return begin_counted_loop(builder, "i", count);
}

void end_counted_loop(Builder *builder, Value counter) {
    const Type *type = type_of(builder, counter);
    build_control(builder, OP_CONTINUING, 0, 0);
    Value one = constant_bits(builder->module, type->scalar, 1);
    build_store(builder, counter,
                build_binary(builder, OP_ADD, type, build_load(builder, counter), one));
    build_control(builder, OP_END, 0, 0);
}

// Globals and names

Value add_flag_global(Module *module, const char *name) {
    return add_global(module, &(Global){.type = BOOL_TYPE,
                                        .name = intern_string(&module->names, name),
                                        .space = SPACE_PRIVATE,
                                        .initializer = constant_bool(module, false)});
}

Value built_in_input(Module *module, EntryPoint *entry, BuiltIn built_in, const char *name,
                     const Type *type, Position position) {
    for (uint32_t i = 0; i < entry->interface.count; i++) {
        const Global *global = global_at(module, entry->interface.items[i]);
        if (global->space == SPACE_INPUT && global->attributes.built_in == built_in)
            return entry->interface.items[i];
    }
    Value input =
        add_global(module, &(Global){type, intern_string(&module->names, name), position,
                                     SPACE_INPUT, .attributes.built_in = (uint8_t)built_in});
    VECTOR_PUSH(module->arena, &entry->interface, input);
    return input;
}

Name joined_name(Module *module, const char *start, const char *middle, const char *end) {
    Text text = text_create(module->arena);
    text_append(&text, start);
    text_append(&text, middle);
    text_append(&text, end);
    return intern_string(&module->names, text_string(&text));
}
