// Loops, all of which count between constants.

#include "front/kage/check/checker.h"

static void kage_check_loop_body(KageChecker *checker, NodeId body) {
    checker->loop_depth++;
    kage_check_block(checker, body);
    checker->loop_depth--;
    build_control(&checker->builder, OP_CONTINUING, 0, 0);
}

// Reports if an operand is not a constant.
static void kage_require_bound(KageChecker *checker, KageOperand *operand, const char *what) {
    if (kage_is_faulty(operand) || operand->flags & KAGE_IS_CONSTANT)
        return;
    *operand = kage_error_in(checker, operand->node, CODE_NOT_CONSTANT,
                             "in Kage, the %s of a loop must be a constant", what);
    KAGE_HELP(checker, "count to a constant limit, and leave early, as with 'if i >= n { break }'");
}

// for i := A; i OP B; STEP

// A header of the right form, taken apart.
typedef struct KageLoopHeader {
    NodeId counter;
    NodeId start;
    NodeId condition;
    NodeId step;   // the node whose operator adds or subtracts
    NodeId stride; // or 0 for '++' and '--'
} KageLoopHeader;

static bool kage_names_counter(const KageChecker *checker, NodeId id,
                               const KageLoopHeader *header) {
    const Node *node = kage_node(checker, id);
    return node->kind == KAGE_NODE_NAME &&
           kage_entry(checker, node->token) ==
               kage_entry(checker, kage_node(checker, header->counter)->token);
}

// The only item of a list, or 0.
static NodeId kage_only_item(const KageChecker *checker, uint32_t list) {
    NodeList items = kage_list(checker, list);
    return items.count == 1 ? items.items[0] : 0;
}

// TOKEN_PLUS or TOKEN_MINUS, for any way of writing them; else TOKEN_END.
static TokenKind kage_direction_of(const KageChecker *checker, NodeId step) {
    TokenKind token = checker->tokens[kage_node(checker, step)->token].kind;
    if (token == TOKEN_INCREMENT || token == TOKEN_PLUS_ASSIGN || token == TOKEN_PLUS)
        return TOKEN_PLUS;
    if (token == TOKEN_DECREMENT || token == TOKEN_MINUS_ASSIGN || token == TOKEN_MINUS)
        return TOKEN_MINUS;
    return TOKEN_END;
}

// Returns what is wrong with the form of the header, or NULL.
static const char *kage_read_header(const KageChecker *checker, const NodeId *parts,
                                    KageLoopHeader *header) {
    const Node *start = kage_node(checker, parts[KAGE_FOR_START]);
    if (start->kind == KAGE_NODE_DEFINE) {
        header->counter = kage_only_item(checker, start->a);
        header->start = kage_only_item(checker, start->b);
    }
    if (!header->counter || !header->start || kage_is_blank_name(checker, header->counter))
        return "start by declaring one counter with ':='";

    header->condition = parts[KAGE_FOR_CONDITION];
    const Node *condition = kage_node(checker, header->condition);
    KageOperatorClass class = KAGE_OPERATORS[checker->tokens[condition->token].kind].class;
    if (condition->kind != KAGE_NODE_BINARY || !kage_names_counter(checker, condition->a, header) ||
        (class != KAGE_OPERATOR_ORDER && class != KAGE_OPERATOR_EQUALITY))
        return "compare its counter, on the left, with a constant";

    header->step = parts[KAGE_FOR_STEP];
    const Node *step = kage_node(checker, header->step);
    bool changes_counter = step->kind == KAGE_NODE_UPDATE;
    if (step->kind == KAGE_NODE_ASSIGN &&
        kage_names_counter(checker, kage_only_item(checker, step->a), header)) {
        header->step = kage_only_item(checker, step->b);
        step = kage_node(checker, header->step);
        changes_counter = step->kind == KAGE_NODE_BINARY;
    }
    if (!changes_counter || !kage_names_counter(checker, step->a, header) ||
        kage_direction_of(checker, header->step) == TOKEN_END)
        return "add a constant to its counter, or subtract one";
    header->stride = step->b;
    return NULL;
}

NO_INLINE static void kage_begin_counting(KageChecker *checker, const KageLoopHeader *header,
                                          uint32_t keyword) {
    KageOperand start = kage_check_value(checker, header->start);
    kage_require_bound(checker, &start, "start");
    if (start.type == BOOL_TYPE)
        start = kage_error_in(checker, header->start, CODE_TYPE_MISMATCH,
                              "the counter of a loop must be 'int' or 'float', not 'bool'");
    Value initial = kage_value(checker, &start);
    kage_declare_local(checker, header->counter, start.type, initial);
    build_control(kage_builder_at(checker, keyword), OP_LOOP, FORM_FOR, 0);

    const Node *condition = kage_node(checker, header->condition);
    KageOperand counter = kage_check_value(checker, condition->a);
    KageOperand end = kage_check_value(checker, condition->b);
    kage_require_bound(checker, &end, "bound");
    KageOperand goes_on = kage_apply_operator(checker, checker->tokens[condition->token].kind,
                                              counter, end, header->condition);
    build_control(&checker->builder, OP_BREAK_UNLESS, 0, goes_on.value);
}

