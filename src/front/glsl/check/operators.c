// Unary, binary and conditional operators.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/help.h"
#include "front/glsl/check/opengl/opengl.h"

typedef enum OperatorClass {
    ARITHMETIC = 1,
    BITWISE,
    SHIFT,
    ORDERING,
    EQUALITY,
    LOGICAL,
} OperatorClass;

static const struct {
    uint8_t kind;
    uint16_t op;
} BINARY_OPERATORS[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS] = {ARITHMETIC, OP_ADD},
    [TOKEN_MINUS] = {ARITHMETIC, OP_SUBTRACT},
    [TOKEN_STAR] = {ARITHMETIC, OP_MULTIPLY},
    [TOKEN_SLASH] = {ARITHMETIC, OP_DIVIDE},
    [TOKEN_PERCENT] = {BITWISE, OP_LOOSE_REMAINDER},
    [TOKEN_AMPERSAND] = {BITWISE, OP_BIT_AND},
    [TOKEN_BAR] = {BITWISE, OP_BIT_OR},
    [TOKEN_CARET] = {BITWISE, OP_BIT_XOR},
    [TOKEN_SHIFT_LEFT] = {SHIFT, OP_SHIFT_LEFT},
    [TOKEN_SHIFT_RIGHT] = {SHIFT, OP_SHIFT_RIGHT},
    [TOKEN_LESS] = {ORDERING, OP_LESS},
    [TOKEN_LESS_EQUAL] = {ORDERING, OP_LESS_EQUAL},
    [TOKEN_GREATER] = {ORDERING, OP_GREATER},
    [TOKEN_GREATER_EQUAL] = {ORDERING, OP_GREATER_EQUAL},
    [TOKEN_EQUAL] = {EQUALITY, OP_EQUAL},
    [TOKEN_NOT_EQUAL] = {EQUALITY, OP_NOT_EQUAL},
    [TOKEN_AND] = {LOGICAL, OP_AND},
    [TOKEN_OR] = {LOGICAL, OP_OR},
    [TOKEN_XOR] = {LOGICAL, OP_NOT_EQUAL},
};

// The scalars that have arithmetic.
enum {
    SCALARS_ARITHMETIC = (SCALARS_INTEGER | SCALARS_FLOAT) & ~SCALARS_WITHOUT_ARITHMETIC
};

NO_INLINE Operand check_unary(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    TokenKind kind = checker->tokens[node->token].kind;
    if (kind == TOKEN_INCREMENT || kind == TOKEN_DECREMENT)
        return check_increment(checker, id);
    Operand operand = check_value(checker, node->a);
    const Type *type = operand.type;
    bool is_valid =
        (is_numeric(type) || is_long_vector(type) || type->kind == TYPE_COOPERATIVE_MATRIX) &&
        scalar_in(type->scalar, SCALARS_ARITHMETIC);
    if (kind == TOKEN_BANG)
        is_valid = type == BOOL_TYPE;
    else if (kind == TOKEN_TILDE)
        is_valid = (is_numeric(type) || is_long_vector(type)) && is_integer(type->scalar);
    if (is_faulty(&operand) || !check_arithmetic(checker, type, node->token))
        return faulty(id);
    if (!is_valid) {
        error_in(checker, id, CODE_OPERANDS, "'%s' cannot be applied to '%s'", TOKENS[kind].text,
                 type_name(checker, type));
        if (kind == TOKEN_BANG && type->scalar == SCALAR_BOOL)
            HELP(checker, "for a vector, use 'not(...)'");
        else if (kind == TOKEN_BANG && type->kind == TYPE_SCALAR)
            HELP(checker, "compare it, as with '== %s'", is_float(type->scalar) ? "0.0" : "0");
        return faulty(id);
    }
    if (kind == TOKEN_TILDE)
        require(checker, FEATURE_INTEGER_OPERATORS, node->token, NULL);
    Op op = kind == TOKEN_MINUS ? OP_NEGATE : kind == TOKEN_BANG ? OP_NOT : OP_BIT_NOT;
    Builder *builder = builder_at(checker, node->token);
    Value value =
        kind == TOKEN_PLUS ? operand.value : build_unary(builder, op, type, operand.value);
    return derive_operand(checker, value, id, &operand, &operand);
}

