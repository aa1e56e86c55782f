// Statements and control flow.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/help.h"

static void check_statement(Checker *checker, NodeId id, uint32_t hints);

void check_statements(Checker *checker, NodeList statements) {
    for (uint32_t i = 0; i < statements.count; i++)
        check_statement(checker, statements.items[i], 0);
}

// An expression whose value nobody wants, such as the copy that 'x = 1' leaves.
static void check_for_effect(Checker *checker, NodeId id) {
    Operand result = check_expression(checker, id);
    Function *function = checker->builder.function;
    if (result.value == function->code.count - 1 && VECTOR_LAST(&function->code).op == OP_COPY)
        function->code.count--;
}

// A statement in a scope of its own, with or without braces.
static void check_scoped(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    enter_scope(checker);
    if (node->kind == NODE_COMPOUND)
        check_statements(checker, list_at(checker, node->a));
    else
        check_statement(checker, id, 0);
    leave_scope(checker);
}

static void check_if(Checker *checker, const Node *node, uint32_t hints) {
    Builder *builder = &checker->builder;
    NodeList parts = list_at(checker, node->a);
    for (uint32_t i = 0; i < parts.count; i += 2) {
        if (i > 0)
            build_control(builder, OP_ELSE, 0, 0);
        if (i + 1 < parts.count) {
            Value condition = check_condition(checker, parts.items[i]);
            build_control(builder, OP_IF, i == 0 ? hints : 0, condition);
            checker->branch_depth++;
        }
        check_scoped(checker, parts.items[min_u32(i + 1, parts.count - 1)]);
    }
    for (uint32_t i = 0; i < parts.count / 2; i++) {
        build_control(builder, OP_END, 0, 0);
        checker->branch_depth--;
    }
}

static Value check_loop_condition(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    if (node->kind != NODE_DECLARATION)
        return check_condition(checker, id);
    check_declaration(checker, id);
    NodeId declarator = list_at(checker, node->b).items[0];
    Symbol *symbol = find_symbol(checker, name_at(checker, node_at(checker, declarator)->token));
    if (!symbol || symbol->kind != SYMBOL_VALUE)
        return 0;
    Operand condition = symbol_operand(checker, symbol, declarator);
    return convert(checker, &condition, BOOL_TYPE, "a condition") ? condition.value : 0;
}

static void check_loop(Checker *checker, const Node *node, uint32_t hints) {
    const NodeId *parts = list_at(checker, node->a).items;
    TokenKind keyword = checker->tokens[node->token].kind;
    uint32_t form = keyword == TOKEN_FOR     ? FORM_FOR
                    : keyword == TOKEN_WHILE ? FORM_WHILE
                                             : FORM_DO_WHILE;
    enter_scope(checker);
    if (parts[LOOP_START])
        check_statement(checker, parts[LOOP_START], 0);
    Builder *builder = builder_at(checker, node->token);
    build_control(builder, OP_LOOP, form | hints, 0);
    checker->branch_depth++;
    if (parts[LOOP_CONDITION] && form != FORM_DO_WHILE)
        build_control(builder, OP_BREAK_UNLESS, 0,
                      check_loop_condition(checker, parts[LOOP_CONDITION]));

    // The body may not redeclare what the header declares, and the step can't see the body's names.
    uint32_t joined_depth = checker->joined_depth;
    checker->joined_depth = checker->scopes.depth + 1;
    checker->loop_depth++;
    check_scoped(checker, parts[LOOP_BODY]);
    checker->loop_depth--;
    checker->joined_depth = joined_depth;

    build_control(builder, OP_CONTINUING, 0, 0);
    if (parts[LOOP_STEP])
        check_for_effect(checker, parts[LOOP_STEP]);
    if (form == FORM_DO_WHILE)
        build_control(builder, OP_BREAK_UNLESS, 0, check_condition(checker, parts[LOOP_CONDITION]));
    build_control(builder, OP_END, 0, 0);
    checker->branch_depth--;
    leave_scope(checker);
}

