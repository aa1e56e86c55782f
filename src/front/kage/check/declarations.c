// Declarations of constants, uniforms and local variables.

#include "front/kage/check/checker.h"

static uint32_t kage_token_of(const KageChecker *checker, NodeId id) {
    return kage_node(checker, id)->token;
}

bool kage_check_counts(KageChecker *checker, uint32_t token, uint32_t wanted, KageOperands values) {
    if (values.count != wanted && !values.has_faulty)
        kage_error_at(checker, token, CODE_COUNT_MISMATCH, "%s cannot take %s",
                      kage_count_of(checker, wanted, "variable"),
                      kage_count_of(checker, values.count, "value"));
    return values.count == wanted;
}

// `type` is NULL if none is declared.
static KageOperand kage_settle_constant(KageChecker *checker, KageOperand value, const Type *type) {
    if (!kage_is_faulty(&value) && !(value.flags & KAGE_IS_CONSTANT)) {
        kage_error_in(checker, value.node, CODE_NOT_CONSTANT, "this is not a constant");
        const char *instead = checker->function ? "declare a variable with ':='"
                                                : "declare a function that returns it";
        KAGE_HELP(checker, "constants are numbers and bools, made without variables or calls; %s",
                  instead);
        return kage_faulty(value.node);
    }
    if (type)
        kage_require_type(checker, &value, type, "the constant");
    else
        kage_forget_type(&value);
    return value;
}

static void kage_check_constants(KageChecker *checker, NodeList names, const Type *type,
                                 NodeList nodes) {
    uint32_t token = kage_token_of(checker, names.items[0]);
    if (type && type != ERROR_TYPE && type->kind != TYPE_SCALAR) {
        kage_error_at(checker, token, CODE_INVALID_TYPE,
                      "a constant is a 'bool', an 'int' or a 'float', not '%s'",
                      kage_type_name(checker->arena, type));
        type = ERROR_TYPE;
    }
    if (nodes.count != names.count) {
        kage_error_at(checker, token, CODE_COUNT_MISMATCH, "%s cannot take %s",
                      kage_count_of(checker, names.count, "constant"),
                      kage_count_of(checker, nodes.count, "value"));
        KAGE_HELP(checker, "each needs its own: Kage repeats none, and has no 'iota'");
    }
    uint32_t first = checker->operands.count;
    for (uint32_t i = 0; i < nodes.count; i++) {
        KageOperand value = kage_check_value(checker, nodes.items[i]);
        value = type == ERROR_TYPE ? kage_faulty(0) : kage_settle_constant(checker, value, type);
        VECTOR_PUSH(checker->arena, &checker->operands, value);
    }
    for (uint32_t i = 0; i < names.count; i++)
        kage_declare(checker, kage_token_of(checker, names.items[i]), KAGE_SYMBOL_CONSTANT,
                     i < nodes.count ? checker->operands.items[first + i] : kage_faulty(0));
    checker->operands.count = first;
}

static void kage_check_uniforms(KageChecker *checker, NodeList names, const Type *type,
                                NodeList values) {
    if (values.count) {
        kage_error_in(checker, values.items[0], CODE_INITIALIZER,
                      "a top-level 'var' is a uniform, and cannot have a value");
        KAGE_HELP(checker, "set it when you draw, or declare it with 'const'");
    }
    for (uint32_t i = 0; i < names.count; i++) {
        uint32_t token = kage_token_of(checker, names.items[i]);
        const char *name = kage_text(checker, token);
        if ((name[0] < 'A' || name[0] > 'Z') && !values.count && strncmp(name, "__", 2) != 0) {
            kage_error_at(checker, token, CODE_INTERFACE,
                          "a top-level 'var' is a uniform, whose name must start with 'A' to 'Z'");
            if (name[0] >= 'a' && name[0] <= 'z')
                KAGE_HELP(checker, "call it '%c%s'", name[0] - 'a' + 'A', name + 1);
        }
        KageOperand operand = kage_faulty(0);
        if (type && type != ERROR_TYPE) {
            operand = kage_operand(type, kage_add_uniform(checker, token, type), 0);
            operand.flags = KAGE_IS_PLACE;
        }
        kage_declare(checker, token, KAGE_SYMBOL_UNIFORM, operand);
    }
}

// The values are all computed before any name is in scope. `type` is NULL if none is declared.
static void kage_check_locals(KageChecker *checker, NodeList names, const Type *type,
                              NodeList nodes, uint32_t token) {
    KageOperands values = kage_push_values(checker, nodes);
    bool has_values = nodes.count > 0 && kage_check_counts(checker, token, names.count, values);
    for (uint32_t i = 0; i < names.count; i++) {
        const Type *own_type = type ? type : ERROR_TYPE;
        Value initial = 0;
        if (has_values && type) {
            initial = kage_convert(checker, &values.items[i], type, "the value");
        } else if (has_values) {
            initial = kage_value(checker, &values.items[i]);
            own_type = values.items[i].type;
        } else if (own_type != ERROR_TYPE) {
            initial = constant_zero(checker->module, own_type);
        }
        kage_declare_local(checker, names.items[i], own_type, initial);
    }
    kage_pop_values(checker, values);
}

void kage_check_definition(KageChecker *checker, const Node *node) {
    NodeList names = kage_list(checker, node->a);
    bool names_any = false;
    for (uint32_t i = 0; i < names.count; i++)
        names_any |= !kage_is_blank_name(checker, names.items[i]);
    if (!names_any) {
        kage_error_at(checker, node->token, CODE_REDECLARED, "':=' declares no variable here");
        KAGE_HELP(checker, "write '='");
    }
    kage_check_locals(checker, names, NULL, kage_list(checker, node->b), node->token);
}

void kage_check_declaration(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    if (node->kind == KAGE_NODE_GROUP) {
        NodeList specs = kage_list(checker, node->a);
        for (uint32_t i = 0; i < specs.count; i++)
            kage_check_declaration(checker, specs.items[i]);
    } else if (node->kind == KAGE_NODE_TYPE) {
        kage_check_type_declaration(checker, node);
    } else if (node->kind != NODE_ERROR) {
        const Node *declared = kage_node(checker, node->a);
        NodeList names = kage_list(checker, declared->a);
        NodeList values = kage_list(checker, node->b);
        const Type *type = declared->b ? kage_check_type(checker, declared->b) : NULL;
        if (node->kind == KAGE_NODE_CONST)
            kage_check_constants(checker, names, type, values);
        else if (checker->function)
            kage_check_locals(checker, names, type, values, node->token);
        else
            kage_check_uniforms(checker, names, type, values);
    }
}
