// Assignments, increments and decrements.

#include "front/glsl/check/checker.h"
#include "front/glsl/check/help.h"

// The value that an assignment leaves. It is no constant expression, even if it is a constant.
static Operand assigned_value(Checker *checker, const Operand *target, Value value, NodeId node) {
    if (is_constant(value))
        value = build_unary(&checker->builder, OP_COPY, target->type, value);
    return (Operand){
        .type = target->type, .value = value, .node = node, .precision = target->precision};
}

// glslang lets 'x *= y' read what is 'writeonly', and shipped shaders do so. The qualifier is then
// untrue, and is kept from the driver.
COLD static void excuse_reading(Checker *checker, Operand *target) {
    report_warning(checker->diagnostics, node_span(checker->unit, target->node), CODE_NOT_READABLE,
                   "this reads memory that is 'writeonly', which is therefore ignored");
    target->traits &= ~(uint32_t)TRAIT_WRITE_ONLY;
    Value place = target->value;
    while (value_kind(place) == VALUE_INSTRUCTION && is_place(checker->builder.function, place)) {
        const Instruction *access = instruction_at(&checker->builder, place);
        place = access->operands[0];
        if (access->op == OP_MEMBER)
            VECTOR_PUSH(
                checker->arena, &checker->read_despite_qualifier,
                &member_of(type_of(&checker->builder, place), access->immediate)->attributes);
    }
    if (value_kind(place) == VALUE_GLOBAL)
        VECTOR_PUSH(checker->arena, &checker->read_despite_qualifier,
                    &global_at(checker->module, place)->attributes);
}

static Operand check_compound_assignment(Checker *checker, const Operand *target, Operand source,
                                         NodeId id) {
    uint32_t token = node_at(checker, id)->token;
    Operand current = *target;
    if (UNLIKELY(current.traits & TRAIT_WRITE_ONLY))
        excuse_reading(checker, &current);
    load(checker, &current);
    TokenKind kind = assigning_operator(checker->tokens[token].kind);
    Operand result = copy_operand(&current);
    const Type *source_type = source.type;
    apply_operator(checker, kind, &result, &source, id);
    if (is_faulty(&result) || result.type == target->type)
        return result;
    error_at(checker, token, CODE_TYPE_MISMATCH,
             "'%s' makes '%s' of '%s' and '%s', which the target cannot hold",
             text_at(checker, token), type_name(checker, result.type),
             type_name(checker, target->type), type_name(checker, source_type));
    if (is_integer(target->type->scalar) && is_float(source_type->scalar))
        HELP(checker,
             "to keep the fraction, declare it as a 'float'; to drop it, convert with '%s(...)'",
             type_name(checker, target->type));
    else
        help_with_conversion(checker, node_at(checker, id)->b, source_type, target->type);
    return faulty(id);
}

NO_INLINE Operand check_assignment(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    Operand target = check_expression(checker, node->a);
    bool is_writable = check_is_writable(checker, &target);
    Operand source = check_value(checker, node->b);
    builder_at(checker, node->token);
    if (!is_writable || !check_is_whole_value(checker, target.type, node->a, "assign"))
        return faulty(id);
    if (checker->tokens[node->token].kind == TOKEN_ASSIGN)
        convert(checker, &source, target.type, "the assigned value");
    else
        source = check_compound_assignment(checker, &target, source, id);
    if (is_faulty(&source))
        return source;
    if (!is_numeric(target.type) && !check_arithmetic(checker, target.type, node->token))
        return faulty(id);
    store(checker, &target, source.value);
    return assigned_value(checker, &target, source.value, id);
}

NO_INLINE Operand check_increment(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    Operand target = check_expression(checker, node->a);
    if (!check_is_writable(checker, &target))
        return faulty(id);
    const Type *type = target.type;
    if ((!is_numeric(type) && type->kind != TYPE_LONG_VECTOR) || type->scalar == SCALAR_BOOL)
        return error_in(checker, id, CODE_OPERANDS, "'%s' cannot be applied to '%s'",
                        text_at(checker, node->token), type_name(checker, type));
    Operand before = target;
    load(checker, &before);
    Operand one = make_operand(checker, constant_number(checker->module, type->scalar, 1), id,
                               PRECISION_NONE);
    bool goes_up = checker->tokens[node->token].kind == TOKEN_INCREMENT;
    Operand after = copy_operand(&before);
    apply_operator(checker, goes_up ? TOKEN_PLUS : TOKEN_MINUS, &after, &one, id);
    if (is_faulty(&after))
        return after;
    store(checker, &target, after.value);
    return assigned_value(checker, &target, node->kind == NODE_POSTFIX ? before.value : after.value,
                          id);
}
