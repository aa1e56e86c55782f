// Unary and binary operators.

#include "front/kage/check/checker.h"

NO_INLINE KageOperand kage_check_unary(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    TokenKind token = checker->tokens[node->token].kind;
    KageOperand operand = kage_check_value(checker, node->a);
    const Type *type = operand.type;
    if (kage_is_faulty(&operand))
        return operand;
    bool fits = token == TOKEN_BANG    ? type == BOOL_TYPE
                : token == TOKEN_CARET ? type->scalar == SCALAR_I32
                                       : is_numeric(type) && type != BOOL_TYPE;
    if (!fits) {
        kage_error_in(checker, id, CODE_OPERANDS, "'%s' cannot be applied to %s",
                      TOKENS[token].text, kage_describe(checker, &operand));
        if (token == TOKEN_BANG && type->kind == TYPE_SCALAR)
            KAGE_HELP(checker, "compare it, as with '== 0'");
        return kage_faulty(id);
    }
    if (operand.flags & KAGE_IS_CONSTANT)
        return kage_fold_unary(checker, token, operand, id);
    Op op = token == TOKEN_BANG ? OP_NOT : token == TOKEN_CARET ? OP_BIT_NOT : OP_NEGATE;
    if (token != TOKEN_PLUS)
        operand.value = build_unary(kage_builder_at(checker, node->token), op, type, operand.value);
    return kage_operand(type, operand.value, id);
}

// Gives untyped constants the types that they have beside each other.
static void kage_adapt_pair(KageOperatorClass class, KageOperand *left, KageOperand *right) {
    if (!(left->flags & right->flags & KAGE_IS_UNTYPED)) {
        kage_adapt(left, right->type->scalar);
        kage_adapt(right, left->type->scalar);
    } else if (class == KAGE_OPERATOR_SHIFT) {
        kage_adapt(left, SCALAR_I32);
        kage_adapt(right, SCALAR_I32);
    } else if (left->type != right->type) {
        left->type = right->type = F32_TYPE;
    }
}

static const Type *kage_type_with_matrix(Op op, const Type *left, const Type *right) {
    const Type *other = left->kind == TYPE_MATRIX ? right : left;
    if (op == OP_DIVIDE)
        return right == F32_TYPE ? left : NULL;
    if (op != OP_MULTIPLY)
        return left == right ? left : NULL;
    if (other == F32_TYPE)
        return other == left ? right : left;
    return left->rows == right->rows ? other : NULL;
}

// NULL if the operator doesn't take these types.
static const Type *kage_result_type(const KageOperator *info, const Type *left, const Type *right) {
    switch (info->class) {
    case KAGE_OPERATOR_LOGIC:
        return left == BOOL_TYPE && right == BOOL_TYPE ? BOOL_TYPE : NULL;
    case KAGE_OPERATOR_EQUALITY:
        return left == right && left->kind != TYPE_MATRIX ? BOOL_TYPE : NULL;
    case KAGE_OPERATOR_ORDER:
        return left == right && (left == I32_TYPE || left == F32_TYPE) ? BOOL_TYPE : NULL;
    default:
        break;
    }
    bool takes_floats = info->class == KAGE_OPERATOR_ARITHMETIC;
    if (left->scalar != right->scalar ||
        !(left->scalar == SCALAR_I32 || (left->scalar == SCALAR_F32 && takes_floats)))
        return NULL;
    if (left->kind == TYPE_MATRIX || right->kind == TYPE_MATRIX)
        return kage_type_with_matrix(info->op, left, right);
    if (left == right || right->kind == TYPE_SCALAR)
        return left;
    return left->kind == TYPE_SCALAR && info->class <= KAGE_OPERATOR_BITS ? right : NULL;
}

