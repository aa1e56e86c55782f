// Making and reading constants. They are interned, so equal constants are equal Values.
#ifndef SWZ_IR_CONSTANTS_H
#define SWZ_IR_CONSTANTS_H

#include "ir/ir.h"

// Takes as many of the low bits as the scalar has.
Value constant_bits(Module *module, Scalar scalar, uint64_t bits);
// Rounds a float to nearest. For an integer, truncates and saturates; for a bool, compares with 0.
Value constant_number(Module *module, Scalar scalar, double number);
Value constant_composite(Module *module, const Type *type, const Value *parts, uint32_t count);
// A scalar, vector or matrix from its components, column by column.
Value constant_from_components(Module *module, const Type *type, const uint64_t *components);
Value constant_zero(Module *module, const Type *type);
Value constant_string(Module *module, Name text);
// A specialization constant, of the type of its default.
Value constant_parameter(Module *module, uint32_t id, Value fallback);
// An operation that waits for specialization. `fallback` is its result on the defaults.
Value constant_operation(Module *module, Op op, uint32_t immediate, const Value *operands,
                         uint32_t count, Value fallback);

static inline Value constant_bool(Module *module, bool truth) {
    return constant_bits(module, SCALAR_BOOL, truth);
}

static inline Value constant_i32(Module *module, int32_t number) {
    return constant_bits(module, SCALAR_I32, (uint64_t)number);
}

static inline Value constant_u32(Module *module, uint32_t number) {
    return constant_bits(module, SCALAR_U32, number);
}

static inline bool is_specialized(const Module *module, Value value) {
    return is_constant(value) && constant_at(module, value)->fallback != 0;
}

// A constant that specialization cannot change.
static inline bool is_known(const Module *module, Value value) {
    return is_constant(value) && constant_at(module, value)->fallback == 0;
}

static inline void keep_mention(Module *module, Position position, Name name, Value value) {
    if (UNLIKELY(module->keeps_mentions) && is_known(module, value))
        VECTOR_PUSH(module->arena, &module->mentions, (Mention){position, name, value});
}

// A constant as it is when nothing is specialized.
static inline Value default_of(const Module *module, Value constant) {
    Value fallback = constant_at(module, constant)->fallback;
    return fallback ? fallback : constant;
}

// The default of an integer or bool constant. A u64 that doesn't fit gives INT64_MAX.
static inline int64_t integer_of(const Module *module, Value constant) {
    const Constant *scalar = constant_at(module, default_of(module, constant));
    if (scalar->type->scalar == SCALAR_U64 && scalar->bits > INT64_MAX)
        return INT64_MAX;
    return (int64_t)scalar->bits;
}

// A part of a constant that is a composite or a zero.
Value constant_part(Module *module, Value constant, uint32_t index);
// The bits of each component of a known scalar, vector or matrix, column by column.
void constant_components(const Module *module, Value constant, uint64_t components[16]);

// Between numbers and the form of Constant.bits.
uint64_t normalize_bits(Scalar scalar, uint64_t bits);
uint64_t bits_from_number(Scalar scalar, double number);
double number_from_bits(Scalar scalar, uint64_t bits);

#endif