typedef struct Switch {
    const Type *type; // of the selector
    Map labels;       // from each label's constant, or 0 for 'default', to its token
} Switch;

// Returns the label's constant, or 0 for 'default' and after an error.
static Value check_label(Checker *checker, Switch *state, const Node *label) {
    Value value = 0;
    if (label->a) {
        Operand operand = {.value = check_integer_constant(checker, label->a, "a case"),
                           .node = label->a};
        if (!operand.value || state->type == ERROR_TYPE ||
            !check_known_argument(checker, &operand, "a case", INT64_MIN, INT64_MAX))
            return 0;
        // Either side may convert to the other, and it is the bits that are compared.
        operand.type = type_of(&checker->builder, operand.value);
        if (common_scalar(checker, operand.type->scalar, state->type->scalar) == SCALAR_NONE &&
            !convert(checker, &operand, state->type, "a case"))
            return 0;
        value = build_convert(&checker->builder, operand.value, state->type->scalar);
    }
    uint32_t earlier = map_claim(checker->arena, &state->labels, value, label->token);
    if (earlier) {
        error_at(checker, label->token, CODE_CONTROL_FLOW, "the switch already has this label");
        note_at(checker, earlier, "it is here");
        return 0;
    }
    return value;
}

// Makes one CASE of the labels that stand together, and returns how many those are.
static uint32_t check_labels(Checker *checker, Switch *state, const NodeId *statements,
                             uint32_t most) {
    uint32_t first = checker->values.count;
    bool has_default = false;
    uint32_t count = 0;
    for (; count < min_u32(most, MAX_OPERANDS) &&
           node_at(checker, statements[count])->kind == NODE_CASE;
         count++) {
        const Node *label = node_at(checker, statements[count]);
        Value value = check_label(checker, state, label);
        has_default |= !label->a;
        if (value)
            VECTOR_PUSH(checker->arena, &checker->values, value);
    }
    VECTOR_RESERVE(checker->arena, &checker->values, 1);
    build(&checker->builder, OP_CASE, VOID_TYPE, has_default, checker->values.items + first,
          checker->values.count - first);
    checker->values.count = first;
    return count;
}

// Some versions forbid a label with nothing after it, and the ones between allow it.
static void report_trailing_label(Checker *checker, uint32_t token, uint32_t label) {
    static const char message[] = "the last label of this switch has no statement after it";
    uint32_t version = checker->language.version;
    if (version == 310 || version == 440 || version == 450)
        warning_at(checker, token, CODE_CONTROL_FLOW, message);
    else
        error_at(checker, token, CODE_CONTROL_FLOW, message);
    HELP(checker, "add 'break;'");
    note_at(checker, label, "the label is here");
}

static Operand check_selector(Checker *checker, NodeId node) {
    Operand selector = check_value(checker, node);
    if (is_faulty(&selector))
        return selector;
    if (!is_integer_scalar(selector.type)) {
        error_in(checker, node, CODE_TYPE_MISMATCH, "a switch needs an integer, not '%s'",
                 type_name(checker, selector.type));
        help_with_conversion(checker, node, selector.type, I32_TYPE);
        return faulty(node);
    }
    if (scalar_bits(selector.type->scalar) < 32)
        return make_operand(checker, build_convert(&checker->builder, selector.value, SCALAR_I32),
                            node, PRECISION_HIGH);
    return selector;
}

