// The expansions that depend on a type's parts, and so are no formulas.

#include "pass/expansion.h"
#include "pass/idioms.h"

// Vectors and matrices

Value expand_by_parts(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    Value parts[4];
    uint32_t count = part_count(wanted->type);
    for (uint32_t part = 0; part < count; part++) {
        Value operands[MOST_EXPANDED_OPERANDS];
        for (uint32_t i = 0; i < wanted->count; i++)
            operands[i] = build_extract(builder, wanted->operands[i], part);
        parts[part] = expand(expander, &(Wanted){wanted->op, part_type(wanted->type, part), 0,
                                                 operands, wanted->count});
    }
    return build(builder, OP_CONSTRUCT, wanted->type, 0, parts, count);
}

// A SELECT whose condition is a splat.
Value expand_choice(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    Value condition = instruction_at(builder, wanted->operands[2])->operands[0];
    build_control(builder, OP_IF, FORM_CONDITIONAL, condition);
    return end_yielding_if(builder, wanted->operands[1], wanted->operands[0]);
}

Value expand_transpose(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    const Type *type = wanted->type;
    Value columns[4];
    for (uint32_t column = 0; column < type->columns; column++) {
        Value parts[4];
        for (uint32_t row = 0; row < type->rows; row++)
            parts[row] =
                build_extract(builder, build_extract(builder, wanted->operands[0], row), column);
        columns[column] = build(builder, OP_CONSTRUCT, part_type(type, 0), 0, parts, type->rows);
    }
    return build(builder, OP_CONSTRUCT, type, 0, columns, type->columns);
}

Value expand_outer_product(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    const Type *type = wanted->type;
    Value columns[4];
    for (uint32_t i = 0; i < type->columns; i++)
        columns[i] = expand_binary(expander, OP_SCALE, part_type(type, 0), wanted->operands[0],
                                   build_extract(builder, wanted->operands[1], i));
    return build(builder, OP_CONSTRUCT, type, 0, columns, type->columns);
}

// Equality

static Value compare_parts(Expander *expander, const Value parts[2]) {
    bool is_scalar = type_of(&expander->builder, parts[0])->kind == TYPE_SCALAR;
    return expand(expander, &(Wanted){is_scalar ? OP_EQUAL : OP_ALL_EQUAL, BOOL_TYPE, 0, parts, 2});
}

static Value compare_arrays(Expander *expander, const Type *type, const Value *arrays) {
    Builder *builder = &expander->builder;
    Value counter = begin_index_loop(builder, type, SCALAR_I32);
    Value parts[2];
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] =
            build_binary(builder, OP_INDEX, type->element, arrays[i], build_load(builder, counter));
    Value differs = build_unary(builder, OP_NOT, BOOL_TYPE, compare_parts(expander, parts));
    build_exit_if(builder, differs, OP_RETURN, constant_bool(builder->module, false));
    end_counted_loop(builder, counter);
    return constant_bool(builder->module, true);
}

Value expand_equality(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    const Type *type = type_of(builder, wanted->operands[0]);
    if (type->kind == TYPE_ARRAY)
        return compare_arrays(expander, type, wanted->operands);
    Value all = 0;
    for (uint32_t part = 0; part < part_count(type); part++) {
        Value parts[2];
        for (uint32_t i = 0; i < COUNT_OF(parts); i++)
            parts[i] = build_extract(builder, wanted->operands[i], part);
        Value equal = compare_parts(expander, parts);
        all = all ? build_binary(builder, OP_AND, BOOL_TYPE, all, equal) : equal;
    }
    return all;
}

// Casts between widths

static Scalar unsigned_like(Scalar scalar) {
    return (Scalar)(SCALAR_U8 + 2 * highest_bit(scalar_bits(scalar) / 8));
}

// To another scalar of the same width.
static Value reinterpret(Expander *expander, Value value, Scalar scalar) {
    const Type *type = type_of(&expander->builder, value);
    if (is_float(type->scalar) || is_float(scalar))
        return expand_unary(expander, OP_BITCAST, with_scalar(type, scalar), value);
    return expand_convert(expander, value, scalar);
}

static Value shift_by(Expander *expander, Op op, Value value, uint32_t amount) {
    Builder *builder = &expander->builder;
    if (!amount)
        return value;
    return expand_binary(expander, op, type_of(builder, value), value,
                         constant_u32(builder->module, amount));
}

