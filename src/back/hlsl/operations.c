// The operations whose spelling depends on more than their types.

#include "back/hlsl/hlsl.h"

bool hlsl_may_be_literal(const Printer *printer, Value value) {
    while (value_kind(value) == VALUE_INSTRUCTION) {
        const Instruction *made = &printer->function->code.items[value];
        if (made->op == OP_SELECT || made->op == OP_END)
            return is_constant(made->operands[0]) || !value_kind(made->operands[0]);
        if (made->op != OP_COPY || made->immediate)
            return false;
        value = made->operands[0];
    }
    return is_known(printer->module, value);
}

static bool is_hlsl_saturation(Module *module, const Expression *clamp) {
    if (!is_float(clamp->type->scalar) || clamp->operands[1] != constant_zero(module, clamp->type))
        return false;
    Value one = constant_number(module, clamp->type->scalar, 1);
    Expression high = is_constant(clamp->operands[2])
                          ? constant_expression(module, clamp->operands[2])
                          : (Expression){0};
    return clamp->operands[2] == one || (high.op == OP_SPLAT && high.operands[0] == one);
}

// Whether a value is a part of an aggregate's zero, of which DXC can't take parts.
static bool is_part_of_hlsl_zero(const Printer *printer, Value value) {
    while (value_kind(value) == VALUE_INSTRUCTION) {
        const Instruction *part = &printer->function->code.items[value];
        if (part->op != OP_INDEX && part->op != OP_EXTRACT &&
            (part->op != OP_COPY || part->immediate))
            return false;
        value = part->operands[0];
    }
    return is_constant(value) && constant_at(printer->module, value)->kind == CONSTANT_ZERO;
}

static const Phrase *hlsl_index_phrase(const Printer *printer, const Expression *part) {
    static const Phrase nonuniform = {OP_ELEMENT, .pattern = "#0[NonUniformResourceIndex($1)]"};
    static const Phrase limited = {OP_ELEMENT, .flags = 0};
    const Type *whole = printed_type(printer, part->operands[0]);
    Value index = part->operands[1];
    // The compilers refuse a constant index that is out of range, even in code that never runs.
    if (is_constant(index))
        return part_count(whole) &&
                       (uint64_t)integer_of(printer->module, index) >= part_count(whole)
                   ? &limited
                   : NULL;
    bool is_resource = whole->contains & CONTAINS_RESOURCE || is_block(without_arrays(whole));
    return is_resource && part->flags & FLAG_NONUNIFORM ? &nonuniform : NULL;
}

static void put_hlsl_limited_index(Printer *printer, const Expression *part) {
    const Type *whole = printed_type(printer, part->operands[0]);
    put_pattern(printer, "#0[min(uint($1), ", part);
    if (whole->kind == TYPE_ARRAY && whole->size)
        put_value(printer, whole->size, PRECEDENCE_SUM);
    else
        put_number(printer, part_count(whole));
    put(printer, " - 1u)]");
}

const Phrase *hlsl_choose_phrase(Printer *printer, const Expression *expression) {
    static const Phrase saturation = {OP_CLAMP, .pattern = "saturate($0)"};
    static const Phrase zero = {OP_INDEX, PRECEDENCE_UNARY, PHRASE_SKIPS, .pattern = "($T)0"};
    static const Phrase remainder = {OP_REMAINDER, PRECEDENCE_PRODUCT, .infix = "%"};
    static const Phrase shifts[] = {{OP_SHIFT_LEFT, PRECEDENCE_SHIFT, .pattern = "int($0) << @1"},
                                    {OP_SHIFT_RIGHT, PRECEDENCE_SHIFT, .pattern = "int($0) >> @1"}};
    Op op = expression->op;
    const Type *type = expression->type;
    if (op == OP_CLAMP)
        return is_hlsl_saturation(printer->module, expression) ? &saturation : NULL;
    if ((op == OP_INDEX || op == OP_EXTRACT) &&
        is_part_of_hlsl_zero(printer, expression->operands[0]))
        return &zero;
    if (op == OP_ELEMENT || op == OP_INDEX)
        return hlsl_index_phrase(printer, expression);
    if (op == OP_REMAINDER) // a constant can't call a helper, and is folded as in C
        return is_constant(expression->value) ? &remainder : NULL;
    if ((op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) && type == I32_TYPE)
        return hlsl_may_be_literal(printer, expression->operands[0]) ? &shifts[op - OP_SHIFT_LEFT]
                                                                     : NULL;
    if (op >= OP_SAMPLE && op <= OP_QUERY_LOD)
        return hlsl_image_phrase(expression);
    if (op >= OP_SUBGROUP_BALLOT_BIT_COUNT && op <= OP_SUBGROUP_XOR)
        return hlsl_wave_phrase(expression);
    return NULL;
}

// Words have methods of their own, which every compiler knows.
static void put_hlsl_byte_access(Printer *printer, const Expression *access) {
    bool is_store = access->op == OP_STORE_BYTES;
    const Type *type = is_store ? printed_type(printer, access->operands[2]) : access->type;
    put_pattern(printer, is_store ? "#0.Store" : "#0.Load", access);
    if (type->scalar != SCALAR_U32) {
        hlsl_require(printer, HLSL_NEEDS_TYPED_LOADS);
        put(printer, "<");
        hlsl_put_type(printer, type);
        put(printer, ">");
    } else if (type->rows > 1) {
        put_number(printer, type->rows);
    }
    put_call_arguments(printer, access->operands + 1, access->count - 1);
}

void hlsl_put_operation(Printer *printer, const Expression *expression, Precedence context) {
    (void)context; // all of these bind most tightly
    Op op = expression->op;
    if (op == OP_LOAD_BYTES || op == OP_STORE_BYTES) {
        put_hlsl_byte_access(printer, expression);
    } else if (op == OP_ELEMENT || op == OP_INDEX) {
        put_hlsl_limited_index(printer, expression);
    } else if (op == OP_ALL_EQUAL) {
        static const Phrase equal = {OP_EQUAL, PRECEDENCE_EQUALITY, .spreads = 3, .infix = "=="};
        put(printer, "all(");
        put_phrase(printer, &equal, expression, PRECEDENCE_ANY);
        put(printer, ")");
    } else if (op <= OP_QUERY_LOD) {
        hlsl_put_image_operation(printer, expression);
    } else if (op <= OP_ATOMIC_COMPARE_EXCHANGE) {
        hlsl_put_atomic(printer, expression);
    } else if (op <= OP_MEMORY_BARRIER) {
        hlsl_put_barrier(printer, expression);
    } else {
        hlsl_put_ray_operation(printer, expression);
    }
}