NO_INLINE static void kage_check_step(KageChecker *checker, const KageLoopHeader *header) {
    if (!header->stride) {
        kage_check_update(checker, header->step);
        return;
    }
    KageOperand place = kage_check_single(checker, header->counter);
    KageOperand counter = place;
    kage_load(checker, &counter);
    KageOperand stride = kage_check_value(checker, header->stride);
    kage_require_bound(checker, &stride, "step");
    if (kage_is_exact(&stride) && kage_exact_is_zero(stride.exact))
        kage_error_in(checker, header->stride, CODE_CONTROL_FLOW,
                      "the step of a loop cannot be zero");
    KageOperand next = kage_apply_operator(checker, kage_direction_of(checker, header->step),
                                           counter, stride, header->step);
    kage_store(checker, &place, next.value);
}

// What the parts declare and use still counts, and they may have errors of their own.
COLD static void kage_check_malformed_header(KageChecker *checker, const Node *node,
                                             const char *fault) {
    const NodeId *parts = kage_list(checker, node->a).items;
    kage_error_at(checker, node->token, CODE_NOT_IN_LANGUAGE, "in Kage, a loop must %s", fault);
    KAGE_HELP(checker, "write 'for i := 0; i < 10; i++' or 'for i := range 10', and leave early "
                       "with 'break'");
    if (parts[KAGE_FOR_START])
        kage_check_statement(checker, parts[KAGE_FOR_START]);
    kage_check_expression(checker, parts[KAGE_FOR_CONDITION]);
    if (parts[KAGE_FOR_STEP])
        kage_check_statement(checker, parts[KAGE_FOR_STEP]);
}

NO_INLINE void kage_check_for(KageChecker *checker, const Node *node) {
    KageLoopHeader header = {0};
    const char *fault = kage_read_header(checker, kage_list(checker, node->a).items, &header);
    scope_enter(&checker->scopes);
    if (fault)
        kage_check_malformed_header(checker, node, fault);
    else
        kage_begin_counting(checker, &header, node->token);
    kage_check_loop_body(checker, node->b);
    if (!fault)
        kage_check_step(checker, &header);
    build_control(&checker->builder, OP_END, 0, 0);
    kage_leave_scope(checker);
}

// for i, v := range x

// Returns the variables that a clause declares, and reports those that it may not have.
static NodeList kage_range_variables(KageChecker *checker, const Node *clause) {
    if (clause->kind == KAGE_NODE_RANGE)
        return (NodeList){0};
    NodeList names = kage_list(checker, clause->a);
    uint32_t blank_count = 0;
    for (uint32_t i = 0; i < names.count; i++)
        blank_count += kage_is_blank_name(checker, names.items[i]);
    bool defines = clause->kind == KAGE_NODE_DEFINE;
    if (blank_count == names.count && (defines || names.count > 2)) {
        kage_error_at(checker, clause->token, CODE_REDECLARED, "this declares no variable");
        KAGE_HELP(checker, "write just 'for range'");
    } else if (blank_count < names.count && !defines) {
        kage_error_at(checker, clause->token, CODE_NOT_IN_LANGUAGE,
                      "in Kage, 'range' cannot assign to variables that exist already");
        KAGE_HELP(checker, "declare new ones with ':='");
        for (uint32_t i = 0; i < names.count; i++) {
            if (!kage_is_blank_name(checker, names.items[i]))
                kage_check_expression(checker, names.items[i]);
        }
    }
    return defines && blank_count < names.count ? names : (NodeList){0};
}

// Gives an array's place, or a count that is an exact 'int'.
static KageOperand kage_check_range_subject(KageChecker *checker, NodeId id) {
    KageOperand subject = kage_check_single(checker, id);
    if (subject.type == I32_TYPE) {
        kage_require_bound(checker, &subject, "range");
    } else if (subject.type->kind == TYPE_ARRAY && kage_node(checker, id)->kind != KAGE_NODE_NAME) {
        subject = kage_error_in(checker, id, CODE_NOT_IN_LANGUAGE,
                                "in Kage, only an array that has a name can be ranged over");
        KAGE_HELP(checker, "put it in a variable first");
    } else if (subject.type->kind != TYPE_ARRAY && !kage_is_faulty(&subject)) {
        subject = kage_error_in(checker, id, CODE_TYPE_MISMATCH,
                                "'range' takes a constant 'int' or an array, not '%s'",
                                kage_type_name(checker->arena, subject.type));
    }
    return subject;
}