// One component of the result, from the unsigned components of the source. The first is lowest.
static Value gather_bits(Expander *expander, Value source, Scalar to, uint32_t index) {
    Builder *builder = &expander->builder;
    uint32_t width = scalar_bits(type_of(builder, source)->scalar);
    uint32_t start = index * scalar_bits(to);
    Value whole = 0;
    for (uint32_t at = start; at < start + scalar_bits(to); at += width) {
        Value piece = build_extract(builder, source, at / width);
        piece = expand_convert(expander, shift_by(expander, OP_SHIFT_RIGHT, piece, at % width), to);
        piece = shift_by(expander, OP_SHIFT_LEFT, piece, at - start);
        whole = whole ? expand_binary(expander, OP_BIT_OR, scalar_type(to), whole, piece) : piece;
    }
    return whole;
}

Value expand_resizing(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    Value source = wanted->operands[0];
    source = reinterpret(expander, source, unsigned_like(type_of(builder, source)->scalar));
    const Type *type = with_scalar(wanted->type, unsigned_like(wanted->type->scalar));
    Value parts[4] = {0};
    for (uint32_t i = 0; i < type->rows; i++)
        parts[i] = gather_bits(expander, source, type->scalar, i);
    Value whole =
        type->rows == 1 ? parts[0] : build(builder, OP_CONSTRUCT, type, 0, parts, type->rows);
    return reinterpret(expander, whole, wanted->type->scalar);
}

// Memory and images

Value expand_component_stores(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    Value vector = wanted->operands[1];
    const Type *type = type_of(builder, vector);
    for (uint32_t i = 0; i < type->rows; i++) {
        Value index =
            constant_i32(builder->module, (int32_t)swizzle_component(wanted->immediate, i));
        Value place = build_element_place(builder, wanted->operands[0], index);
        build_store(builder, place, build_extract(builder, vector, i));
    }
    return 0;
}

Value expand_projection(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    Value operands[2 + IMAGE_OPERAND_COUNT] = {0};
    memcpy(operands, wanted->operands, wanted->count * sizeof *operands);
    uint32_t count = type_of(builder, operands[1])->rows - 1u;
    Value divisor = build_extract(builder, operands[1], count);
    operands[1] = build_slice(builder, operands[1], 0, count);
    for (uint32_t i = 1; i <= (wanted->immediate & IMAGE_COMPARE ? 2u : 1u); i++) {
        const Type *type = type_of(builder, operands[i]);
        operands[i] = expand_binary(expander, OP_DIVIDE, type, operands[i],
                                    build_splat(builder, divisor, type));
    }
    return expand(expander,
                  &(Wanted){OP_SAMPLE, wanted->type, wanted->immediate & ~(uint32_t)IMAGE_PROJECTED,
                            operands, wanted->count});
}

bool has_long_zero(const Type *type) {
    if (!(type->contains & CONTAINS_ARRAY))
        return false;
    if (type->kind == TYPE_ARRAY)
        return type->contains & CONTAINS_SPECIALIZED_ARRAY ||
               scalar_total(type) > LONGEST_SPELT_ZERO;
    for (uint32_t i = 0; i < type->length; i++) {
        if (has_long_zero(part_type(type, i)))
            return true;
    }
    return false;
}

void store_zero_by_loops(Expander *expander, Value place) {
    Builder *builder = &expander->builder;
    const Type *type = type_of(builder, place);
    if (!has_long_zero(type)) {
        build_store(builder, place, constant_zero(builder->module, type));
    } else if (type->kind == TYPE_ARRAY) {
        Value counter = begin_index_loop(builder, type, SCALAR_I32);
        store_zero_by_loops(expander,
                            build_element_place(builder, place, build_load(builder, counter)));
        end_counted_loop(builder, counter);
    } else {
        for (uint32_t i = 0; i < type->length; i++)
            store_zero_by_loops(expander, build_member_place(builder, place, i));
    }
}

Value expand_zero(Expander *expander, const Wanted *wanted) {
    Builder *builder = &expander->builder;
    Name name = intern_string(&builder->module->names, "zero");
    Value variable = build_nullary(builder, OP_VARIABLE, wanted->type, name);
    store_zero_by_loops(expander, variable);
    return build_load(builder, variable);
}