// The functions from here to apply_operator return 0 for operands that don't fit.

// Converts two numeric operands to one scalar among `allowed`.
static ALWAYS_INLINE bool unify_scalars(Checker *checker, Operand *left, Operand *right,
                                        uint32_t allowed) {
    if (!is_numeric(left->type) || !is_numeric(right->type))
        return false;
    if (left->type->scalar == right->type->scalar)
        return scalar_in(left->type->scalar, allowed);
    Scalar scalar = common_scalar(checker, left->type->scalar, right->type->scalar);
    if (!scalar_in(scalar, allowed))
        return false;
    Operand *narrower = left->type->scalar == scalar ? right : left;
    return try_convert(checker, narrower, with_scalar(narrower->type, scalar));
}

static Value by_component(Builder *builder, Op op, const Operand *left, const Operand *right) {
    if (left->type == right->type)
        return build_binary(builder, op, left->type, left->value, right->value);
    bool widens_left = left->type->kind == TYPE_SCALAR;
    const Type *type = widens_left ? right->type : left->type;
    if (!widens_left && right->type->kind != TYPE_SCALAR)
        return 0;
    Value a = build_splat(builder, left->value, type);
    return build_binary(builder, op, type, a, build_splat(builder, right->value, type));
}

static Value multiply(Builder *builder, const Operand *left, const Operand *right) {
    const Type *a = left->type;
    const Type *b = right->type;
    if (is_float(a->scalar) && (a->kind == TYPE_SCALAR) != (b->kind == TYPE_SCALAR)) {
        return a->kind == TYPE_SCALAR
                   ? build_binary(builder, OP_SCALE, b, right->value, left->value)
                   : build_binary(builder, OP_SCALE, a, left->value, right->value);
    }
    if (a->kind != TYPE_MATRIX && b->kind != TYPE_MATRIX)
        return by_component(builder, OP_MULTIPLY, left, right);
    bool is_row = a->kind == TYPE_VECTOR;
    if ((is_row ? a->rows : a->columns) != b->rows)
        return 0;
    const Type *type =
        is_row ? vector_type(a->scalar, b->columns) : numeric_type(a->scalar, b->columns, a->rows);
    return build_binary(builder, OP_MATRIX_MULTIPLY, type, left->value, right->value);
}

static Value cooperative_arithmetic(Checker *checker, Op op, Operand left, Operand right) {
    if (left.type->kind != TYPE_COOPERATIVE_MATRIX && op == OP_MULTIPLY)
        return cooperative_arithmetic(checker, op, right, left);
    if (left.type->kind != TYPE_COOPERATIVE_MATRIX ||
        !scalar_in(left.type->scalar, SCALARS_ARITHMETIC))
        return 0;
    if (left.type == right.type && (op != OP_MULTIPLY || !is_matrix_without_use(left.type)))
        return build_binary(&checker->builder, op, left.type, left.value, right.value);
    if (op != OP_MULTIPLY || !try_convert(checker, &right, scalar_type(left.type->scalar)))
        return 0;
    return build_binary(&checker->builder, OP_SCALE, left.type, left.value, right.value);
}

static Value shift(Builder *builder, Op op, const Operand *left, const Operand *right) {
    if (!is_scalar_or_vector(left->type) || !is_integer(left->type->scalar) ||
        !is_scalar_or_vector(right->type) || !is_integer(right->type->scalar) ||
        (right->type->kind != TYPE_SCALAR && right->type->rows != left->type->rows))
        return 0;
    Value count = build_splat(builder, right->value, left->type);
    return build_binary(builder, op, left->type, left->value, count);
}

static Value compare_whole(Checker *checker, Op op, Operand *left, Operand *right) {
    Builder *builder = &checker->builder;
    unify_scalars(checker, left, right, SCALARS_ALL);
    if (left->type != right->type ||
        left->type->contains &
            (CONTAINS_POINTER | CONTAINS_COOPERATIVE | SCALARS_WITHOUT_ARITHMETIC))
        return 0;
    if (left->type->kind == TYPE_SCALAR)
        return build_binary(builder, op, BOOL_TYPE, left->value, right->value);
    Value equal = build_binary(builder, OP_ALL_EQUAL, BOOL_TYPE, left->value, right->value);
    return op == OP_EQUAL ? equal : build_unary(builder, OP_NOT, BOOL_TYPE, equal);
}

