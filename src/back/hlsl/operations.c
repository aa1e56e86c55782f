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

const Phrase *hlsl_choose_phrase(Printer *printer, const Expression *expression) {
    static const Phrase saturation = {OP_CLAMP, .pattern = "saturate($0)"};
    static const Phrase nonuniform = {OP_ELEMENT, .pattern = "#0[NonUniformResourceIndex($1)]"};
    static const Phrase shifts[] = {{OP_SHIFT_LEFT, PRECEDENCE_SHIFT, .pattern = "int($0) << @1"},
                                    {OP_SHIFT_RIGHT, PRECEDENCE_SHIFT, .pattern = "int($0) >> @1"}};
    Op op = expression->op;
    const Type *type = expression->type;
    if (op == OP_CLAMP)
        return is_hlsl_saturation(printer->module, expression) ? &saturation : NULL;
    if (op == OP_ELEMENT && expression->flags & FLAG_NONUNIFORM &&
        !is_constant(expression->operands[1]))
        return type->contains & CONTAINS_RESOURCE || is_block(without_arrays(type)) ? &nonuniform
                                                                                    : NULL;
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
