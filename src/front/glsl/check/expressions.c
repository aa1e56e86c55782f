// Literals, names, and the dispatch over expressions.

#include "front/glsl/check/opengl/opengl.h"
#include "front/glsl/literal.h"

NO_INLINE static Operand check_new_number(Checker *checker, NodeId node) {
    uint32_t token = node_at(checker, node)->token;
    NameEntry *entry = name_entry(checker->names, name_at(checker, token));
    Literal literal = read_literal(entry->text);
    if (literal.fault)
        return error_in(checker, node, CODE_LITERAL, "'%s' %s", entry->text, literal.fault);
    Value value = constant_bits(checker->module, literal.scalar, literal.bits);
    Feature feature = SCALAR_FEATURES[literal.scalar];
    if (literal.scalar == SCALAR_F32 && (entry->text[entry->length - 1] | 0x20) == 'f')
        feature = FEATURE_V120;
    if (has_core_feature(&checker->language, feature))
        entry->literal = value;
    else if (!require(checker, feature, token, NULL))
        return faulty(node);
    return make_operand(checker, value, node, PRECISION_NONE);
}

static Operand check_number(Checker *checker, NodeId node) {
    Value value =
        name_entry(checker->names, name_at(checker, node_at(checker, node)->token))->literal;
    if (!value)
        return check_new_number(checker, node);
    return (Operand){
        .type = constant_at(checker->module, value)->type, .value = value, .node = node};
}

Operand symbol_operand(Checker *checker, Symbol *symbol, NodeId node) {
    Builder *builder = builder_at(checker, node_at(checker, node)->token);
    Operand operand = {.type = type_of(builder, symbol->value),
                       .root = symbol,
                       .value = symbol->value,
                       .node = node,
                       .traits = symbol->traits,
                       .flags = symbol->marks & MARK_NONUNIFORM ? IS_NONUNIFORM : 0,
                       .precision = symbol->precision};
    if (is_place(builder->function, symbol->value))
        operand.flags |= IS_PLACE;
    if (value_kind(symbol->value) == VALUE_GLOBAL) {
        const Global *global = global_at(checker->module, symbol->value);
        operand.space = (uint8_t)global->space;
        operand.traits = global->attributes.traits;
        operand.precision = global->attributes.precision;
        if (!symbol->is_used && checker->unit->options.assigns_bindings)
            map_claim(checker->arena, &checker->used_globals, symbol->value, 1);
    }
    symbol->is_used = true;
    if (symbol->kind == SYMBOL_MEMBER)
        return select_member(checker, copy_operand(&operand), symbol->member, node);
    return copy_operand(&operand);
}

// Some names see a built-in value in another form: a matrix transposed, a mask as one number, or
// a size as signed.
COLD static Operand reshaped_built_in(Checker *checker, Symbol *symbol, NodeId node) {
    Builder *builder = &checker->builder;
    Operand operand = symbol_operand(checker, symbol, node);
    load(checker, &operand);
    const Type *type = operand.type;
    Value value = operand.value;
    if (type->kind == TYPE_MATRIX)
        value = build_unary(builder, OP_TRANSPOSE,
                            numeric_type(SCALAR_F32, type->rows, type->columns), value);
    else if (type->kind == TYPE_VECTOR)
        value = build_unary(builder, OP_BITCAST, scalar_type(SCALAR_U64),
                            build_slice(builder, value, 0, 2));
    else
        value = build_convert(builder, value, SCALAR_I32);
    return make_operand(checker, value, node, operand.precision);
}

NO_INLINE static Operand check_name(Checker *checker, NodeId node) {
    uint32_t token = node_at(checker, node)->token;
    Symbol *symbol = resolve_name(checker, token, "value");
    if (!symbol)
        return faulty(node);
    if (symbol->kind != SYMBOL_VALUE && symbol->kind != SYMBOL_MEMBER &&
        node != checker->subroutine_name)
        return report_misused_name(checker, token, symbol, "value");
    if (UNLIKELY(symbol->traits & TRAIT_ROW_MAJOR))
        return reshaped_built_in(checker, symbol, node);
    if (symbol->binding.depth > 0) // which the built-in ones are not
        keep_mention(checker->module, checker->tokens[token].position, symbol->binding.name,
                     symbol->value);
    return symbol_operand(checker, symbol, node);
}