static Value try_operator(Checker *checker, TokenKind kind, Operand *left, Operand *right) {
    Builder *builder = &checker->builder;
    Op op = BINARY_OPERATORS[kind].op;
    switch (BINARY_OPERATORS[kind].kind) {
    case ARITHMETIC:
        if (left->type->kind == TYPE_COOPERATIVE_MATRIX ||
            right->type->kind == TYPE_COOPERATIVE_MATRIX)
            return cooperative_arithmetic(checker, op, *left, *right);
        if (!unify_scalars(checker, left, right, SCALARS_ARITHMETIC))
            return 0;
        return op == OP_MULTIPLY ? multiply(builder, left, right)
                                 : by_component(builder, op, left, right);
    case BITWISE:
        return unify_scalars(checker, left, right, SCALARS_INTEGER)
                   ? by_component(builder, op, left, right)
                   : 0;
    case SHIFT:
        return shift(builder, op, left, right);
    case ORDERING:
        if (left->type->kind != TYPE_SCALAR || right->type->kind != TYPE_SCALAR ||
            !unify_scalars(checker, left, right, SCALARS_ARITHMETIC))
            return 0;
        return build_binary(builder, op, BOOL_TYPE, left->value, right->value);
    case EQUALITY:
        return compare_whole(checker, op, left, right);
    default:
        if (left->type != BOOL_TYPE || right->type != BOOL_TYPE)
            return 0;
        return build_binary(builder, op, BOOL_TYPE, left->value, right->value);
    }
}

// A cooperative vector never converts, and takes a scalar only as a factor.
NO_INLINE static Value try_long_operator(Checker *checker, TokenKind kind, Operand *left,
                                         Operand *right) {
    Builder *builder = &checker->builder;
    Op op = BINARY_OPERATORS[kind].op;
    OperatorClass operator_class = BINARY_OPERATORS[kind].kind;
    Operand *other = is_long_vector(left->type) ? right : left;
    const Type *type = other == right ? left->type : right->type;
    bool has_scalar = other->type->kind == TYPE_SCALAR;
    if (type->kind == TYPE_LONG_VECTOR && operator_class != SHIFT &&
        (has_scalar || other->type->kind == TYPE_LONG_VECTOR)) {
        Scalar scalar = common_scalar(checker, type->scalar, other->type->scalar);
        if (scalar == SCALAR_NONE)
            return 0;
        type = with_scalar(type, scalar);
        try_convert(checker, other == right ? left : right, type);
        if (operator_class == EQUALITY && try_convert(checker, other, type))
            return compare_whole(checker, op, left, right);
    }
    if (!is_long_vector(type) || operator_class > SHIFT ||
        !scalar_in(type->scalar,
                   operator_class == ARITHMETIC ? SCALARS_ARITHMETIC : SCALARS_INTEGER) ||
        (type->kind == TYPE_COOPERATIVE_VECTOR &&
         (op == OP_LOOSE_REMAINDER || (has_scalar && op != OP_MULTIPLY))))
        return 0;
    if (operator_class == SHIFT) {
        if (other == left || !is_integer(right->type->scalar) ||
            (!has_scalar && right->type != with_scalar(type, right->type->scalar)))
            return 0;
        return build_binary(builder, op, type, left->value,
                            build_splat(builder, right->value, type));
    }
    if (!try_convert(checker, other, has_scalar ? scalar_type(type->scalar) : type))
        return 0;
    return op == OP_MULTIPLY ? multiply(builder, left, right)
                             : by_component(builder, op, left, right);
}

COLD static Operand report_operands(Checker *checker, TokenKind kind, const Type *left,
                                    const Type *right, NodeId node) {
    uint32_t token = node_at(checker, node)->token;
    error_at(checker, token, CODE_OPERANDS, "'%s' cannot be applied to '%s' and '%s'",
             text_at(checker, token), type_name(checker, left), type_name(checker, right));
    help_with_operands(checker, kind, left, right, node);
    return faulty(node);
}

