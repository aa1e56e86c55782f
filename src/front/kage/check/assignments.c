// Assignments: '=', '+=' and the like, '++' and '--'.

#include "front/kage/check/checker.h"

// Whether a target can be changed. A parameter of 'Fragment' can, but not by a plain '='.
static bool kage_check_is_writable(KageChecker *checker, const KageOperand *target, bool is_plain) {
    if (kage_is_faulty(target))
        return false;
    if (!(target->flags & KAGE_IS_PLACE)) {
        kage_error_in(checker, target->node, CODE_NOT_WRITABLE,
                      "'%s' cannot be changed, as it is %s", kage_quote(checker, target->node),
                      target->flags & KAGE_IS_CONSTANT ? "a constant"
                                                       : "a value and not a variable");
        return false;
    }
    const KageSymbol *root = target->root;
    if (root->kind == KAGE_SYMBOL_UNIFORM || (root->kind == KAGE_SYMBOL_INPUT && is_plain)) {
        const char *name = kage_text(checker, root->token);
        bool is_uniform = root->kind == KAGE_SYMBOL_UNIFORM;
        kage_error_in(checker, target->node, CODE_NOT_WRITABLE, "'%s' cannot be %s", name,
                      is_uniform ? "changed, as it is a uniform"
                                 : "assigned, as it is a parameter of 'Fragment'");
        KAGE_HELP(checker, "change a copy, as after 'copy := %s'", name);
        return false;
    }
    if (target->flags & KAGE_HAS_REPEATS)
        kage_error_in(checker, target->node, CODE_NOT_WRITABLE,
                      "'%s' cannot be changed, as it has a component twice",
                      kage_quote(checker, target->node));
    return !(target->flags & KAGE_HAS_REPEATS);
}

// Assigning to 'x' or to 'x[i]' is no use of 'x', though assigning to 'x.y' is.
static KageOperand kage_check_target(KageChecker *checker, NodeId id) {
    if (kage_is_blank_name(checker, id))
        return kage_operand(VOID_TYPE, 0, id);
    KageOperand target = kage_check_single(checker, id);
    while (kage_node(checker, id)->kind == KAGE_NODE_INDEX)
        id = kage_node(checker, id)->a;
    if (target.flags & KAGE_IS_PLACE && kage_node(checker, id)->kind == KAGE_NODE_NAME)
        target.root->uses--;
    return target;
}

// As in Go: first the targets' indexes, then the values, and then the stores from left to right.
void kage_check_assignment(KageChecker *checker, const Node *node) {
    NodeList nodes = kage_list(checker, node->a);
    uint32_t first = checker->operands.count;
    for (uint32_t i = 0; i < nodes.count; i++) {
        KageOperand target = kage_check_target(checker, nodes.items[i]);
        VECTOR_PUSH(checker->arena, &checker->operands, target);
    }
    NodeList sources = kage_list(checker, node->b);
    KageOperands values = kage_push_values(checker, sources);
    bool is_matched = kage_check_counts(checker, node->token, nodes.count, values);
    kage_builder_at(checker, node->token);
    for (uint32_t i = 0; i < nodes.count; i++) {
        const KageOperand *target = &checker->operands.items[first + i];
        if (target->type == VOID_TYPE) {
            if (is_matched)
                kage_value(checker, &values.items[i]);
        } else if (kage_check_is_writable(checker, target, sources.count == nodes.count) &&
                   is_matched) {
            kage_store(checker, target,
                       kage_convert(checker, &values.items[i], target->type, "the value"));
        }
    }
    checker->operands.count = first;
}

// The 1 that '++' and '--' add and subtract.
static KageOperand kage_unit_step(KageChecker *checker, const KageOperand *target, NodeId id) {
    const Type *type = target->type;
    if (is_scalar_or_vector(type) && type != BOOL_TYPE)
        return kage_operand(scalar_type(type->scalar),
                            constant_number(checker->module, type->scalar, 1), id);
    if (kage_is_faulty(target))
        return kage_faulty(id);
    return kage_error_in(checker, id, CODE_OPERANDS, "'%s' cannot be applied to %s",
                         kage_text(checker, kage_node(checker, id)->token),
                         kage_describe(checker, target));
}

void kage_check_update(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    TokenKind token = checker->tokens[node->token].kind;
    KageOperand target = kage_check_single(checker, node->a);
    if (!kage_check_is_writable(checker, &target, false))
        target = kage_faulty(node->a);
    KageOperand left = target;
    kage_load(checker, &left);
    KageOperand right =
        node->b ? kage_check_value(checker, node->b) : kage_unit_step(checker, &target, id);
    token = node->b                    ? assigning_operator(token)
            : token == TOKEN_INCREMENT ? TOKEN_PLUS
                                       : TOKEN_MINUS;
    KageOperand result = kage_apply_operator(checker, token, left, right, id);
    if (result.type == target.type)
        kage_store(checker, &target, result.value);
    else if (!kage_is_faulty(&result))
        kage_error_in(checker, id, CODE_TYPE_MISMATCH, "this gives %s, which does not fit in %s",
                      kage_describe(checker, &result), kage_describe(checker, &target));
}
