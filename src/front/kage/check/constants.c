// Literals, and operators on constants.

#include "front/kage/check/checker.h"

COLD static KageOperand kage_report_too_wide(KageChecker *checker, NodeId id) {
    return kage_error_in(checker, id, CODE_LIMIT,
                         "to be exact, this constant needs more than the limit of %d bits",
                         KAGE_EXACT_BITS);
}

KageOperand kage_check_number(KageChecker *checker, NodeId id) {
    NameEntry *entry =
        name_entry(checker->names, checker->tokens[kage_node(checker, id)->token].name);
    if (!entry->literal) {
        KageLiteral read = kage_read_literal(checker->arena, entry->text);
        VECTOR_PUSH(checker->arena, &checker->literals, read);
        entry->literal = checker->literals.count;
    }
    const KageLiteral *literal = &checker->literals.items[entry->literal - 1];
    if (literal->fault)
        return kage_error_in(checker, id, CODE_LITERAL, "'%s' is not a number: %s", entry->text,
                             literal->fault);
    if (!literal->value)
        return kage_report_too_wide(checker, id);
    return kage_number(literal->is_float ? F32_TYPE : I32_TYPE, literal->value, KAGE_IS_UNTYPED,
                       id);
}

// ^x is -1 - x.
static const KageExact *kage_complement_of(KageChecker *checker, const KageExact *number) {
    return kage_exact_arithmetic(checker->arena, OP_SUBTRACT,
                                 kage_exact_from_integer(checker->arena, -1), number);
}

KageOperand kage_fold_unary(KageChecker *checker, TokenKind token, KageOperand operand, NodeId id) {
    if (token == TOKEN_BANG)
        return kage_truth(checker, !integer_of(checker->module, operand.value), id);
    if (token == TOKEN_MINUS)
        operand.exact = kage_exact_negate(checker->arena, operand.exact);
    else if (token == TOKEN_CARET)
        operand.exact = kage_complement_of(checker, operand.exact);
    operand.node = id;
    return operand.exact ? operand : kage_report_too_wide(checker, id);
}

// An operation takes time by the square of its operands' size, so large ones have a budget.
static void kage_spend_on(KageChecker *checker, const KageExact *a, const KageExact *b, NodeId id) {
    enum {
        FREE_LIMBS = 16,
        BUDGET = 1 << 23
    };
    uint64_t limbs = kage_exact_limb_count(a) + kage_exact_limb_count(b);
    checker->exact_work += limbs > FREE_LIMBS ? limbs * limbs : 0;
    if (checker->exact_work > BUDGET) {
        kage_error_in(checker, id, CODE_LIMIT,
                      "the shader computes too much with constants of hundreds of digits");
        abandon(checker->diagnostics);
    }
}

// `order` is as kage_exact_compare gives it.
static bool kage_order_holds(Op op, int order) {
    switch (op) {
    case OP_EQUAL:
        return order == 0;
    case OP_NOT_EQUAL:
        return order != 0;
    case OP_LESS:
        return order < 0;
    case OP_LESS_EQUAL:
        return order <= 0;
    case OP_GREATER:
        return order > 0;
    default:
        return order >= 0;
    }
}

KageOperand kage_fold_binary(KageChecker *checker, TokenKind token, const KageOperand *left,
                             const KageOperand *right, NodeId id) {
    const KageOperator *info = &KAGE_OPERATORS[token];
    Op op = info->op;
    if (left->type == BOOL_TYPE) {
        Value truth = build_binary(&checker->builder, op, BOOL_TYPE, left->value, right->value);
        return kage_truth(checker, integer_of(checker->module, truth), id);
    }
    const KageExact *a = left->exact;
    const KageExact *b = right->exact;
    kage_spend_on(checker, a, b, id);
    if (info->class <= KAGE_OPERATOR_ORDER)
        return kage_truth(checker, kage_order_holds(op, kage_exact_compare(a, b)), id);
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && kage_exact_is_zero(b))
        return kage_error_in(checker, id, CODE_EVALUATION, "this divides by zero");
    if (token == TOKEN_AND_NOT && !(b = kage_complement_of(checker, b)))
        return kage_report_too_wide(checker, id);

    bool is_arithmetic = info->class == KAGE_OPERATOR_ARITHMETIC;
    const KageExact *result = is_arithmetic && (op != OP_DIVIDE || left->type == F32_TYPE)
                                  ? kage_exact_arithmetic(checker->arena, op, a, b)
                                  : kage_exact_on_integers(checker->arena, op, a, b);
    if (!result)
        return kage_report_too_wide(checker, id);
    return kage_number(left->type, result, is_arithmetic ? left->flags & right->flags : 0, id);
}
