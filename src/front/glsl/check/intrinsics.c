// 'spirv_instruction(...)', which declares a function to be a SPIR-V instruction.

#include "front/glsl/check/checker.h"

static Name read_string(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    if (node->kind != NODE_STRING)
        error_in(checker, id, CODE_QUALIFIER, "expected a string");
    return name_at(checker, node->token);
}

// Returns whether the key is 'id'.
static bool read_intrinsic_key(Checker *checker, const Node *node, Intrinsic *intrinsic) {
    const char *key = text_at(checker, node->token);
    NodeList values = list_at(checker, node->a);
    for (uint32_t i = 0; i < values.count; i++) {
        uint32_t number = 0;
        if (strcmp(key, "extensions") == 0) {
            Name name = read_string(checker, values.items[i]);
            VECTOR_PUSH(checker->arena, &intrinsic->extensions, name);
        } else if (strcmp(key, "capabilities") == 0) {
            check_known_integer(checker, values.items[i], "a capability", INT32_MAX, &number);
            VECTOR_PUSH(checker->arena, &intrinsic->capabilities, number);
        } else if (strcmp(key, "set") == 0 && i == 0) {
            intrinsic->instruction_set = read_string(checker, values.items[i]);
        } else if (strcmp(key, "id") == 0 && i == 0) {
            check_known_integer(checker, values.items[i], "an instruction's id", UINT16_MAX,
                                &intrinsic->opcode);
        } else {
            error_at(checker, node->token, CODE_QUALIFIER,
                     "expected one 'id', and perhaps one 'set', 'extensions' and 'capabilities'");
        }
    }
    return strcmp(key, "id") == 0;
}

uint32_t read_intrinsic(Checker *checker, const Qualifiers *qualifiers, const Routine *routine) {
    if (!(qualifiers->marks & MARK_INTRINSIC))
        return 0;
    Intrinsic intrinsic = {0};
    bool has_id = false;
    for (uint32_t i = 0; i < qualifiers->nodes.count; i++) {
        const Node *node = node_at(checker, qualifiers->nodes.items[i]);
        if (node->kind == NODE_INTRINSIC)
            has_id |= read_intrinsic_key(checker, node, &intrinsic);
    }
    if (!has_id)
        error_at(checker, qualifiers->token, CODE_QUALIFIER, "'spirv_instruction' needs an 'id'");
    for (uint32_t i = 0; i < routine->count; i++) {
        if (!(routine->parameters[i].marks & MARK_LITERAL))
            continue;
        if (i >= 32 || routine->types[i]->kind != TYPE_SCALAR)
            error_at(checker, routine->parameters[i].token, CODE_QUALIFIER,
                     "only a scalar among the first 32 parameters can be 'spirv_literal'");
        else
            intrinsic.literal_mask |= BIT(i);
    }
    VECTOR_PUSH(checker->arena, &checker->module->intrinsics, intrinsic);
    return checker->module->intrinsics.count;
}
