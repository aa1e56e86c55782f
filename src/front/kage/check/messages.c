// Reporting errors, and putting operands into words.

#include "front/kage/check/checker.h"
#include "front/mend.h"

void kage_error_at(KageChecker *checker, uint32_t token, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(checker->diagnostics, SEVERITY_ERROR, code,
                span_of_token(&checker->unit->tokens, token), pattern, arguments);
    va_end(arguments);
}

KageOperand kage_error_in(KageChecker *checker, NodeId node, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(checker->diagnostics, SEVERITY_ERROR, code,
                span_of_node(&checker->unit->tokens, &checker->unit->ast, node), pattern,
                arguments);
    va_end(arguments);
    return kage_faulty(node);
}

void kage_note_at(KageChecker *checker, uint32_t token, const char *text) {
    report_note(checker->diagnostics, span_of_token(&checker->unit->tokens, token), "%s", text);
}

static Expressed kage_expressed(const KageChecker *checker, NodeId node) {
    return (Expressed){checker->module, &checker->unit->tokens, &checker->unit->ast, node};
}

const char *kage_quote(KageChecker *checker, NodeId node) {
    return quote_expression(kage_expressed(checker, node));
}

const char *kage_describe(KageChecker *checker, const KageOperand *operand) {
    if (operand->flags & KAGE_IS_UNTYPED)
        return format_string(checker->arena, "the constant %s", kage_quote(checker, operand->node));
    return format_string(checker->arena, "'%s'", kage_type_name(checker->arena, operand->type));
}

const char *kage_describe_all(KageChecker *checker, KageOperands operands) {
    enum {
        MOST_LISTED = 17
    };
    Text text = text_create(checker->arena);
    text_append(&text, "(");
    for (uint32_t i = 0; i < min_u32(operands.count, MOST_LISTED); i++) {
        const KageOperand *operand = &operands.items[i];
        text_append(&text, i ? ", " : "");
        text_append(&text, operand->flags & KAGE_IS_UNTYPED
                               ? kage_quote(checker, operand->node)
                               : kage_type_name(checker->arena, operand->type));
    }
    text_append(&text, operands.count > MOST_LISTED ? ", ...)" : ")");
    return text_string(&text);
}

const char *kage_count_of(KageChecker *checker, uint32_t count, const char *noun) {
    if (count == 0)
        return format_string(checker->arena, "no %ss", noun);
    return format_string(checker->arena, "%u %s%s", count, noun, count == 1 ? "" : "s");
}

const char *kage_conversion_advice(KageChecker *checker, const KageOperand *operand,
                                   const Type *type) {
    const Type *from = operand->type;
    if (from == BOOL_TYPE || !is_numeric(type) || (from->kind == TYPE_MATRIX && from != type))
        return NULL;
    if (kage_is_exact(operand) && type->scalar == SCALAR_I32 &&
        !kage_exact_is_whole(operand->exact))
        return "it is not a whole number";
    return advise_conversion(kage_expressed(checker, operand->node), from, type,
                             kage_type_name(checker->arena, type));
}

void kage_help_to_convert(KageChecker *checker, const KageOperand *operand, const Type *type) {
    report_advice(checker->diagnostics, kage_conversion_advice(checker, operand, type));
}
