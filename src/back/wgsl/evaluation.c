// WGSL evaluates constant expressions as it creates a shader, and refuses the shader for a fault in
// one, even where that code never runs. What other languages allow there has to wait for run time.

#include "back/wgsl/wgsl.h"
#include "ir/evaluate.h"

#include <math.h>

// Operands

Value hide_constant(Builder *builder, Value constant, const char *name) {
    return append_instruction(builder, OP_COPY, type_of(builder, constant),
                              intern_string(&builder->module->names, name), 1, constant, 0, 0);
}

// Whether a value is a constant that by default has a component from `least` to `most`.
static bool has_component_within(const Module *module, Value value, int64_t least, int64_t most) {
    if (!is_constant(value))
        return false;
    const Type *type = constant_at(module, value)->type;
    uint64_t components[16];
    constant_components(module, default_of(module, value), components);
    for (uint32_t i = 0; i < type->rows; i++) {
        if ((int64_t)components[i] >= least && (int64_t)components[i] <= most)
            return true;
    }
    return false;
}

static bool is_outside(const Module *module, Value value, int64_t count) {
    return has_component_within(module, value, INT64_MIN, -1) ||
           has_component_within(module, value, count, INT64_MAX);
}

// Whether both are constants, and by default the comparison holds in some component.
static bool ever_holds(Module *module, Op comparison, Value a, Value b) {
    if (!is_constant(a) || !is_constant(b))
        return false;
    const Type *truths = with_scalar(constant_at(module, a)->type, SCALAR_BOOL);
    Value defaults[] = {default_of(module, a), default_of(module, b)};
    return evaluate(module, comparison, truths, 0, defaults, 2) != constant_zero(module, truths);
}

static bool is_past_32_bits(const Module *module, Value offset, Value count) {
    return is_constant(offset) && is_constant(count) &&
           integer_of(module, offset) + integer_of(module, count) > 32;
}

// What an operation's second operand is, if it is refused; else NULL.
static const char *refused_second_operand(Builder *builder, Op op, const Value *operands) {
    enum {
        LARGEST_WGSL_SUBGROUP = 128
    };
    Module *module = builder->module;
    const Type *type = type_of(builder, operands[0]);
    Value second = operands[1];
    switch (op) {
    case OP_ELEMENT:
    case OP_INDEX:
        return is_outside(module, second, is_unsized_array(type) ? INT64_MAX : part_count(type))
                   ? "index"
                   : NULL;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return is_outside(module, second, 32) ? "amount" : NULL;
    case OP_CLAMP:
        return ever_holds(module, OP_GREATER, second, operands[2]) ? "low" : NULL;
    case OP_SMOOTH_STEP:
        return ever_holds(module, OP_EQUAL, second, operands[0]) ? "edge" : NULL;
    case OP_LDEXP: {
        int64_t highest = (int64_t)BIT(float_format(type->scalar).exponent_bits - 1);
        return has_component_within(module, second, highest + 1, INT64_MAX) ? "exponent" : NULL;
    }
    case OP_BITFIELD_EXTRACT:
        return is_past_32_bits(module, second, operands[2]) ? "offset" : NULL;
    case OP_DIVIDE:
    case OP_LOOSE_REMAINDER:
    case OP_REMAINDER:
        return is_integer(type->scalar) && has_component_within(module, second, 0, 0) ? "divisor"
                                                                                      : NULL;
    default:
        return is_outside(module, second, op == OP_QUAD_BROADCAST ? 4 : LARGEST_WGSL_SUBGROUP)
                   ? "lane"
                   : NULL;
    }
}

void hide_refused_operand(Builder *builder, Op op, Value *operands) {
    if (op == OP_BITFIELD_INSERT) {
        if (is_past_32_bits(builder->module, operands[2], operands[3]))
            operands[2] = hide_constant(builder, operands[2], "offset");
        return;
    }
    const char *name =
        is_constant(operands[1]) ? refused_second_operand(builder, op, operands) : NULL;
    if (name)
        operands[1] = hide_constant(builder, operands[1], name);
}

// Infinities and NaNs

