#include "ir/constants.h"

#include <math.h>

uint64_t normalize_bits(Scalar scalar, uint64_t bits) {
    if (scalar == SCALAR_BOOL)
        return bits & 1;
    uint64_t top = BIT64(scalar_bits(scalar) - 1);
    bits &= top | (top - 1);
    return is_signed(scalar) ? (bits ^ top) - top : bits;
}

uint64_t bits_from_number(Scalar scalar, double number) {
    if (is_float(scalar))
        return float_encode(number, float_format(scalar));
    if (scalar == SCALAR_BOOL)
        return number != 0;
    if (isnan(number))
        return 0;
    uint64_t top = BIT64(scalar_bits(scalar) - 1);
    if (is_signed(scalar)) {
        if (fabs(number) >= (double)top)
            return number < 0 ? 0 - top : top - 1;
        return (uint64_t)(int64_t)number;
    }
    if (number >= 2 * (double)top)
        return top | (top - 1);
    return number < 0 ? 0 : (uint64_t)number;
}

double number_from_bits(Scalar scalar, uint64_t bits) {
    if (is_float(scalar))
        return float_decode(bits, float_format(scalar));
    return is_signed(scalar) ? (double)(int64_t)bits : (double)bits;
}

static ALWAYS_INLINE Value add_constant(Module *module, Constant constant, uint32_t hash) {
    Value value = make_value(VALUE_CONSTANT, module->constants.count);
    VECTOR_PUSH(module->arena, &module->constants, constant);
    table_insert(module->arena, &module->constant_table, hash, value);
    return value;
}

Value constant_bits(Module *module, Scalar scalar, uint64_t bits) {
    const Type *type = scalar_type(scalar);
    bits = normalize_bits(scalar, bits);
    uint32_t hash = (uint32_t)(hash_add(scalar, bits ^ bits >> 32) >> 32);
    for (Probe probe = table_probe(&module->constant_table, hash); probe_next(&probe);) {
        const Constant *known = constant_at(module, probe.value);
        if (known->kind == CONSTANT_SCALAR && known->type == type && known->bits == bits)
            return probe.value;
    }
    return add_constant(module, (Constant){.type = type, .bits = bits}, hash);
}

// For every kind but CONSTANT_SCALAR.
static Value intern_constant(Module *module, Constant key) {
    uint64_t state = hash_add((uint64_t)key.op << 32 | key.immediate,
                              (uint64_t)key.type->id << 32 | key.fallback);
    uint32_t hash = hash_finish(hash_words(state, key.operands, key.count));
    for (Probe probe = table_probe(&module->constant_table, hash); probe_next(&probe);) {
        const Constant *known = constant_at(module, probe.value);
        if (known->kind == key.kind && known->type == key.type && known->op == key.op &&
            known->immediate == key.immediate && known->fallback == key.fallback &&
            known->count == key.count && same_words(known->operands, key.operands, key.count))
            return probe.value;
    }
    key.operands = arena_copy(module->arena, key.operands, key.count * sizeof(Value));
    return add_constant(module, key, hash);
}

Value constant_number(Module *module, Scalar scalar, double number) {
    return constant_bits(module, scalar, bits_from_number(scalar, number));
}

Value constant_composite(Module *module, const Type *type, const Value *parts, uint32_t count) {
    Constant key = {.type = type, .kind = CONSTANT_COMPOSITE, .operands = parts, .count = count};
    for (uint32_t i = 0; i < count && !key.fallback; i++) {
        if (!is_specialized(module, parts[i]))
            continue;
        Value *defaults = arena_array(module->arena, count, sizeof(Value));
        for (uint32_t j = 0; j < count; j++)
            defaults[j] = default_of(module, parts[j]);
        key.fallback = constant_composite(module, type, defaults, count);
    }
    return intern_constant(module, key);
}

Value constant_from_components(Module *module, const Type *type, const uint64_t *components) {
    if (type->kind == TYPE_SCALAR)
        return constant_bits(module, type->scalar, components[0]);
    const Type *part = part_type(type, 0);
    Value parts[4];
    uint32_t count = part_count(type);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = constant_from_components(module, part, components + (size_t)i * part->rows);
    return constant_composite(module, type, parts, count);
}

Value constant_zero(Module *module, const Type *type) {
    static const uint64_t zeros[16];
    if (is_numeric(type))
        return constant_from_components(module, type, zeros);
    return intern_constant(module, (Constant){.type = type, .kind = CONSTANT_ZERO});
}

Value constant_string(Module *module, Name text) {
    const Type *type = &SIMPLE_TYPES[TYPE_STRING];
    return intern_constant(module,
                           (Constant){.type = type, .kind = CONSTANT_STRING, .immediate = text});
}

Value constant_parameter(Module *module, uint32_t id, Value fallback) {
    return intern_constant(module, (Constant){.type = constant_at(module, fallback)->type,
                                              .kind = CONSTANT_PARAMETER,
                                              .immediate = id,
                                              .fallback = fallback});
}

Value constant_operation(Module *module, Op op, uint32_t immediate, const Value *operands,
                         uint32_t count, Value fallback) {
    return intern_constant(module, (Constant){.type = constant_at(module, fallback)->type,
                                              .kind = CONSTANT_OPERATION,
                                              .op = (uint16_t)op,
                                              .immediate = immediate,
                                              .operands = operands,
                                              .count = count,
                                              .fallback = fallback});
}

Value constant_part(Module *module, Value constant, uint32_t index) {
    const Constant *whole = constant_at(module, constant);
    if (whole->kind == CONSTANT_ZERO)
        return constant_zero(module, part_type(whole->type, index));
    return whole->operands[whole->count == 1 ? 0 : index];
}

static uint64_t *append_components(const Module *module, Value value, uint64_t *next) {
    const Constant *constant = constant_at(module, value);
    if (constant->kind == CONSTANT_SCALAR)
        *next++ = constant->bits;
    for (uint32_t i = 0; i < constant->count; i++)
        next = append_components(module, constant->operands[i], next);
    return next;
}

void constant_components(const Module *module, Value constant, uint64_t components[16]) {
    append_components(module, constant, components);
}