static void check_switch(Checker *checker, const Node *node, uint32_t hints) {
    Operand selector = check_selector(checker, node->a);
    Switch state = {.type = selector.type};
    build_control(builder_at(checker, node->token), OP_SWITCH, hints, selector.value);
    checker->switch_depth++;
    checker->branch_depth++;
    enter_scope(checker);
    NodeList statements = list_at(checker, node_at(checker, node->b)->a);
    for (uint32_t i = 0; i < statements.count;) {
        const Node *statement = node_at(checker, statements.items[i]);
        if (statement->kind == NODE_CASE) {
            i += check_labels(checker, &state, statements.items + i, statements.count - i);
            if (i == statements.count)
                report_trailing_label(checker, node->token,
                                      node_at(checker, statements.items[i - 1])->token);
            continue;
        }
        if (i == 0 && statement->kind != NODE_ERROR)
            error_at(checker, statement->token, CODE_CONTROL_FLOW,
                     "a switch must start with 'case' or 'default'");
        check_statement(checker, statements.items[i++], 0);
    }
    leave_scope(checker);
    checker->branch_depth--;
    checker->switch_depth--;
    build_control(&checker->builder, OP_END, 0, 0);
}

COLD static void refuse_result(Checker *checker, const Operand *result) {
    uint32_t name = checker->routine->token;
    error_in(checker, result->node, CODE_TYPE_MISMATCH, "'%s' is 'void', and cannot return a value",
             text_at(checker, name));
    if (word_at(checker, name)->special == SPECIAL_MAIN)
        HELP(checker, "a shader gives its results by assigning them to 'out' variables");
    else if (result->type != VOID_TYPE)
        HELP(checker, "declare it with '%s' in place of 'void'", type_name(checker, result->type));
}

static void check_return(Checker *checker, const Node *node) {
    const Type *type = checker->routine->result;
    const char *name = text_at(checker, checker->routine->token);
    Operand result = node->a ? check_value(checker, node->a) : (Operand){.type = VOID_TYPE};
    if (type == VOID_TYPE && node->a && !is_faulty(&result))
        refuse_result(checker, &result);
    else if (type != VOID_TYPE && type != ERROR_TYPE && !node->a)
        error_at(checker, node->token, CODE_TYPE_MISMATCH, "'%s' must return '%s'", name,
                 type_name(checker, type));
    else if (type != VOID_TYPE && node->a)
        convert(checker, &result, type, "the returned value");
    checker->has_returned = true;
    build_control(builder_at(checker, node->token), OP_RETURN, 0, result.value);
}

static void check_jump(Checker *checker, const Node *node) {
    static const struct {
        uint16_t op;
        uint16_t stages;
    } jumps[] = {
        {OP_BREAK, ANY_STAGE},
        {OP_CONTINUE, ANY_STAGE},
        {OP_RETURN, ANY_STAGE},
        {OP_DISCARD, FRAG},
        {OP_DEMOTE, FRAG},
        {OP_TERMINATE_INVOCATION, FRAG},
        {OP_IGNORE_INTERSECTION, RAHIT},
        {OP_TERMINATE_RAY, RAHIT},
    };
    uint32_t index = checker->tokens[node->token].kind - TOKEN_BREAK;
    Op op = jumps[index].op;
    if (op == OP_RETURN)
        check_return(checker, node);
    else if (op == OP_BREAK && !checker->loop_depth && !checker->switch_depth)
        error_at(checker, node->token, CODE_CONTROL_FLOW,
                 "'break' must be inside a loop or a switch");
    else if (op == OP_CONTINUE && !checker->loop_depth)
        error_at(checker, node->token, CODE_CONTROL_FLOW, "'continue' must be inside a loop");
    else if (require_stage(checker, jumps[index].stages, node->token))
        build_control(builder_at(checker, node->token), op, 0, 0);
}

// The hint that an attribute gives a loop or a branch, or 0 if it means nothing there.
static uint32_t read_hint(Checker *checker, const Node *attribute, bool is_loop) {
    Special name = word_at(checker, attribute->token)->special;
    if (attribute->a)
        return 0;
    if (name == (is_loop ? SPECIAL_UNROLL : SPECIAL_FLATTEN))
        return HINT_FLATTEN;
    if (name == (is_loop ? SPECIAL_DONT_UNROLL : SPECIAL_DONT_FLATTEN) ||
        name == (is_loop ? SPECIAL_LOOP : SPECIAL_BRANCH))
        return HINT_DONT_FLATTEN;
    return is_loop && name == SPECIAL_DEPENDENCY_INFINITE ? HINT_INDEPENDENT_ITERATIONS : 0;
}

