// Functions: their signatures, their bodies, and 'return'.

#include "front/kage/check/checker.h"

void kage_declare_function(KageChecker *checker, const Node *node) {
    KageFunction *function = NEW(checker->arena, KageFunction);
    function->symbol.kind = KAGE_SYMBOL_FUNCTION;
    function->node = node;
    function->is_faulty = kage_node(checker, node->a)->kind == NODE_ERROR;
    VECTOR_PUSH(checker->arena, &checker->functions, function);
    KageSpecial special = kage_word(checker, node->token)->special;
    if (special == KAGE_SPECIAL_INIT) {
        kage_error_at(checker, node->token, CODE_NOT_IN_LANGUAGE, "Kage has no 'init' functions");
        KAGE_HELP(checker, "give it another name, and call it from 'Fragment'");
    } else if (special == KAGE_SPECIAL_FRAGMENT && !checker->fragment) {
        checker->fragment = function;
    }
    kage_bind(checker, &function->symbol, node->token);
}

static KageFields kage_check_fields(KageChecker *checker, NodeList items, const char *noun) {
    enum {
        MOST_FIELDS = 255 // the parameters that SPIR-V allows
    };
    KageFields fields = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const Node *item = kage_node(checker, items.items[i]);
        bool has_names = item->kind == KAGE_NODE_NAMES;
        const Type *type = kage_check_type(checker, has_names ? item->b : items.items[i]);
        NodeList names = has_names ? kage_list(checker, item->a) : (NodeList){items.items + i, 1};
        for (uint32_t j = 0; j < names.count; j++) {
            KageField field = {type, kage_node(checker, names.items[j])->token, has_names};
            if (fields.count == MOST_FIELDS) {
                kage_error_at(checker, field.token, CODE_LIMIT, "a function has at most %d %s",
                              MOST_FIELDS, noun);
                abandon(checker->diagnostics);
            }
            VECTOR_PUSH(checker->arena, &fields, field);
        }
    }
    return fields;
}

// Several results are returned as one struct.
static const Type *kage_type_of_results(KageChecker *checker, const KageFunction *function) {
    const KageFields *results = &function->results;
    if (results->count <= 1)
        return results->count ? results->items[0].type : VOID_TYPE;
    Member *members = NEW_ARRAY(checker->arena, Member, results->count);
    for (uint32_t i = 0; i < results->count; i++) {
        members[i].type = results->items[i].type;
        if (results->items[i].has_name)
            members[i].name = checker->tokens[results->items[i].token].name;
    }
    const char *name =
        format_string(checker->arena, "%s_results", kage_text(checker, function->node->token));
    Type *type = struct_type_create(checker->module, intern_string(checker->names, name));
    struct_type_define(type, members, results->count);
    return type;
}

void kage_check_signature(KageChecker *checker, KageFunction *function) {
    const Node *signature = kage_node(checker, function->node->a);
    function->parameters =
        kage_check_fields(checker, kage_list(checker, signature->a), "parameters");
    function->results = kage_check_fields(checker, kage_list(checker, signature->b), "results");
    const Type *type = kage_type_of_results(checker, function);
    const Token *name = &checker->tokens[function->symbol.token];
    function->symbol.operand =
        kage_operand(type, add_function(checker->module, name->name, type, name->position), 0);
    if (function == checker->fragment && !function->is_faulty)
        kage_check_fragment_signature(checker, function);
}

// A name that is repeated among the parameters and results means the first of them.
static bool kage_binds_name(const KageChecker *checker, const KageField *field) {
    const KageSymbol *other = kage_find(checker, field->token);
    return field->has_name && kage_word(checker, field->token)->special != KAGE_SPECIAL_BLANK &&
           !(other && other->binding.depth == checker->scopes.depth);
}

// Returns the place of a parameter or of a named result.
static Value kage_declare_field(KageChecker *checker, const KageField *field, Op op,
                                KageSymbolKind kind) {
    if (!kage_binds_name(checker, field))
        return build_nullary(kage_builder_at(checker, field->token), op, field->type, 0);
    return kage_declare_place(checker, field->token, kind, op, field->type);
}