Operand string_operand(Checker *checker, NodeId node) {
    Name spelling = name_at(checker, node_at(checker, node)->token);
    if (!has_sound_escapes(name_text(checker->names, spelling)))
        return error_in(checker, node, CODE_LITERAL,
                        "this string has a backslash that starts no escape");
    Name text = read_string_literal(checker->names, spelling);
    return make_operand(checker, constant_string(checker->module, text), node, PRECISION_NONE);
}

Operand check_expression(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    switch (node->kind) {
    case NODE_NAME:
        return check_name(checker, id);
    case NODE_NUMBER:
        return check_number(checker, id);
    case NODE_BOOL: {
        bool truth = checker->tokens[node->token].kind == TOKEN_TRUE;
        return make_operand(checker, constant_bool(checker->module, truth), id, PRECISION_NONE);
    }
    case NODE_COLOR_STANDARD:
        return color_standard(checker, id);
    case NODE_UNARY:
        return check_unary(checker, id);
    case NODE_POSTFIX:
        return check_increment(checker, id);
    case NODE_BINARY:
        return check_binary(checker, id);
    case NODE_ASSIGN:
        return check_assignment(checker, id);
    case NODE_CONDITIONAL:
        return check_conditional(checker, id);
    case NODE_INDEX:
        return check_index(checker, id);
    case NODE_FIELD:
        return check_field(checker, id);
    case NODE_CALL:
        return check_call(checker, id);
    case NODE_CAST:
        return check_cast(checker, id);
    case NODE_STRING:
        if (has(checker, FEATURE_DEBUG_PRINTF))
            return string_operand(checker, id);
        return error_in(checker, id, CODE_SYNTAX,
                        "a string can only be the format of 'debugPrintfEXT'");
    case NODE_TYPE:
    case NODE_QUALIFIER:
        error_at(checker, node->token, CODE_MISUSED_NAME, "'%s' is a %s, not a value",
                 text_at(checker, node->token), node->kind == NODE_TYPE ? "type" : "qualifier");
        return faulty(id);
    default:
        return faulty(id);
    }
}

Operand check_value(Checker *checker, NodeId node) {
    Operand operand = check_expression(checker, node);
    load(checker, &operand);
    return copy_operand(&operand);
}

Value check_condition(Checker *checker, NodeId node) {
    Operand condition = check_value(checker, node);
    if (condition.type == BOOL_TYPE)
        return condition.value;
    if (is_faulty(&condition))
        return 0;
    error_in(checker, node, CODE_TYPE_MISMATCH, "a condition must be 'bool', not '%s'",
             type_name(checker, condition.type));
    if (node_at(checker, node)->kind == NODE_ASSIGN)
        HELP(checker, "'=' assigns; to compare, write '=='");
    else if (condition.type->scalar == SCALAR_BOOL)
        HELP(checker, "reduce it with 'any' or 'all'");
    else if (condition.type->kind == TYPE_SCALAR)
        HELP(checker, "compare it, as with '!= 0'");
    return 0;
}

COLD static void refuse_variable_integer(Checker *checker, NodeId node, const char *what) {
    error_in(checker, node, CODE_NOT_CONSTANT, "%s must be a constant expression", what);
    HELP(checker, "use a number, or a name that is declared as in 'const int N = 8;'");
}

Value check_integer_constant(Checker *checker, NodeId node, const char *what) {
    Operand operand = check_value(checker, node);
    if (is_faulty(&operand))
        return 0;
    if (!is_integer_scalar(operand.type))
        error_in(checker, node, CODE_TYPE_MISMATCH, "%s must be an integer, not '%s'", what,
                 type_name(checker, operand.type));
    else if (!is_constant(operand.value))
        refuse_variable_integer(checker, node, what);
    else
        return operand.value;
    return 0;
}

bool check_known_integer(Checker *checker, NodeId node, const char *what, uint32_t most,
                         uint32_t *number) {
    Operand operand = {.value = check_integer_constant(checker, node, what), .node = node};
    if (!operand.value || !check_known_argument(checker, &operand, what, 0, most))
        return false;
    *number = (uint32_t)integer_of(checker->module, operand.value);
    return true;
}
