// Statements and blocks.

#include "front/kage/check/checker.h"

void kage_check_statements(KageChecker *checker, NodeId block) {
    const Node *node = kage_node(checker, block);
    NodeList statements = kage_list(checker, node->a);
    uint32_t outer = checker->block;
    checker->block = node->token;
    for (uint32_t i = 0; i < statements.count; i++)
        kage_check_statement(checker, statements.items[i]);
    checker->block = outer;
}

void kage_check_block(KageChecker *checker, NodeId block) {
    scope_enter(&checker->scopes);
    kage_check_statements(checker, block);
    kage_leave_scope(checker);
}

// Each arm lies in the 'else' of the one before, and sees what that one's initializer declares.
NO_INLINE static void kage_check_if(KageChecker *checker, const Node *node) {
    Builder *builder = &checker->builder;
    NodeList parts = kage_list(checker, node->a);
    uint32_t arm_count = parts.count / KAGE_ARM_PART_COUNT;
    for (uint32_t i = 0; i < arm_count; i++) {
        const NodeId *arm = parts.items + (size_t)i * KAGE_ARM_PART_COUNT;
        if (i > 0)
            build_control(builder, OP_ELSE, 0, 0);
        scope_enter(&checker->scopes);
        if (arm[KAGE_ARM_START])
            kage_check_statement(checker, arm[KAGE_ARM_START]);
        KageOperand condition = kage_check_value(checker, arm[KAGE_ARM_CONDITION]);
        build_control(builder, OP_IF, FORM_STATEMENT,
                      kage_convert(checker, &condition, BOOL_TYPE, "a condition"));
        kage_check_block(checker, arm[KAGE_ARM_BODY]);
    }
    if (parts.count % KAGE_ARM_PART_COUNT) {
        build_control(builder, OP_ELSE, 0, 0);
        kage_check_block(checker, parts.items[parts.count - 1]);
    }
    for (uint32_t i = 0; i < arm_count; i++) {
        build_control(builder, OP_END, 0, 0);
        kage_leave_scope(checker);
    }
}

static void kage_check_jump(KageChecker *checker, const Node *node) {
    if (!checker->loop_depth)
        kage_error_at(checker, node->token, CODE_CONTROL_FLOW, "'%s' must be inside a loop",
                      kage_text(checker, node->token));
    Op op = checker->tokens[node->token].kind == TOKEN_BREAK ? OP_BREAK : OP_CONTINUE;
    build_control(kage_builder_at(checker, node->token), op, 0, 0);
}

// Only a call can be a statement, and of the built-in functions, only those that the engine
// declares.
NO_INLINE static void kage_check_expression_statement(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    KageOperand result = kage_check_expression(checker, id);
    if (kage_is_faulty(&result) || result.type == VOID_TYPE)
        return;
    if (node->kind == KAGE_NODE_CALL) {
        uint32_t callee = kage_node(checker, node->a)->token;
        if (kage_find(checker, callee) || kage_is_image_function(kage_word(checker, callee)))
            return;
    }
    kage_error_in(checker, id, CODE_UNUSED, "this value is computed, but not used");
    if (node->kind == KAGE_NODE_BINARY && checker->tokens[node->token].kind == TOKEN_EQUAL)
        KAGE_HELP(checker, "to assign, write '='");
    else if (node->kind == KAGE_NODE_UNARY)
        KAGE_HELP(checker, "to go on with an expression, end the line before with the operator");
    else
        KAGE_HELP(checker, "assign it to a variable, or to '_'");
}

void kage_check_statement(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    switch (node->kind) {
    case NODE_ERROR:
        checker->has_returned = true; // for all we know
        break;
    case KAGE_NODE_GROUP:
    case KAGE_NODE_CONST:
    case KAGE_NODE_VAR:
    case KAGE_NODE_TYPE:
        kage_check_declaration(checker, id);
        break;
    case KAGE_NODE_BLOCK:
        kage_check_block(checker, id);
        break;
    case KAGE_NODE_DEFINE:
        kage_check_definition(checker, node);
        break;
    case KAGE_NODE_ASSIGN:
        kage_check_assignment(checker, node);
        break;
    case KAGE_NODE_UPDATE:
        kage_check_update(checker, id);
        break;
    case KAGE_NODE_IF:
        kage_check_if(checker, node);
        break;
    case KAGE_NODE_FOR:
        kage_check_for(checker, node);
        break;
    case KAGE_NODE_FOR_RANGE:
        kage_check_for_range(checker, node);
        break;
    case KAGE_NODE_JUMP:
        kage_check_jump(checker, node);
        break;
    case KAGE_NODE_RETURN:
        kage_check_return(checker, node);
        break;
    default:
        kage_check_expression_statement(checker, id);
        break;
    }
}
