// Types, and literals of arrays.

#include "front/kage/check/checker.h"

// Types and values don't hide each other: a function named 'vec4' may return a 'vec4'.
static const Type *kage_check_type_name(KageChecker *checker, NodeId id) {
    uint32_t token = kage_node(checker, id)->token;
    const Type *type = kage_word_type(kage_word(checker, token));
    if (type)
        return type;
    uint32_t declared = map_get(&checker->type_names, checker->tokens[token].name);
    if (declared) {
        kage_error_at(checker, token, CODE_NOT_IN_LANGUAGE,
                      "Kage lets a type such as '%s' be declared, but not used",
                      kage_text(checker, token));
        KAGE_HELP(checker, "write the type that it stands for");
        kage_note_at(checker, declared, "it is declared here");
    } else if (kage_word(checker, token - 1)->type) {
        kage_error_at(checker, token, CODE_UNDECLARED, "there is no type '%s'",
                      kage_text(checker, token));
        KAGE_HELP(checker, "the type comes last: write '%s %s'", kage_text(checker, token),
                  kage_text(checker, token - 1));
        name_entry(checker->names, checker->tokens[token].name)->is_excused = true;
    } else {
        kage_report_undeclared(checker, id, true);
    }
    return ERROR_TYPE;
}

// Returns 0 after an error.
static uint32_t kage_check_length(KageChecker *checker, NodeId id, int64_t length) {
    // So that one instruction can make any array.
    uint32_t limit = checker->diagnostics->limits.constant_size;
    if (length >= 1 && length <= limit)
        return (uint32_t)length;
    if (length < 1)
        kage_error_in(checker, id, CODE_ARRAY_SIZE, "an array needs at least one element");
    else
        kage_error_in(checker, id, CODE_LIMIT, "an array has at most %u elements", limit);
    return 0;
}

// `counted` is the length that '...' stands for, or -1 if it may not stand here.
static const Type *kage_check_array_type(KageChecker *checker, NodeId id, int64_t counted) {
    const Node *node = kage_node(checker, id);
    uint32_t length = 0;
    if (node->a) {
        KageOperand given = kage_check_value(checker, node->a);
        if (!kage_is_faulty(&given) && !(given.flags & KAGE_IS_CONSTANT))
            kage_error_in(checker, node->a, CODE_NOT_CONSTANT,
                          "the length of an array must be a constant");
        else if (kage_require_type(checker, &given, I32_TYPE, "the length of an array"))
            length = kage_check_length(checker, node->a, kage_exact_to_integer(given.exact));
    } else if (counted < 0) {
        kage_error_at(checker, node->token + 1, CODE_ARRAY_SIZE,
                      "'...' counts the elements of a literal, and here there is none");
    } else {
        length = kage_check_length(checker, id, counted);
    }
    const Type *element = kage_check_type(checker, node->b);
    if (element->kind == TYPE_ARRAY) {
        kage_error_in(checker, id, CODE_NOT_IN_LANGUAGE, "Kage has no arrays of arrays");
        KAGE_HELP(checker, "use one array, and index it by 'row*width + column'");
        return ERROR_TYPE;
    }
    return length && element != ERROR_TYPE ? array_type(checker->module, element, length, 0)
                                           : ERROR_TYPE;
}

const Type *kage_check_type(KageChecker *checker, NodeId id) {
    return kage_node(checker, id)->kind == KAGE_NODE_NAME ? kage_check_type_name(checker, id)
                                                          : kage_check_array_type(checker, id, -1);
}

void kage_check_type_declaration(KageChecker *checker, const Node *node) {
    kage_check_type(checker, node->a);
    Name name = checker->tokens[node->token].name;
    uint64_t in_block = (uint64_t)(checker->block + 1) << 32 | name;
    uint32_t earlier = map_get(&checker->type_names, in_block);
    if (earlier) {
        kage_error_at(checker, node->token, CODE_REDECLARED,
                      "the type '%s' is already declared in this scope",
                      kage_text(checker, node->token));
        kage_note_at(checker, earlier, "it is first declared here");
    } else if (kage_word(checker, node->token)->special != KAGE_SPECIAL_BLANK) {
        map_add(checker->arena, &checker->type_names, in_block, node->token);
    }
    map_claim(checker->arena, &checker->type_names, name, node->token);
}

// The values from `first` on, and then zeros.
static Value kage_build_array(KageChecker *checker, const Type *type, uint32_t first) {
    enum {
        MOST_LISTED_ZEROS = 64
    };
    Builder *builder = &checker->builder;
    U32Vector *values = &checker->values;
    uint32_t count = values->count - first;
    if (count == 0)
        return constant_zero(checker->module, type);
    if (type->length - count <= MOST_LISTED_ZEROS) {
        while (values->count - first < type->length)
            VECTOR_PUSH(checker->arena, values, constant_zero(checker->module, type->element));
        return build(builder, OP_CONSTRUCT, type, 0, values->items + first, type->length);
    }
    Value array = build_nullary(builder, OP_VARIABLE, type, 0);
    build_store(builder, array, constant_zero(checker->module, type));
    for (uint32_t i = 0; i < count; i++) {
        Value index = constant_i32(checker->module, (int32_t)i);
        build_store(builder, build_binary(builder, OP_ELEMENT, type->element, array, index),
                    values->items[first + i]);
    }
    return build_load(builder, array);
}

NO_INLINE KageOperand kage_check_array_literal(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    NodeList elements = kage_list(checker, node->b);
    const Type *type = kage_check_array_type(checker, node->a, elements.count);
    const Type *element_type = type == ERROR_TYPE ? type : type->element;
    bool is_sound = type != ERROR_TYPE;
    if (is_sound && elements.count > type->length) {
        kage_error_in(checker, elements.items[type->length], CODE_COUNT_MISMATCH,
                      "'%s' has no room for %s", kage_type_name(checker->arena, type),
                      kage_count_of(checker, elements.count, "element"));
        is_sound = false;
    }
    uint32_t first = checker->values.count;
    for (uint32_t i = 0; i < elements.count; i++) {
        KageOperand element = kage_check_value(checker, elements.items[i]);
        kage_forget_type(&element);
        Value value = kage_convert(checker, &element, element_type, "the element");
        VECTOR_PUSH(checker->arena, &checker->values, value);
        is_sound &= value != 0;
    }
    kage_builder_at(checker, node->token);
    Value array = is_sound ? kage_build_array(checker, type, first) : 0;
    checker->values.count = first;
    return array ? kage_operand(type, array, id) : kage_faulty(id);
}
