// Calls: what is called, calls of the shader's own functions, and recursion.

#include "front/kage/check/checker.h"

static bool kage_is_callable(KageChecker *checker, const KageFunction *callee,
                             KageOperands arguments, NodeId id) {
    const char *name = kage_text(checker, callee->symbol.token);
    if (callee == checker->fragment) {
        kage_error_in(checker, id, CODE_ENTRY_POINT,
                      "'Fragment' is the entry point, and cannot be called");
        KAGE_HELP(checker, "move its code to another function, and call that");
        return false;
    }
    if (!checker->function) {
        kage_error_in(checker, id, CODE_NOT_CONSTANT, "'%s' cannot be called in a signature", name);
        return false;
    }
    if (callee->is_faulty)
        return false;
    if (arguments.count != callee->parameters.count && !arguments.has_faulty) {
        kage_error_in(checker, id, CODE_COUNT_MISMATCH, "'%s' takes %s, not %u", name,
                      kage_count_of(checker, callee->parameters.count, "argument"),
                      arguments.count);
        kage_note_at(checker, callee->symbol.token, "it is declared here");
    }
    return arguments.count == callee->parameters.count;
}

NO_INLINE static KageOperand kage_call_function(KageChecker *checker, KageFunction *callee,
                                                KageOperands arguments, NodeId id) {
    if (!kage_is_callable(checker, callee, arguments, id))
        return kage_faulty(id);
    KageCall *call = arena_allocate(checker->arena, sizeof *call);
    uint32_t token = kage_node(checker, kage_node(checker, id)->a)->token;
    *call = (KageCall){checker->function->calls, callee, token};
    checker->function->calls = call;

    U32Vector *values = &checker->values;
    uint32_t first = values->count;
    VECTOR_PUSH(checker->arena, values, callee->symbol.operand.value);
    for (uint32_t i = 0; i < arguments.count; i++) {
        const KageField *parameter = &callee->parameters.items[i];
        uint32_t error_count = checker->diagnostics->error_count;
        Value value = kage_convert(checker, &arguments.items[i], parameter->type, "the argument");
        if (checker->diagnostics->error_count > error_count)
            kage_note_at(checker, parameter->token, "the parameter is declared here");
        VECTOR_PUSH(checker->arena, values, value);
    }
    // Even after a faulty argument, the type of the result is known.
    const Type *type = callee->symbol.operand.type;
    Value result =
        build(&checker->builder, OP_CALL, type, 0, values->items + first, values->count - first);
    values->count = first;
    return kage_operand(type, result, id);
}

COLD static KageOperand kage_report_callee(KageChecker *checker, NodeId id) {
    KageOperand callee = kage_check_expression(checker, id);
    const Node *node = kage_node(checker, id);
    if (kage_is_faulty(&callee))
        return callee;
    kage_error_in(checker, id, CODE_MISUSED_NAME, "'%s' is not a function",
                  kage_quote(checker, id));
    const KageSymbol *symbol =
        node->kind == KAGE_NODE_NAME ? kage_find(checker, node->token) : NULL;
    if (symbol) {
        const KageWord *word = kage_word(checker, node->token);
        bool hides = symbol->binding.shadowed || word->function || word->type;
        kage_note_at(checker, symbol->token,
                     hides ? "this hides what else has that name" : "it is declared here");
    }
    return kage_faulty(id);
}

NO_INLINE KageOperand kage_check_call(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    const Node *callee = kage_node(checker, node->a);
    bool is_named = callee->kind == KAGE_NODE_NAME;
    KageSymbol *symbol = is_named ? kage_find(checker, callee->token) : NULL;
    const KageWord *word = is_named && !symbol ? kage_word(checker, callee->token) : KAGE_WORDS;
    bool is_own = symbol && symbol->kind == KAGE_SYMBOL_FUNCTION;
    KageOperand result = kage_faulty(id);
    if (!is_own && !word->type && !word->function)
        result = kage_report_callee(checker, node->a);

    uint32_t code_count = checker->builder.function->code.count;
    KageOperands arguments = kage_push_values(checker, kage_list(checker, node->b));
    kage_builder_at(checker, callee->token);
    if (is_own)
        result = kage_call_function(checker, (KageFunction *)symbol, arguments, id);
    else if (word->type && !arguments.has_faulty)
        result = kage_construct(checker, kage_word_type(word), arguments, id);
    else if (word->function && !arguments.has_faulty)
        result = kage_call_built_in(checker, word, arguments, id);
    kage_pop_values(checker, arguments);
    if (result.flags & KAGE_IS_CONSTANT) // 'len' has no need to read its array
        checker->builder.function->code.count = code_count;
    return result;
}

// Chains of calls can be as long as the program, so this keeps its own stack. It uses up the
// functions' lists of calls.
void kage_check_recursion(KageChecker *checker) {
    enum {
        NOT_SEEN,
        BEING_WALKED,
        WALKED
    };
    VECTOR(KageFunction *) path = {0};
    for (uint32_t i = 0; i < checker->functions.count; i++) {
        if (checker->functions.items[i]->calls)
            VECTOR_PUSH(checker->arena, &path, checker->functions.items[i]);
        while (path.count) {
            KageFunction *caller = VECTOR_LAST(&path);
            const KageCall *call = caller->calls;
            caller->visit = call ? BEING_WALKED : WALKED;
            if (!call) {
                path.count--;
                continue;
            }
            caller->calls = call->next;
            if (call->callee->visit == BEING_WALKED) {
                kage_error_at(checker, call->token, CODE_RECURSION,
                              "this call makes '%s' call itself, and Kage has no recursion",
                              kage_text(checker, call->token));
                KAGE_HELP(checker, "use a loop with a constant bound");
            } else if (call->callee->visit == NOT_SEEN) {
                VECTOR_PUSH(checker->arena, &path, call->callee);
            }
        }
    }
}