static void kage_declare_fields(KageChecker *checker, const KageFunction *function) {
    enum {
        SOURCE_POSITION = 1
    };
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        bool is_input =
            function == checker->fragment && (i != SOURCE_POSITION || checker->unit->counts_pixels);
        kage_declare_field(checker, &function->parameters.items[i], OP_COPY_PARAMETER,
                           is_input ? KAGE_SYMBOL_INPUT : KAGE_SYMBOL_PARAMETER);
    }
    checker->named_results.count = 0;
    for (uint32_t i = 0; i < function->results.count && function->results.items[i].has_name; i++) {
        const KageField *result = &function->results.items[i];
        Value place = kage_declare_field(checker, result, OP_VARIABLE, KAGE_SYMBOL_PARAMETER);
        build_store(&checker->builder, place, constant_zero(checker->module, result->type));
        VECTOR_PUSH(checker->arena, &checker->named_results, place);
    }
}

// Returns the values from `first` on, and pops them.
static void kage_build_return(KageChecker *checker, uint32_t first) {
    Builder *builder = &checker->builder;
    const Value *values = checker->values.items + first;
    uint32_t count = checker->values.count - first;
    Value result = count == 1 ? values[0] : 0;
    if (count > 1)
        result = build(builder, OP_CONSTRUCT, builder->function->result, 0, values, count);
    build_control(builder, OP_RETURN, 0, result);
    checker->values.count = first;
}

// Returns what the named results hold, or if they have no names, zeros.
static void kage_build_bare_return(KageChecker *checker) {
    const KageFields *results = &checker->function->results;
    uint32_t first = checker->values.count;
    for (uint32_t i = 0; i < results->count; i++) {
        Value value = checker->named_results.count
                          ? build_load(&checker->builder, checker->named_results.items[i])
                          : constant_zero(checker->module, results->items[i].type);
        VECTOR_PUSH(checker->arena, &checker->values, value);
    }
    kage_build_return(checker, first);
}

void kage_check_return(KageChecker *checker, const Node *node) {
    const KageFunction *function = checker->function;
    const KageFields *results = &function->results;
    KageOperands values = kage_push_values(checker, kage_list(checker, node->a));
    checker->has_returned = true;
    kage_builder_at(checker, node->token);
    if (values.count == results->count) {
        uint32_t first = checker->values.count;
        for (uint32_t i = 0; i < values.count; i++) {
            kage_forget_type(&values.items[i]);
            Value value = kage_convert(checker, &values.items[i], results->items[i].type,
                                       "the returned value");
            VECTOR_PUSH(checker->arena, &checker->values, value);
        }
        kage_build_return(checker, first);
    } else if (values.count == 0 && checker->named_results.count) {
        kage_build_bare_return(checker);
    } else if (!values.has_faulty && !function->is_faulty) {
        kage_error_at(checker, node->token, CODE_COUNT_MISMATCH, "'%s' has %s, and this returns %s",
                      kage_text(checker, function->symbol.token),
                      kage_count_of(checker, results->count, "result"),
                      kage_count_of(checker, values.count, "value"));
        kage_note_at(checker, function->symbol.token, "it is declared here");
        if (results->count == 0)
            KAGE_HELP(checker,
                      "give the result's type after the parameters, as in 'func f(x float) float'");
    }
    kage_pop_values(checker, values);
}

void kage_check_body(KageChecker *checker, KageFunction *function) {
    const Node *node = function->node;
    Function *code = function_at(checker->module, function->symbol.operand.value);
    code->parameter_count = function->parameters.count;
    checker->function = function;
    checker->has_returned = false;
    // A node comes to about one instruction, and a body's nodes follow its signature's.
    builder_begin(kage_builder_at(checker, node->token), code,
                  (node->b - node->a) * 5 / 4 + code->parameter_count + 4);
    scope_enter(&checker->scopes);
    kage_declare_fields(checker, function);
    kage_check_statements(checker, node->b);
    kage_leave_scope(checker);

    if (function->results.count && !checker->has_returned) {
        kage_error_at(checker, node->token, CODE_CONTROL_FLOW, "'%s' has %s, but no 'return'",
                      kage_text(checker, node->token),
                      kage_count_of(checker, function->results.count, "result"));
        KAGE_HELP(checker, "end it with 'return' and what it gives");
    }
    // Kage doesn't check that every path returns. Some targets do.
    if (function->results.count && VECTOR_LAST(&code->code).op != OP_RETURN)
        kage_build_bare_return(checker);
    checker->function = NULL;
}
