#include "front/wgsl/check/help.h"

#include "front/mend.h"
#include "front/suggest.h"
#include "front/wgsl/advice.h"

static Expressed wgsl_expressed(const WgslChecker *checker, NodeId node) {
    return (Expressed){checker->module, &checker->unit->tokens, &checker->unit->ast, node};
}

const char *wgsl_quote(const WgslChecker *checker, NodeId node) {
    return quote_expression(wgsl_expressed(checker, node));
}

const char *wgsl_conversion_advice(WgslChecker *checker, const WgslOperand *operand,
                                   const Type *type) {
    const Type *given = operand->type;
    if (type->kind == TYPE_PLACE && type->element == given)
        return "take its address with '&'";
    if (given->kind == TYPE_PLACE && given->element == type)
        return "follow the pointer with '*'";
    if (!is_numeric(given) || !is_numeric(type))
        return NULL;
    // A constructor changes the scalar or the shape, and never both.
    bool keeps_shape = given->rows == type->rows && given->columns == type->columns;
    bool keeps_scalar = given->scalar == type->scalar ||
                        WGSL_CONVERSIONS.of[given->scalar][type->scalar] != RANK_IMPOSSIBLE;
    if (!keeps_shape && (type->kind == TYPE_MATRIX || given->kind == TYPE_MATRIX))
        return NULL;
    const char *name = wgsl_type_name(checker, type);
    if (!keeps_shape && !keeps_scalar && given->kind == TYPE_SCALAR)
        return format_string(checker->arena, "convert it with '%s(%s(%s))'", name,
                             wgsl_type_name(checker, scalar_type(type->scalar)),
                             wgsl_quote(checker, operand->node));
    return advise_conversion(wgsl_expressed(checker, operand->node), given, type, name);
}

// Helps if a variable in sight has a member of that name.
static bool wgsl_help_with_member(WgslChecker *checker, Name name) {
    const Names *names = &checker->module->names;
    for (uint32_t i = checker->scopes.bindings.count; i-- > 0;) {
        const WgslSymbol *symbol = (const WgslSymbol *)checker->scopes.bindings.items[i];
        const Type *type = symbol->kind == WGSL_SYMBOL_VALUE ? symbol->operand.type : VOID_TYPE;
        for (uint32_t j = 0; type->kind == TYPE_STRUCT && j < type->length; j++) {
            if (member_of(type, j)->name == name) {
                report_help(checker->diagnostics, "write '%s.%s'",
                            name_text(names, symbol->binding.name), name_text(names, name));
                return true;
            }
        }
    }
    return false;
}

// Helps if a local variable has the name, but in another scope or further down.
static bool wgsl_help_with_scope(WgslChecker *checker, uint32_t token) {
    const Ast *ast = &checker->unit->ast;
    uint32_t found = 0;
    for (const Node *node = ast->nodes.items; node < ast->nodes.items + ast->nodes.count; node++) {
        bool defines = node->kind == WGSL_NODE_VAR || node->kind == WGSL_NODE_LET ||
                       node->kind == WGSL_NODE_CONST;
        if (defines && (node->token < token || !found) &&
            checker->tokens[node->token].name == checker->tokens[token].name)
            found = node->token;
    }
    if (!found)
        return false;
    wgsl_note_at(checker, found,
                 found < token ? "this one ends with its block"
                               : "it is declared only later, here");
    report_help(
        checker->diagnostics,
        "declare it before both places and outside their braces, or pass it as a parameter");
    return true;
}

void wgsl_help_with_undeclared(WgslChecker *checker, uint32_t token) {
    const char *text = wgsl_text(checker, token);
    if (checker->diagnostics->error_count > MOST_SEARCHES ||
        wgsl_help_with_member(checker, checker->tokens[token].name) ||
        wgsl_help_with_scope(checker, token) ||
        report_advice(checker->diagnostics, wgsl_advice_on(text)))
        return;
    if (checker->tokens[token + 1].kind == TOKEN_ASSIGN)
        report_help(checker->diagnostics, "to declare it, write 'var %s = ...'", text);
    Suggestion suggestion = suggestion_for(text);
    suggestion_consider_scopes(&suggestion, &checker->scopes);
    for (uint32_t i = 1; i < WGSL_WORD_COUNT; i++) {
        if (WGSL_WORDS[i].function || WGSL_WORDS[i].predeclared)
            suggestion_consider(&suggestion, WGSL_WORD_SPELLINGS + WGSL_WORDS[i].text);
    }
    if (wgsl_name_for(text))
        suggestion.best = wgsl_name_for(text);
    suggestion_report(&suggestion, checker->diagnostics);
}
