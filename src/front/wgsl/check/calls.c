// Calls: telling their kinds apart, and those of the user's functions.

#include "front/wgsl/check/checker.h"

// A pointer to a buffer may be passed as one to a smaller buffer, or to one of any size.
static void narrow_buffer_argument(WgslChecker *checker, WgslOperand *argument,
                                   const Type *wanted) {
    const Type *given = argument->type;
    if (given->kind != TYPE_PLACE || wanted->kind != TYPE_PLACE ||
        given->length != wanted->length || !wgsl_is_buffer(given->element) ||
        !wgsl_is_buffer(wanted->element) || !given->element->length)
        return;
    const Type *from = given->element;
    const Type *to = wanted->element;
    if (to->length == 0 || (!from->size && !to->size && to->length < from->length)) {
        argument->value = wgsl_view_buffer(checker, argument->value, to);
        argument->type = wanted;
    }
}

static bool convert_wgsl_arguments(WgslChecker *checker, NodeId node, const WgslDeclaration *callee,
                                   WgslOperand *arguments, uint32_t count) {
    const WgslFunction *function = callee->function;
    const char *name = wgsl_text(checker, callee->symbol.token);
    if (count != function->parameter_count) {
        wgsl_error(checker, node, CODE_ARGUMENT, "'%s' takes %u argument%s, not %u", name,
                   function->parameter_count, function->parameter_count == 1 ? "" : "s", count);
        wgsl_note_at(checker, callee->symbol.token, "it is declared here");
        return false;
    }
    bool are_sound = true;
    for (uint32_t i = 0; i < count; i++) {
        const Type *wanted = function->parameters[i].operand.type;
        wgsl_check_buffer_argument(checker, &arguments[i], function->parameters[i].viewed_bytes);
        narrow_buffer_argument(checker, &arguments[i], wanted);
        const char *what = wgsl_converts(checker, arguments[i].type, wanted)
                               ? NULL
                               : format_string(checker->arena, "argument %u of '%s'", i + 1, name);
        are_sound &= wgsl_convert(checker, &arguments[i], wanted, what);
    }
    return are_sound;
}

// Takes on what the callee requires, and gives the uniformity of its result.
static Cause follow_call_uniformity(WgslChecker *checker, uint32_t token,
                                    const WgslFunction *callee, const WgslOperand *arguments) {
    Uniformity *uniformity = &checker->uniformity;
    const UniformitySummary *summary = &callee->uniformity;
    uint32_t count = callee->parameter_count;
    VECTOR_RESERVE(checker->arena, &checker->scratch, input_number(count, false));
    Cause *inputs = checker->scratch.items + checker->scratch.count;
    inputs[0] = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Type *type = arguments[i].type;
        bool is_tracked = type->kind == TYPE_PLACE && wgsl_pointer_space(type) == SPACE_FUNCTION;
        inputs[input_number(i, false)] = arguments[i].cause;
        inputs[input_number(i, true)] =
            is_tracked ? wgsl_contents_cause(checker, &arguments[i]) : 0;
    }
    for (uint32_t i = 0; i < summary->requirements.count; i++) {
        Requirement requirement = summary->requirements.items[i];
        requirement.cause = inputs[requirement.input];
        requirement.token = token;
        require_uniform(uniformity, requirement);
    }
    for (uint32_t i = 0; summary->contents && i < count; i++) {
        const WgslOperand *pointer = &arguments[i];
        if (pointer->type->kind != TYPE_PLACE ||
            wgsl_pointer_space(pointer->type) != SPACE_FUNCTION)
            continue;
        Cause cause =
            apply_influence(uniformity, &summary->contents[i], inputs, REASON_CALLEE_WRITES, token);
        assign_tracked(uniformity, &pointer->root->tracked,
                       join_causes(uniformity, cause, pointer->cause),
                       !(pointer->form & WGSL_IS_PART), pointer->root->token);
    }
    return apply_influence(uniformity, &summary->result, inputs, REASON_RESULT, token);
}

