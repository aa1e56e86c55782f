// The statements that define values, and assertions.

#include "front/wgsl/check/checker.h"

WgslOperand wgsl_initial_value(WgslChecker *checker, const Node *node, bool may_be_abstract) {
    const Type *type = node->a ? wgsl_type(checker, node->a) : NULL;
    if (!node->b)
        return (WgslOperand){.type = type ? type : ERROR_TYPE, .node = node->a};
    WgslOperand value = wgsl_value(checker, node->b);
    if (type)
        wgsl_convert(checker, &value, type, "the initializer");
    else if (!may_be_abstract)
        wgsl_concretize(checker, &value);
    return value;
}

WgslOperand wgsl_constant(WgslChecker *checker, const Node *node) {
    WgslOperand value = wgsl_initial_value(checker, node, true);
    bool is_sound = wgsl_is_faulty(&value) || value.phase == PHASE_CONST;
    wgsl_require_phase(checker, &value, PHASE_CONST, "the value of a 'const'");
    if (!is_sound && checker->function)
        report_help(checker->diagnostics, "write 'let', which names any value");
    return value;
}

void wgsl_assertion(WgslChecker *checker, const Node *node) {
    WgslOperand condition = wgsl_value(checker, node->a);
    if (wgsl_convert(checker, &condition, BOOL_TYPE, "an assertion") &&
        wgsl_require_phase(checker, &condition, PHASE_CONST, "an assertion") &&
        !integer_of(checker->module, condition.value))
        wgsl_error(checker, node->a, CODE_ASSERTION, "this assertion is false");
}

static void define_let(WgslChecker *checker, const Node *node) {
    WgslOperand value = wgsl_initial_value(checker, node, false);
    value.phase = PHASE_RUN_TIME;
    // The copy keeps the name. Without one, what is done with a constant is folded.
    if (wgsl_is_plain(value.type) &&
        (!is_constant(value.value) || checker->unit->options.is_for_wgsl))
        value.value = append_instruction(&checker->builder, OP_COPY, value.type,
                                         checker->tokens[node->token].name, 1, value.value, 0, 0);
    if (value.cause)
        value.cause =
            add_cause(&checker->uniformity, REASON_ASSIGNMENT, node->token, value.cause, 0);
    wgsl_declare_local(checker, node->token, value);
}

static bool has_function_space(WgslChecker *checker, const Node *node) {
    NodeList arguments = wgsl_list(checker, node->a);
    if (arguments.count == 0)
        return true;
    WgslSpace space =
        wgsl_read_space(checker, arguments.items[0], arguments.count > 1 ? arguments.items[1] : 0);
    if (space.access && space.space != SPACE_FUNCTION)
        wgsl_error(checker, arguments.items[0], CODE_QUALIFIER,
                   "a variable in '%s' is declared outside functions",
                   wgsl_enumerant_name(WGSL_WORD_SPACE, space.space));
    return space.access && space.space == SPACE_FUNCTION;
}

static void define_local_variable(WgslChecker *checker, const Node *node) {
    const Node *field = wgsl_node(checker, node->b);
    WgslOperand value = wgsl_initial_value(checker, field, false);
    WgslSpace space = {SPACE_FUNCTION, ACCESS_READ_WRITE};
    if (!has_function_space(checker, node) ||
        !wgsl_check_storable(checker, field->a ? field->a : field->b, value.type, space, false)) {
        wgsl_declare_local(checker, node->token, wgsl_faulty(0));
        return;
    }
    Value variable = build_nullary(&checker->builder, OP_VARIABLE, value.type,
                                   checker->tokens[node->token].name);
    build_store(&checker->builder, variable,
                field->b ? value.value : constant_zero(checker->module, value.type));
    WgslSymbol *symbol = wgsl_declare_local(checker, node->token,
                                            (WgslOperand){.type = value.type,
                                                          .value = variable,
                                                          .phase = PHASE_RUN_TIME,
                                                          .form = WGSL_IS_REFERENCE,
                                                          .space = SPACE_FUNCTION,
                                                          .access = ACCESS_READ_WRITE});
    symbol->operand.root = symbol;
    Uniformity *uniformity = &checker->uniformity;
    begin_tracking(
        uniformity, &symbol->tracked,
        add_cause(uniformity, REASON_ASSIGNMENT, node->token, value.cause, uniformity->flow));
}

void wgsl_local_definition(WgslChecker *checker, NodeId id) {
    const Node *node = wgsl_node(checker, id);
    if (node->kind == WGSL_NODE_LET)
        define_let(checker, node);
    else if (node->kind == WGSL_NODE_VAR)
        define_local_variable(checker, node);
    else
        wgsl_declare_local(checker, node->token, wgsl_constant(checker, node));
}