// The number of iterations, as a value; or 0 after an error.
static Value kage_range_length(KageChecker *checker, KageOperand subject) {
    if (subject.type->kind == TYPE_ARRAY)
        return constant_i32(checker->module, (int32_t)subject.type->length);
    return kage_value(checker, &subject);
}

// Whether the body of a loop may assign to a variable of this name, or to a part of one.
static bool kage_body_assigns(const KageChecker *checker, const Node *loop, NodeId name) {
    const NameEntry *wanted = kage_entry(checker, kage_node(checker, name)->token);
    for (NodeId id = loop->a + 1; id < loop->b; id++) {
        const Node *node = kage_node(checker, id);
        NodeList targets = {&node->a, node->kind == KAGE_NODE_UPDATE};
        if (node->kind == KAGE_NODE_ASSIGN)
            targets = kage_list(checker, node->a);
        for (uint32_t i = 0; i < targets.count; i++) {
            const Node *root = kage_node(checker, targets.items[i]);
            while (root->kind == KAGE_NODE_INDEX || root->kind == KAGE_NODE_SELECTOR)
                root = kage_node(checker, root->a);
            if (root->kind == KAGE_NODE_NAME && kage_entry(checker, root->token) == wanted)
                return true;
        }
    }
    return false;
}

// As in Go, nothing that the body assigns changes what comes next: if need be, the loop goes over a
// copy of the array, and keeps its own count. Returns the place of the count.
NO_INLINE static Value kage_begin_range(KageChecker *checker, const Node *loop) {
    const Node *clause = kage_node(checker, loop->a);
    NodeList names = kage_range_variables(checker, clause);
    const Node *range = clause;
    if (clause->kind != KAGE_NODE_RANGE)
        range = kage_node(checker, kage_only_item(checker, clause->b));
    KageOperand subject = kage_check_range_subject(checker, range->a);
    bool is_array = subject.type->kind == TYPE_ARRAY;
    if (names.count > 2 || (names.count == 2 && subject.type == I32_TYPE))
        kage_error_in(checker, names.items[names.count - 1], CODE_COUNT_MISMATCH,
                      subject.type == I32_TYPE ? "a range over a number gives only one value"
                                               : "a range gives only an index and an element");
    Value length = kage_range_length(checker, subject);

    Builder *builder = kage_builder_at(checker, loop->token);
    bool wants_element =
        is_array && names.count > 1 && !kage_is_blank_name(checker, names.items[1]);
    Value array = subject.value;
    if (wants_element && kage_body_assigns(checker, loop, range->a)) {
        array = build_nullary(builder, OP_VARIABLE, subject.type, 0);
        build_store(builder, array, build_load(builder, subject.value));
    }
    bool counts_in_index = names.count && length && !kage_is_blank_name(checker, names.items[0]) &&
                           !kage_body_assigns(checker, loop, names.items[0]);
    Value count =
        counts_in_index
            ? kage_declare_place(checker, kage_node(checker, names.items[0])->token,
                                 KAGE_SYMBOL_LOCAL, OP_VARIABLE, I32_TYPE)
            : build_nullary(builder, OP_VARIABLE, I32_TYPE, intern_string(checker->names, "index"));
    build_store(builder, count, constant_i32(checker->module, 0));
    build_control(builder, OP_LOOP, FORM_FOR, 0);
    build_control(builder, OP_BREAK_UNLESS, 0,
                  build_binary(builder, OP_LESS, BOOL_TYPE, build_load(builder, count), length));

    for (uint32_t i = counts_in_index; i < names.count; i++) {
        if (kage_is_blank_name(checker, names.items[i]))
            continue;
        const Type *type = i == 0 && length ? I32_TYPE : ERROR_TYPE;
        Value value = build_load(builder, count);
        if (i == 1 && wants_element) {
            type = subject.type->element;
            value = build_load(builder, build_binary(builder, OP_ELEMENT, type, array, value));
        }
        kage_declare_local(checker, names.items[i], type, value);
    }
    return count;
}

NO_INLINE void kage_check_for_range(KageChecker *checker, const Node *node) {
    Builder *builder = &checker->builder;
    const Node *clause = kage_node(checker, node->a);
    scope_enter(&checker->scopes);
    Value count = clause->kind == NODE_ERROR ? 0 : kage_begin_range(checker, node);
    kage_check_loop_body(checker, node->b);
    kage_builder_at(checker, node->token);
    Value one = constant_i32(checker->module, 1);
    build_store(builder, count,
                build_binary(builder, OP_ADD, I32_TYPE, build_load(builder, count), one));
    build_control(builder, OP_END, 0, 0);
    kage_leave_scope(checker);
}