// For each constant, whether it is or holds one. NULL if none does.
static bool *find_non_finite_constants(const Module *module) {
    bool *is_non_finite = NULL;
    for (uint32_t i = 0; i < module->constants.count; i++) {
        const Constant *constant = &module->constants.items[i];
        Scalar scalar = constant->type->scalar;
        if (constant->kind == CONSTANT_SCALAR && (scalar == SCALAR_F32 || scalar == SCALAR_F16) &&
            !isfinite(number_from_bits(scalar, constant->bits))) {
            if (!is_non_finite)
                is_non_finite = NEW_ARRAY(module->arena, bool, module->constants.count);
            is_non_finite[i] = true;
        }
        if (!is_non_finite || constant->kind != CONSTANT_COMPOSITE ||
            constant->count > MAX_OPERANDS)
            continue;
        for (uint32_t part = 0; part < constant->count; part++)
            is_non_finite[i] |= is_non_finite[value_index(constant->operands[part])];
    }
    return is_non_finite;
}

static Value compute_constant(Builder *builder, const bool *is_non_finite, Value value) {
    Module *module = builder->module;
    if (!is_constant(value) || !is_non_finite[value_index(value)])
        return value;
    Expression made = constant_expression(module, value);
    if (made.op == OP_NOP) {
        double number = number_from_bits(made.type->scalar, constant_at(module, value)->bits);
        uint64_t bits = made.type == F32_TYPE ? constant_at(module, value)->bits
                                              : bits_from_number(SCALAR_F32, number);
        Value word = constant_bits(module, SCALAR_U32, bits);
        Value cast = append_instruction(builder, OP_BITCAST, F32_TYPE, 0, 1, word, 0, 0);
        return build_convert(builder, cast, made.type->scalar);
    }
    Value *parts = NEW_ARRAY(module->arena, Value, made.count);
    for (uint32_t i = 0; i < made.count; i++)
        parts[i] = compute_constant(builder, is_non_finite, made.operands[i]);
    return build(builder, made.op, made.type, 0, parts, made.count);
}

static void compute_operands(Rewriter *rewriter, const bool *is_non_finite, Value old,
                             U32Vector *operands) {
    Builder *builder = &rewriter->builder;
    const Instruction *instruction = rewrite_at(rewriter, old);
    operands->count = 0;
    for (uint32_t i = 0; i < instruction->count; i++) {
        Value operand = rewritten_operand(rewriter, instruction, i);
        operand = compute_constant(builder, is_non_finite, operand);
        VECTOR_PUSH(builder->module->arena, operands, operand);
    }
    Value copy = rewriter->renamed[old] = rewrite_copy(rewriter, old);
    Value *copied = changeable_operands(builder->function, instruction_at(builder, copy));
    for (uint32_t i = 0; i < operands->count; i++)
        copied[i] = operands->items[i];
}

void compute_non_finite_constants(Module *module) {
    const bool *is_non_finite = find_non_finite_constants(module);
    if (!is_non_finite)
        return;
    // Each entry point gives these globals their values.
    VECTOR(Value) globals = {0};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Value initializer = module->globals.items[i]->initializer;
        if (initializer && is_non_finite[value_index(initializer)])
            VECTOR_PUSH(module->arena, &globals, make_value(VALUE_GLOBAL, i));
    }
    bool *is_entry = NEW_ARRAY(module->arena, bool, module->functions.count);
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        is_entry[value_index(module->entry_points.items[i].function)] = true;

    U32Vector operands = {0};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        if (module->functions.items[i]->code.count == 0)
            continue;
        Rewriter rewriter = rewrite_begin(module, module->functions.items[i]);
        Value old = rewrite_range(&rewriter, 1, rewriter.old.parameter_count + 1);
        for (uint32_t k = 0; is_entry[i] && k < globals.count; k++) {
            Value initializer = global_at(module, globals.items[k])->initializer;
            build_store(&rewriter.builder, globals.items[k],
                        compute_constant(&rewriter.builder, is_non_finite, initializer));
        }
        for (; old < rewriter.old.code.count; old++)
            compute_operands(&rewriter, is_non_finite, old, &operands);
    }
    for (uint32_t i = 0; i < globals.count; i++)
        global_at(module, globals.items[i])->initializer = 0;
}