static bool check_is_comparable(Checker *checker, const Type *type, NodeId node) {
    if (!(type->contains & CONTAINS_HANDLE) && type != checker->color_standard)
        return check_is_whole_value(checker, type, node, "compare");
    error_in(checker, node, CODE_OPERANDS, "cannot compare '%s'", type_name(checker, type));
    return false;
}

void apply_operator(Checker *checker, TokenKind kind, Operand *left, Operand *right, NodeId node) {
    uint32_t token = node_at(checker, node)->token;
    builder_at(checker, token);
    const Type *left_type = left->type;
    const Type *right_type = right->type;
    if (is_faulty(left) || is_faulty(right) ||
        (UNLIKELY((left_type->contains | right_type->contains) & checker->storage_only_scalars) &&
         (!check_arithmetic(checker, left_type, token) ||
          !check_arithmetic(checker, right_type, token))) ||
        (BINARY_OPERATORS[kind].kind == EQUALITY &&
         !check_is_comparable(checker, left_type, node))) {
        *left = faulty(node);
        return;
    }
    if (UNLIKELY(left_type->kind == TYPE_POINTER || right_type->kind == TYPE_POINTER) &&
        (kind == TOKEN_PLUS || kind == TOKEN_MINUS)) {
        *left = reference_arithmetic(checker, kind, *left, *right, node);
        return;
    }

    if (BINARY_OPERATORS[kind].kind == BITWISE || BINARY_OPERATORS[kind].kind == SHIFT)
        require(checker, FEATURE_INTEGER_OPERATORS, token, NULL);
    Value value = try_operator(checker, kind, left, right);
    if (UNLIKELY(!value))
        value = try_long_operator(checker, kind, left, right);
    if (BINARY_OPERATORS[kind].kind == SHIFT)
        right->precision = PRECISION_NONE;
    if (value)
        replace_operand(checker, left, value, node, right);
    else
        *left = report_operands(checker, kind, left_type, right_type, node);
}

// If nothing came of a branch but constants, takes back the instructions from its IF on.
static bool retract_branch(Checker *checker, Value branch, uint32_t overhead) {
    Function *function = checker->builder.function;
    if (function->code.count != branch + overhead)
        return false;
    function->code.count = branch;
    return true;
}

static Operand check_short_circuit(Checker *checker, Operand left, NodeId id) {
    const Node *node = node_at(checker, id);
    TokenKind kind = checker->tokens[node->token].kind;
    Builder *builder = builder_at(checker, node->token);
    bool is_or = kind == TOKEN_OR;
    Value branch = begin_short_circuit(builder, is_or, left.value);
    checker->branch_depth++;
    Operand right = check_value(checker, node->b);
    checker->branch_depth--;
    if (retract_branch(checker, branch, 1 + is_or) || left.type != BOOL_TYPE ||
        right.type != BOOL_TYPE) {
        apply_operator(checker, kind, &left, &right, id);
        return left;
    }
    Value result = end_short_circuit(builder, is_or, right.value);
    return derive_operand(checker, result, id, &left, &right);
}

static Operand check_sequence(Checker *checker, const Operand *left, NodeId id) {
    Operand right = check_value(checker, node_at(checker, id)->b);
    if (is_faulty(left) || is_faulty(&right))
        return faulty(id);
    if ((left->type->contains | right.type->contains) & CONTAINS_OPAQUE)
        return error_in(checker, id, CODE_OPERANDS, "',' cannot be applied to an opaque type");
    // Only in GLSL ES 1.00 can a sequence be a constant expression.
    if (is_constant(right.value) && right.type->kind != TYPE_STRING &&
        !(checker->language.version == 100 && is_constant(left->value)))
        right.value = build_unary(&checker->builder, OP_COPY, right.type, right.value);
    right.node = id;
    right.root = NULL;
    return right;
}