static void check_attributed(Checker *checker, const Node *node) {
    require(checker, FEATURE_ATTRIBUTES, node->token, "an attribute");
    NodeList attributes = list_at(checker, node->a);
    bool is_loop = node_at(checker, node->b)->kind == NODE_LOOP;
    uint32_t hints = 0;
    LoopCounts counts = {0};
    for (uint32_t i = 0; i < attributes.count; i++) {
        const Node *attribute = node_at(checker, attributes.items[i]);
        if (is_loop && read_loop_count(checker, attribute, &counts))
            continue;
        uint32_t hint = read_hint(checker, attribute, is_loop);
        if (!hint)
            warning_at(checker, attribute->token, CODE_QUALIFIER,
                       "the attribute '%s' means nothing here", text_at(checker, attribute->token));
        hints |= hint;
    }
    if (hints & HINT_FLATTEN && hints & HINT_DONT_FLATTEN) {
        warning_at(checker, node->token, CODE_QUALIFIER,
                   "these attributes contradict each other, and are ignored");
        hints = 0;
    }
    check_statement(checker, node->b, add_loop_counts(checker, hints, counts, node->token));
}

// Whatever is unknown in a statement with a syntax error may have been declared by it.
COLD static void excuse_skipped_names(Checker *checker, NodeId error) {
    TokenRange range = skipped_tokens(&checker->unit->ast, error);
    for (uint32_t token = range.first; token < range.end; token++) {
        if (checker->tokens[token].kind != TOKEN_NAME ||
            find_symbol(checker, name_at(checker, token)))
            continue;
        const Word *word = word_at(checker, token);
        if (word->variable ||
            (word->function && checker->tokens[token + 1].kind == TOKEN_OPEN_PAREN))
            continue;
        Symbol *symbol = NEW(checker->arena, Symbol);
        *symbol = (Symbol){.kind = SYMBOL_FAULTY, .token = token};
        scope_bind(&checker->scopes, &symbol->binding, name_at(checker, token));
    }
}

static void check_local_function(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    if (!node->b && checker->language.version == 110) {
        check_function(checker, id);
        return;
    }
    error_at(checker, node->b ? node_at(checker, node->b)->token : node->token, CODE_FUNCTION,
             "a function cannot be declared inside another");
    HELP(checker, "if this is not meant to be inside, a '}' is missing before it");
    name_entry(checker->names, name_at(checker, node->token))->is_excused = true;
}

static void check_statement(Checker *checker, NodeId id, uint32_t hints) {
    const Node *node = node_at(checker, id);
    if (checker->next_directive < checker->unit->directives.count)
        follow_directives(checker, node->token);
    switch (node->kind) {
    case NODE_ERROR:
        checker->has_returned = true; // for all we know
        excuse_skipped_names(checker, id);
        break;
    case NODE_EMPTY:
        break;
    case NODE_COMPOUND:
        check_scoped(checker, id);
        break;
    case NODE_IF:
        check_if(checker, node, hints);
        break;
    case NODE_LOOP:
        check_loop(checker, node, hints);
        break;
    case NODE_SWITCH:
        check_switch(checker, node, hints);
        break;
    case NODE_JUMP:
        check_jump(checker, node);
        break;
    case NODE_ATTRIBUTED:
        if (node_at(checker, node->b)->kind == NODE_FUNCTION)
            check_statement(checker, node->b, 0);
        else
            check_attributed(checker, node);
        break;
    case NODE_DECLARATION:
        check_declaration(checker, id);
        break;
    case NODE_PRECISION:
        check_precision_statement(checker, node);
        break;
    case NODE_CASE:
        error_about(checker, node->token, CODE_CONTROL_FLOW, "must stand directly inside a switch");
        break;
    case NODE_FUNCTION:
        check_local_function(checker, id);
        break;
    default:
        check_for_effect(checker, id);
        break;
    }
}