static WgslOperand call_wgsl_function(WgslChecker *checker, NodeId node, WgslDeclaration *callee,
                                      WgslOperand *arguments, uint32_t count) {
    const WgslFunction *function = callee->function;
    uint32_t token = wgsl_node(checker, node)->token;
    if (!checker->function)
        return wgsl_error(checker, node, CODE_NOT_CONSTANT,
                          "'%s' cannot be called outside a function", wgsl_text(checker, token));
    if (function->stage != STAGE_UNKNOWN)
        return wgsl_error(checker, node, CODE_ENTRY_POINT,
                          "'%s' is an entry point, and cannot be called",
                          wgsl_text(checker, token));
    if (!wgsl_has_no_template(checker, wgsl_node(checker, node)->a) ||
        !convert_wgsl_arguments(checker, node, callee, arguments, count))
        return wgsl_faulty(node);
    wgsl_check_pointer_arguments(checker, callee, arguments);

    WgslOperand result = {.type = function->result, .node = node, .phase = PHASE_RUN_TIME};
    if (checker->uniformity.is_active)
        result.cause = follow_call_uniformity(checker, token, function, arguments);
    VECTOR_RESERVE(checker->arena, &checker->scratch, count + 1);
    Value *operands = checker->scratch.items + checker->scratch.count;
    operands[0] = function->value;
    for (uint32_t i = 0; i < count; i++)
        operands[i + 1] = arguments[i].value;
    wgsl_set_site(checker, node, PHASE_RUN_TIME);
    result.value = build(&checker->builder, OP_CALL, result.type, 0, operands, count + 1);
    return result;
}

// Sets `*must_use` if the callee has that attribute.
static WgslOperand call_by_kind(WgslChecker *checker, NodeId node, uint32_t first, bool *must_use) {
    const Node *call = wgsl_node(checker, node);
    WgslOperand *arguments = checker->operands.items + first;
    uint32_t count = checker->operands.count - first;
    const WgslSymbol *symbol = wgsl_lookup(checker, call->token);
    const WgslWord *word = wgsl_word_at(checker, call->token);
    if (symbol && symbol->kind == WGSL_SYMBOL_FUNCTION) {
        *must_use = symbol->declaration->function->must_use;
        return call_wgsl_function(checker, node, symbol->declaration, arguments, count);
    }
    if (!symbol && word->function) {
        const WgslBuiltInFunction *row = &WGSL_BUILT_IN_FUNCTIONS[word->function];
        bool takes_template =
            row->lowering == WGSL_LOWER_BITCAST || row->lowering == WGSL_LOWER_VIEW;
        *must_use = row->properties & WGSL_MUST_USE;
        if (!takes_template && !wgsl_has_no_template(checker, call->a))
            return wgsl_faulty(node);
        wgsl_require_extension(checker, row->extension, call->token);
        return wgsl_call_built_in(checker, node, (WgslRows){word->function, word->function_count},
                                  arguments, count);
    }
    *must_use = true;
    return wgsl_construct(checker, node, first);
}

static bool is_callable(const WgslChecker *checker, const Node *call) {
    const WgslSymbol *symbol = wgsl_lookup(checker, call->token);
    if (symbol)
        return symbol->kind == WGSL_SYMBOL_FUNCTION || symbol->kind == WGSL_SYMBOL_TYPE;
    const WgslWord *word = wgsl_word_at(checker, call->token);
    return word->function || WGSL_PREDECLARED[word->predeclared].kind >= WGSL_WORD_NUMERIC;
}

WgslOperand wgsl_call(WgslChecker *checker, NodeId node, bool is_statement) {
    const Node *call = wgsl_node(checker, node);
    uint32_t first = checker->operands.count;
    VECTOR_RESERVE(checker->arena, &checker->operands, 1);
    bool are_sound = wgsl_push_values(checker, wgsl_list(checker, call->b));
    bool must_use = false;
    WgslOperand result = wgsl_faulty(node);
    if (!is_callable(checker, call))
        wgsl_misused(checker, call->a, "a function or a type");
    else if (are_sound)
        result = call_by_kind(checker, node, first, &must_use);
    checker->operands.count = first;

    if (is_statement && must_use && !wgsl_is_faulty(&result)) {
        wgsl_error(checker, node, CODE_UNUSED_RESULT, "the result of '%s' must be used",
                   wgsl_text(checker, call->token));
        report_help(checker->diagnostics, "to drop it on purpose, write '_ = ' before the call");
    }
    if (!is_statement && result.type == VOID_TYPE)
        return wgsl_error(checker, node, CODE_TYPE_MISMATCH, "'%s' gives no value",
                          wgsl_text(checker, call->token));
    return result;
}
