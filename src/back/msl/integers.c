// Arithmetic on integers. The IR's wraps, and keeps its type. In C++ a signed overflow is
// undefined, and a narrow scalar is promoted to int; so the first is done unsigned, and the second
// cast back.

#include "back/msl/msl.h"

static const Phrase MSL_INTEGER_OPERATORS[] = {
    // Those that can overflow come first.
    {OP_NEGATE, PRECEDENCE_UNARY, .pattern = "-@0"},
    {OP_ADD, PRECEDENCE_SUM, .infix = "+"},
    {OP_SUBTRACT, PRECEDENCE_SUM, .infix = "-"},
    {OP_MULTIPLY, PRECEDENCE_PRODUCT, .infix = "*"},
    {OP_SHIFT_LEFT, PRECEDENCE_SHIFT, .infix = "<<"},

    {OP_SHIFT_RIGHT, PRECEDENCE_SHIFT, .infix = ">>"},
    {OP_DIVIDE, PRECEDENCE_PRODUCT, .infix = "/"},
    {OP_LOOSE_REMAINDER, PRECEDENCE_PRODUCT, .infix = "%"},
    {OP_REMAINDER, PRECEDENCE_PRODUCT, .infix = "%"},
    {OP_BIT_NOT, PRECEDENCE_UNARY, .pattern = "~@0"},
    {OP_BIT_AND, PRECEDENCE_BIT_AND, .infix = "&"},
    {OP_BIT_OR, PRECEDENCE_BIT_OR, .infix = "|"},
    {OP_BIT_XOR, PRECEDENCE_BIT_XOR, .infix = "^"},
};

static const Phrase *msl_integer_operator(Op op) {
    const Phrase *row = MSL_INTEGER_OPERATORS;
    while (row->op != op)
        row++;
    return row;
}

static bool msl_is_promoted(const Type *type) {
    return type->kind == TYPE_SCALAR && scalar_bits(type->scalar) < 32;
}

static bool msl_can_overflow(Op op, const Type *type, uint32_t flags) {
    if (((op < OP_NEGATE || op > OP_MULTIPLY) && op != OP_SHIFT_LEFT) || flags & FLAG_IN_RANGE ||
        !is_integer(type->scalar))
        return false;
    if (!msl_is_promoted(type))
        return is_signed(type->scalar);
    return op == OP_SHIFT_LEFT || (op == OP_MULTIPLY && type->scalar == SCALAR_U16);
}

// The type in which arithmetic on this one wraps.
static const Type *msl_wrapping_type(const Type *type) {
    return msl_is_promoted(type) ? U32_TYPE : with_scalar(type, unsigned_twin(type->scalar));
}

// Both sides of a shift of vectors must be equally wide.
static bool msl_is_mixed_shift(const Printer *printer, const Expression *expression) {
    return (expression->op == OP_SHIFT_LEFT || expression->op == OP_SHIFT_RIGHT) &&
           expression->type->kind == TYPE_VECTOR &&
           scalar_bits(printed_type(printer, expression->operands[1])->scalar) !=
               scalar_bits(expression->type->scalar);
}

const Phrase *msl_choose_integer_phrase(Printer *printer, const Expression *expression) {
    static const Phrase cast = {.op = OP_ADD};
    // lower_operations leaves those of specialization constants.
    static const Phrase remainder = {OP_REMAINDER, .pattern = "$T(@0 - @0 / @1 * @1)"};
    const Type *type = expression->type;
    if (expression->op == OP_CONVERT) {
        const Instruction *from = is_constant(expression->value)
                                      ? NULL
                                      : msl_instruction(printer, expression->operands[0]);
        return from && msl_can_overflow(from->op, from->type, from->flags) &&
                       !msl_is_promoted(from->type) && msl_wrapping_type(from->type) == type
                   ? &cast
                   : NULL;
    }
    if (expression->op == OP_REMAINDER && is_signed(type->scalar))
        return &remainder;
    return msl_is_promoted(type) || msl_can_overflow(expression->op, type, expression->flags) ||
                   msl_is_mixed_shift(printer, expression)
               ? &cast
               : NULL;
}

// Writing

static void msl_put_cast(Printer *printer, const Type *type, Value value) {
    put_type(printer, type);
    put(printer, "(");
    put_operand(printer, value, true, PRECEDENCE_ANY);
    put(printer, ")");
}

static void msl_put_wrapping(Printer *printer, const Expression *expression, Precedence context);

// Writes a value in its wrapping type. What would itself be cast back from that, is not.
static void msl_put_unsigned(Printer *printer, Value value, Precedence context) {
    Module *module = printer->module;
    const Type *type = printed_type(printer, value);
    const Type *wrapping = msl_wrapping_type(type);
    const Instruction *made = inlined_instruction(printer, value);
    if (made && msl_can_overflow(made->op, type, made->flags)) {
        Expression inner = instruction_expression(printer, value);
        msl_put_wrapping(printer, &inner, context);
    } else if (made && made->op == OP_CONVERT &&
               printed_type(printer, made->operands[0]) == wrapping) {
        put_value(printer, made->operands[0], context);
    } else if (type->kind == TYPE_SCALAR && is_known(module, value) &&
               integer_of(module, value) >= 0 && !constant_name(printer, value)) {
        msl_put_scalar(printer, wrapping->scalar, (uint64_t)integer_of(module, value), context);
    } else {
        msl_put_cast(printer, wrapping, value);
    }
}

static void msl_put_shift_amount(Printer *printer, const Expression *shift) {
    if (msl_is_mixed_shift(printer, shift))
        msl_put_cast(printer, msl_wrapping_type(shift->type), shift->operands[1]);
    else
        put_value(printer, shift->operands[1], PRECEDENCE_PRODUCT);
}

static void msl_put_wrapping(Printer *printer, const Expression *expression, Precedence context) {
    const Phrase *row = msl_integer_operator(expression->op);
    const char *end = open_precedence(printer, row->precedence, context);
    if (expression->op == OP_NEGATE) {
        put(printer, "-");
        msl_put_unsigned(printer, expression->operands[0], PRECEDENCE_POSTFIX);
    } else if (expression->op == OP_SHIFT_LEFT) {
        msl_put_unsigned(printer, expression->operands[0], PRECEDENCE_PRODUCT);
        put(printer, " << ");
        msl_put_shift_amount(printer, expression);
    } else {
        msl_put_unsigned(printer, expression->operands[0], row->precedence);
        put(printer, " ");
        put(printer, row->infix);
        put(printer, " ");
        msl_put_unsigned(printer, expression->operands[1], row->precedence + 1);
    }
    put(printer, end);
}

void msl_put_integer_operation(Printer *printer, const Expression *expression, Precedence context) {
    if (expression->op == OP_CONVERT) {
        msl_put_unsigned(printer, expression->operands[0], context);
        return;
    }
    const Phrase *row = msl_integer_operator(expression->op);
    put_pattern(printer, "$T(", expression);
    if (msl_can_overflow(expression->op, expression->type, expression->flags)) {
        msl_put_wrapping(printer, expression, PRECEDENCE_ANY);
    } else if (msl_is_mixed_shift(printer, expression)) {
        put_pattern(printer, expression->op == OP_SHIFT_LEFT ? "@0 << " : "@0 >> ", expression);
        msl_put_shift_amount(printer, expression);
    } else {
        put_phrase(printer, row, expression, PRECEDENCE_ANY);
    }
    put(printer, ")");
}
