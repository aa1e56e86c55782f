// Reporting errors, and putting operands into words.

#include "front/kage/check/checker.h"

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

const char *kage_quote(KageChecker *checker, NodeId node) {
    enum {
        LONGEST_QUOTE = 40
    };
    const SourceFile *file = checker->module->sources.files.items;
    Span span = span_of_node(&checker->unit->tokens, &checker->unit->ast, node);
    const char *text = file->text + (span.position - file->start);
    // Of a very long node, the span is only the operator.
    const Node *top = kage_node(checker, node);
    bool is_cut = top->a && span.length == checker->tokens[top->token].length;
    if (is_cut || span.length > LONGEST_QUOTE || memchr(text, '\n', span.length))
        return "...";
    return arena_string(checker->arena, text, span.length);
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

void kage_help_to_convert(KageChecker *checker, const KageOperand *operand, const Type *type) {
    const Type *from = operand->type;
    if (!is_numeric(from) || !is_numeric(type))
        return;
    const char *source = kage_quote(checker, operand->node);
    const char *name = kage_type_name(checker->arena, type);
    bool is_untyped = operand->flags & KAGE_IS_UNTYPED;
    if (type == BOOL_TYPE && from->kind == TYPE_SCALAR)
        KAGE_HELP(checker, "compare it, as with '!= 0'");
    else if (from == BOOL_TYPE || type == BOOL_TYPE)
        return;
    else if (kage_is_exact(operand) && type->scalar == SCALAR_I32 &&
             !kage_exact_is_whole(operand->exact))
        KAGE_HELP(checker, "it is not a whole number");
    else if (from->kind == TYPE_SCALAR && (is_untyped || from->scalar == type->scalar))
        KAGE_HELP(checker, "write '%s(%s)'", name, source);
    else if (from->rows == type->rows && from->columns == type->columns)
        KAGE_HELP(checker, "convert it with '%s(%s)'", name, source);
    else if (from->kind == TYPE_VECTOR && is_scalar_or_vector(type) && type->rows < from->rows)
        KAGE_HELP(checker, "pick the components, as with '.%.*s'", type->rows, "xyzw");
    else if (from->kind == TYPE_VECTOR && type->kind == TYPE_VECTOR)
        KAGE_HELP(checker, "supply the rest, as in '%s(%s%s)'", name, source,
                  type->rows - from->rows == 1 ? ", 1" : ", 0, 1");
}
