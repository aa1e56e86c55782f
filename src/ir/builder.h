// Appends instructions to a function. Operations on constants are folded as they come, so a
// constant expression leaves no code behind.
#ifndef SWZ_IR_BUILDER_H
#define SWZ_IR_BUILDER_H

#include "ir/constants.h"

typedef struct Builder {
    Module *module;
    Function *function;
    Position position; // given to new instructions
} Builder;

// Starts on a function that has no code yet, with room for about `expected` instructions.
void builder_begin(Builder *builder, Function *function, uint32_t expected);

// `count` is at most MAX_OPERANDS, and `immediate` at most MAX_IMMEDIATE.
Value build(Builder *builder, Op op, const Type *type, uint32_t immediate, const Value *operands,
            uint32_t count);

// The same, without folding.
Value append_operation(Builder *builder, Op op, const Type *type, uint32_t immediate,
                       const Value *operands, uint32_t count);

static inline void note_use(Module *module, Op op) {
    module->used_ops[op / 64] |= BIT64(op % 64);
}

// The same, for at most three operands.
static inline Value append_instruction(Builder *builder, Op op, const Type *type,
                                       uint32_t immediate, uint32_t count, Value a, Value b,
                                       Value c) {
    assert(immediate <= MAX_IMMEDIATE);
    Function *function = builder->function;
    VECTOR_PUSH(builder->module->arena, &function->code,
                (Instruction){type,
                              (uint16_t)op,
                              (uint16_t)count,
                              builder->position,
                              immediate & MAX_IMMEDIATE,
                              0,
                              {a, b, c}});
    note_use(builder->module, op);
    return function->code.count - 1;
}

// Turns a NOP that was left as a gap into an instruction of at most one operand.
void builder_fill_gap(Builder *builder, Value gap, Op op, const Type *type, Value operand);

static inline const Type *type_of(const Builder *builder, Value value) {
    return value_type(builder->module, builder->function, value);
}

// The pointer lasts until the next instruction is built.
static inline Instruction *instruction_at(const Builder *builder, Value value) {
    return &builder->function->code.items[value];
}

static inline Value build_nullary(Builder *builder, Op op, const Type *type, uint32_t immediate) {
    return append_instruction(builder, op, type, immediate, 0, 0, 0, 0);
}

static inline Value build_unary(Builder *builder, Op op, const Type *type, Value operand) {
    if (!is_constant(operand))
        return append_instruction(builder, op, type, 0, 1, operand, 0, 0);
    return build(builder, op, type, 0, &operand, 1);
}

static inline Value build_binary(Builder *builder, Op op, const Type *type, Value a, Value b) {
    if (!is_constant(a) || !is_constant(b))
        return append_instruction(builder, op, type, 0, 2, a, b, 0);
    return build(builder, op, type, 0, (Value[]){a, b}, 2);
}

// An instruction without a result, and with one operand unless that is 0.
static inline Value build_control(Builder *builder, Op op, uint32_t immediate, Value operand) {
    return append_instruction(builder, op, VOID_TYPE, immediate, operand != 0, operand, 0, 0);
}

static inline Value build_load(Builder *builder, Value place) {
    return build_unary(builder, OP_LOAD, type_of(builder, place), place);
}

static inline void build_store(Builder *builder, Value place, Value value) {
    build_binary(builder, OP_STORE, VOID_TYPE, place, value);
}

// Around the code of `b` in 'a && b', which is 'if a: b, else false', and in 'a || b', which is
// 'if a: true, else b'. The first returns the IF, and the second the result.
Value begin_short_circuit(Builder *builder, bool is_or, Value a);
Value end_short_circuit(Builder *builder, bool is_or, Value b);

// These emit nothing where there is nothing to do.

Value build_extract(Builder *builder, Value composite, uint32_t index);
// `count` components of a vector or a scalar.
Value build_swizzle(Builder *builder, Value vector, uint32_t swizzle, uint32_t count);
// `count` components, from `first` on.
Value build_slice(Builder *builder, Value vector, uint32_t first, uint32_t count);
// Spreads a scalar over the shape of `like`. Other values come back as they are.
Value build_splat(Builder *builder, Value value, const Type *like);
// Changes the scalar of a scalar, vector or matrix.
Value build_convert(Builder *builder, Value value, Scalar scalar);

#endif
