// What stands in the brackets of 'spirv_instruction', 'spirv_type' and their kin.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/literal.h"

enum {
    MOST_INTRINSIC_OPERANDS = 255
};

static bool has_opcode(IntrinsicForm form) {
    return form == INTRINSIC_INSTRUCTION || form == INTRINSIC_TYPE;
}

static Name read_intrinsic_string(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    if (node->kind == NODE_STRING)
        return read_string_literal(checker->names, name_at(checker, node->token));
    error_in(checker, id, CODE_QUALIFIER, "expected a string");
    return 0;
}

// Returns whether the key is 'id'.
static bool read_intrinsic_key(Checker *checker, const Node *node, Intrinsic *intrinsic) {
    const char *key = text_at(checker, node->token);
    NodeList values = list_at(checker, node->a);
    bool may_name = has_opcode(intrinsic->form) && values.count == 1;
    if (strcmp(key, "extensions") == 0) {
        for (uint32_t i = 0; i < values.count; i++) {
            Name name = read_intrinsic_string(checker, values.items[i]);
            VECTOR_PUSH(checker->arena, &intrinsic->extensions, name);
        }
    } else if (strcmp(key, "capabilities") == 0) {
        for (uint32_t i = 0; i < values.count; i++) {
            uint32_t number = 0;
            check_known_integer(checker, values.items[i], "a capability", INT32_MAX, &number);
            VECTOR_PUSH(checker->arena, &intrinsic->capabilities, number);
        }
    } else if (strcmp(key, "set") == 0 && may_name) {
        Name set = read_intrinsic_string(checker, values.items[0]);
        intrinsic->instruction_set = *name_text(checker->names, set) ? set : 0;
    } else if (strcmp(key, "id") == 0 && may_name) {
        check_known_integer(checker, values.items[0], "an instruction's id", UINT16_MAX,
                            &intrinsic->number);
        return true;
    } else {
        error_at(checker, node->token, CODE_QUALIFIER, "expected %s'extensions' and 'capabilities'",
                 has_opcode(intrinsic->form) ? "one 'id', and perhaps one 'set', "
                                             : "no other keys than ");
    }
    return false;
}

static Value read_literal_operand(Checker *checker, NodeId node, IntrinsicForm form) {
    if (form == INTRINSIC_DECORATION_STRING ||
        (node_at(checker, node)->kind == NODE_STRING && form != INTRINSIC_DECORATION))
        return constant_string(checker->module, read_intrinsic_string(checker, node));
    Operand operand = check_value(checker, node);
    if (!is_faulty(&operand) &&
        (operand.type->kind != TYPE_SCALAR || !is_known(checker->module, operand.value)))
        error_in(checker, node, CODE_NOT_CONSTANT,
                 "a literal must be a scalar that is known without specialization");
    return operand.value;
}

static Value read_id_operand(Checker *checker, NodeId node, IntrinsicForm form) {
    Operand operand = check_expression(checker, node);
    bool may_be_global = form == INTRINSIC_DECORATION_ID;
    if (is_faulty(&operand) || is_constant(operand.value))
        return operand.value;
    if (!may_be_global || value_kind(operand.value) != VALUE_GLOBAL ||
        operand.flags & IS_SWIZZLED) {
        error_in(checker, node, CODE_NOT_CONSTANT, "this must be a constant%s",
                 may_be_global ? " or a whole global variable" : "");
        return 0;
    }
    // No code need use it, and yet it has to be written. The others are listed already.
    Space space = global_at(checker->module, operand.value)->space;
    if (space == SPACE_PRIVATE || space == SPACE_WORKGROUP)
        VECTOR_PUSH(checker->arena, &checker->entry.interface, operand.value);
    return operand.value;
}

static IntrinsicOperand read_intrinsic_operand(Checker *checker, NodeId id, IntrinsicForm form) {
    const Node *node = node_at(checker, id);
    if (node->kind == NODE_KEY)
        return (IntrinsicOperand){
            read_id_operand(checker, list_at(checker, node->a).items[0], form), INTRINSIC_AS_ID};
    if (form == INTRINSIC_MODE_ID || form == INTRINSIC_DECORATION_ID)
        return (IntrinsicOperand){read_id_operand(checker, id, form), INTRINSIC_AS_ID};
    if (form != INTRINSIC_TYPE || !names_type(checker, id))
        return (IntrinsicOperand){read_literal_operand(checker, id, form), INTRINSIC_AS_LITERAL};
    const Type *type = resolve_type(checker, id);
    if (type->contains & CONTAINS_UNSIZED_ARRAY)
        error_in(checker, id, CODE_ARRAY_SIZE, "the array needs a size");
    return (IntrinsicOperand){constant_zero(checker->module, type), INTRINSIC_AS_TYPE};
}

bool read_intrinsic(Checker *checker, const Node *node, Intrinsic *intrinsic) {
    const char *word = text_at(checker, node->token);
    *intrinsic = (Intrinsic){0};
    while (strcmp(INTRINSIC_WORDS[intrinsic->form], word) != 0)
        intrinsic->form++;
    IntrinsicForm form = intrinsic->form;
    uint32_t most = form == INTRINSIC_INSTRUCTION || form == INTRINSIC_STORAGE_CLASS
                        ? 0
                        : MOST_INTRINSIC_OPERANDS;
    uint32_t error_count = checker->diagnostics->error_count;
    bool has_number = false;
    NodeList arguments = list_at(checker, node->a);
    for (uint32_t i = 0; i < arguments.count; i++) {
        NodeId id = arguments.items[i];
        const Node *argument = node_at(checker, id);
        bool is_id = form == INTRINSIC_TYPE && argument->kind == NODE_KEY &&
                     word_at(checker, argument->token)->special == SPECIAL_SPIRV_ID;
        if (argument->kind == NODE_KEY && !is_id) {
            has_number |= read_intrinsic_key(checker, argument, intrinsic);
        } else if (!has_number && !has_opcode(form)) {
            check_known_integer(checker, id, "its number in SPIR-V", INT32_MAX, &intrinsic->number);
            has_number = true;
        } else if (intrinsic->operands.count == most) {
            error_in(checker, id, CODE_QUALIFIER, "'%s' takes at most %u operands", word, most);
            break;
        } else {
            IntrinsicOperand operand = read_intrinsic_operand(checker, id, form);
            if (!operand.value)
                return false;
            VECTOR_PUSH(checker->arena, &intrinsic->operands, operand);
        }
    }
    if (!has_number)
        error_at(checker, node->token, CODE_QUALIFIER, "'%s' needs %s", word,
                 has_opcode(form) ? "an 'id'" : "a number");
    else if (form == INTRINSIC_DECORATION_STRING && !intrinsic->operands.count)
        error_at(checker, node->token, CODE_QUALIFIER, "'%s' needs a string", word);
    return checker->diagnostics->error_count == error_count;
}