// A chain such as 'a + b + c' is a tree as deep as it is long, so its left side is walked in a
// loop.
NO_INLINE Operand check_binary(Checker *checker, NodeId id) {
    uint32_t first = checker->values.count;
    for (; node_at(checker, id)->kind == NODE_BINARY; id = node_at(checker, id)->a)
        VECTOR_PUSH(checker->arena, &checker->values, id);
    Operand left = check_expression(checker, id);
    load(checker, &left);
    while (checker->values.count > first) {
        id = checker->values.items[--checker->values.count];
        const Node *node = node_at(checker, id);
        TokenKind kind = checker->tokens[node->token].kind;
        if (kind == TOKEN_AND || kind == TOKEN_OR) {
            left = check_short_circuit(checker, left, id);
        } else if (kind == TOKEN_COMMA) {
            left = check_sequence(checker, &left, id);
        } else {
            Operand right = check_expression(checker, node->b);
            load(checker, &right);
            apply_operator(checker, kind, &left, &right, id);
        }
    }
    return copy_operand(&left);
}

// The type that both arms of '?:' convert to, or ERROR_TYPE.
static const Type *conditional_type(Checker *checker, const Type *a, const Type *b, NodeId node) {
    if (a == ERROR_TYPE || b == ERROR_TYPE)
        return ERROR_TYPE;
    const Type *type = conversion_rank(&checker->conversions, a, b) != RANK_IMPOSSIBLE ? b : a;
    if (conversion_rank(&checker->conversions, b, type) == RANK_IMPOSSIBLE) {
        error_at(checker, node_at(checker, node)->token, CODE_TYPE_MISMATCH,
                 "the two results of '?:' must have one type, not '%s' and '%s'",
                 type_name(checker, a), type_name(checker, b));
        NodeList parts = list_at(checker, node_at(checker, node)->a);
        bool changes_first = a->kind == b->kind ? !is_float(a->scalar) : a->kind == TYPE_SCALAR;
        help_with_conversion(checker, parts.items[changes_first ? 1 : 2], changes_first ? a : b,
                             changes_first ? b : a);
        return ERROR_TYPE;
    }
    bool is_valid = type == VOID_TYPE || check_is_whole_value(checker, type, node, "choose");
    return is_valid && check_arithmetic(checker, type, node_at(checker, node)->token) ? type
                                                                                      : ERROR_TYPE;
}

NO_INLINE Operand check_conditional(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    NodeList parts = list_at(checker, node->a);
    Value condition = check_condition(checker, parts.items[0]);
    Builder *builder = builder_at(checker, node->token);
    Value branch = build_control(builder, OP_IF, FORM_CONDITIONAL, condition);
    checker->branch_depth++;
    Operand yes = check_value(checker, parts.items[1]);
    if (UNLIKELY(checker->has_handles))
        load_handle(checker, &yes);
    // Whether the first result needs converting is known only after the second.
    Value gap = build_control(builder, OP_NOP, 0, 0);
    Value divider = build_control(builder, OP_ELSE, 0, 0);
    Operand no = check_value(checker, parts.items[2]);
    if (UNLIKELY(yes.type->contains & CONTAINS_HANDLE))
        try_convert(checker, &no, yes.type);
    checker->branch_depth--;
    const Type *type = conditional_type(checker, yes.type, no.type, id);
    if (type == ERROR_TYPE || !condition)
        return faulty(id);

    bool is_decided =
        is_known(checker->module, condition) && is_constant(yes.value) && is_constant(no.value);
    if ((is_decided || is_scalar_or_vector(type)) && retract_branch(checker, branch, 3)) {
        try_convert(checker, &yes, type);
        try_convert(checker, &no, type);
        Value operands[] = {no.value, yes.value,
                            is_decided ? 0 : build_splat(builder, condition, type)};
        Value chosen = is_decided ? operands[integer_of(checker->module, condition)]
                                  : build(builder, OP_SELECT, type, 0, operands, 3);
        return derive_operand(checker, chosen, id, &yes, &no);
    }
    if (type == VOID_TYPE)
        return make_operand(checker, build_control(builder, OP_END, 0, 0), id, PRECISION_NONE);

    if (yes.type != type && !is_known(checker->module, yes.value)) {
        builder_fill_gap(builder, gap, OP_CONVERT, type, yes.value);
        yes.value = gap;
    } else {
        try_convert(checker, &yes, type);
    }
    instruction_at(builder, divider)->count = 1;
    instruction_at(builder, divider)->operands[0] = yes.value;
    try_convert(checker, &no, type);
    return derive_operand(checker, build_unary(builder, OP_END, type, no.value), id, &yes, &no);
}