static void kage_help_with_operands(KageChecker *checker, TokenKind token, const KageOperand *left,
                                    const KageOperand *right, bool assigns) {
    const KageOperator *info = &KAGE_OPERATORS[token];
    const Type *a = left->type;
    const Type *b = right->type;
    if (!is_numeric(a) || !is_numeric(b) || a == BOOL_TYPE || b == BOOL_TYPE)
        return;
    const KageOperand *integer = a->scalar == SCALAR_I32 ? left : right;
    if (info->class == KAGE_OPERATOR_LOGIC)
        KAGE_HELP(checker, "compare them first, as with '!= 0'");
    else if (token == TOKEN_PERCENT && (a->scalar == SCALAR_F32 || b->scalar == SCALAR_F32))
        KAGE_HELP(checker, "for floats, use 'mod(x, y)'");
    else if (token == TOKEN_CARET && a->scalar == SCALAR_F32)
        KAGE_HELP(checker, "for a power, use 'pow(x, y)'");
    else if (info->class >= KAGE_OPERATOR_BITS &&
             (a->scalar == SCALAR_F32 || b->scalar == SCALAR_F32))
        KAGE_HELP(checker, "it takes only integers");
    else if (a->scalar != b->scalar && assigns && integer == left)
        KAGE_HELP(
            checker,
            "'%s' holds only integers; to make it a float, declare it with '0.0' rather than '0'",
            kage_quote(checker, left->node));
    else if (a->scalar != b->scalar)
        kage_help_to_convert(checker, integer, with_scalar(integer->type, SCALAR_F32));
    else if (info->class == KAGE_OPERATOR_ORDER)
        KAGE_HELP(checker, "only scalars have an order; compare the components, or use 'step'");
    else if (a->kind == TYPE_MATRIX && a == b && info->class == KAGE_OPERATOR_EQUALITY)
        KAGE_HELP(checker, "compare their columns");
    else if (a->kind == TYPE_MATRIX && b->kind == TYPE_VECTOR)
        kage_help_to_convert(checker, right, vector_type(SCALAR_F32, a->columns));
    else if (a->kind == TYPE_VECTOR && b->kind == TYPE_MATRIX)
        kage_help_to_convert(checker, left, vector_type(SCALAR_F32, b->rows));
    else if (a->kind == TYPE_VECTOR && b->kind == TYPE_VECTOR && a->rows > b->rows && !assigns)
        kage_help_to_convert(checker, left, b);
    else if (a->kind != TYPE_MATRIX && b->kind != TYPE_MATRIX)
        kage_help_to_convert(checker, a->kind == TYPE_SCALAR ? left : right,
                             a->kind == TYPE_SCALAR ? b : a);
}

COLD static KageOperand kage_report_operands(KageChecker *checker, TokenKind token,
                                             const KageOperand *left, const KageOperand *right,
                                             NodeId id) {
    kage_error_in(checker, id, CODE_OPERANDS, "'%s' cannot be applied to %s and %s",
                  kage_text(checker, kage_node(checker, id)->token), kage_describe(checker, left),
                  kage_describe(checker, right));
    KageOperand adapted[] = {*left, *right};
    kage_adapt_pair(KAGE_OPERATORS[token].class, &adapted[0], &adapted[1]);
    kage_help_with_operands(checker, token, &adapted[0], &adapted[1],
                            checker->tokens[kage_node(checker, id)->token].kind > TOKEN_ASSIGN);
    return kage_faulty(id);
}

static Value kage_build_operation(Builder *builder, TokenKind token, const Type *type, Value a,
                                  Value b) {
    Op op = KAGE_OPERATORS[token].op;
    const Type *left = type_of(builder, a);
    const Type *right = type_of(builder, b);
    if (type == BOOL_TYPE && left->kind != TYPE_SCALAR) {
        Value are_equal = build_binary(builder, OP_ALL_EQUAL, type, a, b);
        return op == OP_EQUAL ? are_equal : build_unary(builder, OP_NOT, type, are_equal);
    }
    if (op == OP_MULTIPLY && type->scalar == SCALAR_F32 && type->kind != TYPE_SCALAR) {
        if (left == F32_TYPE || right == F32_TYPE)
            return build_binary(builder, OP_SCALE, type, left == type ? a : b,
                                left == type ? b : a);
        if (left->kind == TYPE_MATRIX || right->kind == TYPE_MATRIX)
            return build_binary(builder, OP_MATRIX_MULTIPLY, type, a, b);
    }
    if (token == TOKEN_AND_NOT)
        b = build_unary(builder, OP_BIT_NOT, right, b);
    if (left != right) {
        a = build_splat(builder, a, type);
        b = build_splat(builder, b, type);
    }
    return build_binary(builder, op, type, a, b);
}

