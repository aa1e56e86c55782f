// Names, and expressions as a whole.

#include "front/kage/check/checker.h"

COLD static KageOperand kage_report_not_a_value(KageChecker *checker, NodeId id) {
    uint32_t token = kage_node(checker, id)->token;
    const KageWord *word = kage_word(checker, token);
    const char *name = kage_text(checker, token);
    if (word->special == KAGE_SPECIAL_BLANK)
        return kage_error_in(checker, id, CODE_NOT_READABLE, "'_' can be assigned, but not read");
    if (!kage_find(checker, token) && !word->function && !word->type)
        return kage_report_undeclared(checker, id, false);
    if (kage_entry(checker, token)->is_excused)
        return kage_faulty(id);
    kage_error_in(checker, id, CODE_MISUSED_NAME, "'%s' is a %s, not a value", name,
                  word->type && !kage_find(checker, token) ? "type" : "function");
    bool takes_nothing = word->function && !kage_find(checker, token) &&
                         KAGE_BUILT_INS[word->function].signature.count == 0;
    KAGE_HELP(checker, "call it, as in '%s(%s)'", name, takes_nothing ? "" : "...");
    return kage_faulty(id);
}

static void kage_note_mention(KageChecker *checker, const KageSymbol *symbol, uint32_t token) {
    const KageOperand *operand = &symbol->operand;
    Module *module = checker->module;
    Value value = operand->value;
    if (kage_is_exact(operand) && kage_exact_is_whole(operand->exact))
        value = constant_bits(module, SCALAR_I64, (uint64_t)kage_exact_to_integer(operand->exact));
    else if (kage_is_exact(operand))
        value = constant_bits(module, SCALAR_F32, kage_exact_to_float(operand->exact));
    keep_mention(module, checker->tokens[token].position, symbol->binding.name, value);
}

static KageOperand kage_check_name(KageChecker *checker, NodeId id) {
    uint32_t token = kage_node(checker, id)->token;
    KageSymbol *symbol = kage_find(checker, token);
    if (!symbol || symbol->kind == KAGE_SYMBOL_FUNCTION) {
        KageSpecial special = kage_word(checker, token)->special;
        if (!symbol && (special == KAGE_SPECIAL_TRUE || special == KAGE_SPECIAL_FALSE))
            return kage_truth(checker, special == KAGE_SPECIAL_TRUE, id);
        return kage_report_not_a_value(checker, id);
    }
    symbol->uses++;
    if (symbol->kind == KAGE_SYMBOL_CONSTANT && checker->module->keeps_mentions)
        kage_note_mention(checker, symbol, token);
    KageOperand operand = symbol->operand;
    operand.node = id;
    Builder *builder = kage_builder_at(checker, token);
    if (symbol->kind == KAGE_SYMBOL_UNIFORM && operand.flags)
        operand.value = kage_uniform_place(checker, builder, operand.value);
    return operand;
}

KageOperand kage_check_expression(KageChecker *checker, NodeId id) {
    switch (kage_node(checker, id)->kind) {
    case KAGE_NODE_NAME:
        return kage_check_name(checker, id);
    case KAGE_NODE_NUMBER:
        return kage_check_number(checker, id);
    case KAGE_NODE_UNARY:
        return kage_check_unary(checker, id);
    case KAGE_NODE_BINARY:
        return kage_check_binary(checker, id);
    case KAGE_NODE_INDEX:
        return kage_check_index(checker, id);
    case KAGE_NODE_SELECTOR:
        return kage_check_selector(checker, id);
    case KAGE_NODE_CALL:
        return kage_check_call(checker, id);
    case KAGE_NODE_COMPOSITE:
        return kage_check_array_literal(checker, id);
    case KAGE_NODE_ARRAY_TYPE:
        kage_error_in(checker, id, CODE_MISUSED_NAME, "this is a type, not a value");
        KAGE_HELP(checker, "an array is made as in '[2]float{1, 2}'");
        return kage_faulty(id);
    default:
        return kage_faulty(id);
    }
}

COLD static KageOperand kage_report_not_single(KageChecker *checker, const KageOperand *call) {
    const char *name = kage_quote(checker, kage_node(checker, call->node)->a);
    if (call->type == VOID_TYPE)
        return kage_error_in(checker, call->node, CODE_COUNT_MISMATCH,
                             "'%s' has no result, and a value is needed here", name);
    kage_error_in(checker, call->node, CODE_COUNT_MISMATCH,
                  "'%s' has %u results, and one value is needed here", name, call->type->length);
    KAGE_HELP(checker, "take them apart first, as in 'a, b := %s(...)'", name);
    return kage_faulty(call->node);
}

KageOperand kage_check_single(KageChecker *checker, NodeId id) {
    KageOperand operand = kage_check_expression(checker, id);
    if (UNLIKELY(operand.type->kind == TYPE_VOID || operand.type->kind == TYPE_STRUCT))
        return kage_report_not_single(checker, &operand);
    return operand;
}

KageOperand kage_check_value(KageChecker *checker, NodeId id) {
    KageOperand operand = kage_check_single(checker, id);
    kage_load(checker, &operand);
    return operand;
}

static void kage_push_results(KageChecker *checker, const KageOperand *call) {
    for (uint32_t i = 0; i < call->type->length; i++) {
        Value result = build_extract(&checker->builder, call->value, i);
        VECTOR_PUSH(checker->arena, &checker->operands,
                    kage_operand(part_type(call->type, i), result, call->node));
    }
}

KageOperands kage_push_values(KageChecker *checker, NodeList nodes) {
    uint32_t first = checker->operands.count;
    for (uint32_t i = 0; i < nodes.count; i++) {
        KageOperand operand = kage_check_expression(checker, nodes.items[i]);
        if (operand.type->kind == TYPE_STRUCT && nodes.count == 1) {
            kage_push_results(checker, &operand);
            break;
        }
        if (UNLIKELY(operand.type->kind == TYPE_VOID || operand.type->kind == TYPE_STRUCT))
            operand = kage_report_not_single(checker, &operand);
        kage_load(checker, &operand);
        VECTOR_PUSH(checker->arena, &checker->operands, operand);
    }
    KageOperands pushed = {checker->operands.items + first, checker->operands.count - first, false};
    for (uint32_t i = 0; i < pushed.count; i++)
        pushed.has_faulty |= kage_is_faulty(&pushed.items[i]);
    return pushed;
}