// A constant on the right that leaves the result undefined. Returns false if that is an error.
static bool kage_check_right_constant(KageChecker *checker, const KageOperator *info,
                                      const KageOperand *left, const KageOperand *right) {
    int64_t number = kage_exact_to_integer(right->exact);
    bool is_shift = info->class == KAGE_OPERATOR_SHIFT;
    if (is_shift && number < 0) {
        kage_error_in(checker, right->node, CODE_EVALUATION, "a shift cannot be negative");
        return false;
    }
    bool divides = info->op == OP_DIVIDE || info->op == OP_REMAINDER;
    if (!kage_is_exact(left) && (is_shift ? number > 31 : divides && number == 0))
        report_warning(checker->diagnostics,
                       span_of_node(&checker->unit->tokens, &checker->unit->ast, right->node),
                       CODE_EVALUATION, "%s gives an undefined result",
                       is_shift ? "shifting by more than 31" : "dividing an integer by zero");
    return true;
}

NO_INLINE KageOperand kage_apply_operator(KageChecker *checker, TokenKind token, KageOperand left,
                                          KageOperand right, NodeId id) {
    if (kage_is_faulty(&left) || kage_is_faulty(&right))
        return kage_faulty(id);
    const KageOperator *info = &KAGE_OPERATORS[token];
    KageOperand a = left;
    KageOperand b = right;
    kage_adapt_pair(info->class, &a, &b);
    const Type *type = kage_result_type(info, a.type, b.type);
    if (!type)
        return kage_report_operands(checker, token, &left, &right, id);
    if (kage_is_exact(&b) && b.type == I32_TYPE &&
        !kage_check_right_constant(checker, info, &a, &b))
        return kage_faulty(id);
    if (a.flags & b.flags & KAGE_IS_CONSTANT)
        return kage_fold_binary(checker, token, &a, &b, id);
    if (!kage_value(checker, &a) || !kage_value(checker, &b))
        return kage_faulty(id);
    Builder *builder = kage_builder_at(checker, kage_node(checker, id)->token);
    return kage_operand(type, kage_build_operation(builder, token, type, a.value, b.value), id);
}

NO_INLINE static KageOperand kage_check_short_circuit(KageChecker *checker, KageOperand left,
                                                      NodeId id) {
    const Node *node = kage_node(checker, id);
    TokenKind token = checker->tokens[node->token].kind;
    Builder *builder = kage_builder_at(checker, node->token);
    bool is_or = token == TOKEN_OR;
    Value branch = begin_short_circuit(builder, is_or, left.value);
    KageOperand right = kage_check_value(checker, node->b);
    if (right.flags & KAGE_IS_CONSTANT || left.type != BOOL_TYPE || right.type != BOOL_TYPE) {
        builder->function->code.count = branch;
        return kage_apply_operator(checker, token, left, right, id);
    }
    return kage_operand(BOOL_TYPE, end_short_circuit(builder, is_or, right.value), id);
}

// A chain such as 'a + b + c' is a tree as deep as it is long, so its left side is walked in a
// loop.
NO_INLINE KageOperand kage_check_binary(KageChecker *checker, NodeId id) {
    uint32_t first = checker->chain.count;
    for (; kage_node(checker, id)->kind == KAGE_NODE_BINARY; id = kage_node(checker, id)->a)
        VECTOR_PUSH(checker->arena, &checker->chain, id);
    KageOperand left = kage_check_value(checker, id);
    while (checker->chain.count > first) {
        id = checker->chain.items[--checker->chain.count];
        const Node *node = kage_node(checker, id);
        TokenKind token = checker->tokens[node->token].kind;
        if (KAGE_OPERATORS[token].class == KAGE_OPERATOR_LOGIC)
            left = kage_check_short_circuit(checker, left, id);
        else
            left =
                kage_apply_operator(checker, token, left, kage_check_value(checker, node->b), id);
    }
    return left;
}
