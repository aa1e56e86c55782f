// Declaring names, and saying what is wrong with one that is not what its place needs.

#include "front/wgsl/check/help.h"

void wgsl_bind(WgslChecker *checker, WgslSymbol *symbol) {
    const WgslSymbol *earlier = wgsl_lookup(checker, symbol->token);
    Name name = checker->tokens[symbol->token].name;
    bool is_excuse = earlier && earlier->kind == WGSL_SYMBOL_FAULTY && !earlier->declaration;
    if (!earlier || is_excuse || earlier->binding.depth != checker->scopes.depth) {
        scope_bind(&checker->scopes, &symbol->binding, name);
        return;
    }
    symbol->binding.name = name;
    wgsl_error_about(checker, symbol->token, CODE_REDECLARED, "is declared twice");
    wgsl_note_at(checker, earlier->token, "the first is here");
    TokenKind keyword = checker->tokens[symbol->token - 1].kind;
    report_help(checker->diagnostics, "%schoose another name",
                keyword == TOKEN_FN ? "WGSL has no overloading; "
                : keyword == TOKEN_VAR && checker->function
                    ? "to change it, leave out 'var'; or else "
                    : "");
}

WgslSymbol *wgsl_declare_local(WgslChecker *checker, uint32_t token, WgslOperand operand) {
    WgslSymbol *symbol = arena_allocate(checker->arena, sizeof *symbol);
    const WgslLoop *loop = checker->loop;
    bool is_skipped = loop && loop->first_continue && loop->scope_depth == checker->scopes.depth;
    *symbol = (WgslSymbol){.kind = WGSL_SYMBOL_VALUE,
                           .token = token,
                           .operand = operand,
                           .skipping_loop = is_skipped ? loop : NULL};
    wgsl_bind(checker, symbol);
    return symbol;
}

const WgslPredeclared *wgsl_predeclared(const WgslChecker *checker, NodeId name) {
    const Node *node = wgsl_node(checker, name);
    bool is_free = node->kind == WGSL_NODE_NAME && !wgsl_lookup(checker, node->token);
    return &WGSL_PREDECLARED[is_free ? wgsl_word_at(checker, node->token)->predeclared : 0];
}

static void report_undeclared_wgsl(WgslChecker *checker, uint32_t token) {
    NameEntry *entry = name_entry(&checker->module->names, checker->tokens[token].name);
    if (entry->is_excused)
        return;
    entry->is_excused = true;
    wgsl_error_at(checker, token, CODE_UNDECLARED, "'%s' is not declared", entry->text);
    wgsl_help_with_undeclared(checker, token);
}

static const char *word_kind_text(WgslWordKind kind) {
    switch (kind) {
    case WGSL_WORD_SPACE:
        return "an address space";
    case WGSL_WORD_ACCESS:
        return "an access mode";
    case WGSL_WORD_FORMAT:
        return "a texel format";
    default:
        return "a type";
    }
}

WgslOperand wgsl_misused(WgslChecker *checker, NodeId node, const char *wanted) {
    static const char kinds[][12] = {"", "a type", "a value", "a function"};
    uint32_t token = wgsl_node(checker, node)->token;
    if (wgsl_node(checker, node)->kind == NODE_ERROR)
        return wgsl_faulty(node);
    if (wgsl_node(checker, node)->kind != WGSL_NODE_NAME)
        return wgsl_error(checker, node, CODE_MISUSED_NAME, "%s is needed here, not a value",
                          wanted);
    const WgslSymbol *symbol = wgsl_lookup(checker, token);
    const WgslWord *word = wgsl_word_at(checker, token);
    if (!symbol && !word->function && !word->predeclared) {
        report_undeclared_wgsl(checker, token);
    } else if (!symbol || symbol->kind != WGSL_SYMBOL_FAULTY) {
        const char *kind = symbol ? kinds[symbol->kind]
                           : word->function
                               ? kinds[WGSL_SYMBOL_FUNCTION]
                               : word_kind_text(WGSL_PREDECLARED[word->predeclared].kind);
        wgsl_error_at(checker, token, CODE_MISUSED_NAME, "'%s' is %s, not %s",
                      wgsl_text(checker, token), kind, wanted);
        if (symbol)
            wgsl_note_at(checker, symbol->token, "it is declared here");
    }
    return wgsl_faulty(node);
}

bool wgsl_has_no_template(WgslChecker *checker, NodeId name) {
    const Node *node = wgsl_node(checker, name);
    if (node->a)
        wgsl_error(checker, name, CODE_MISUSED_NAME, "'%s' takes no template arguments",
                   wgsl_text(checker, node->token));
    return !node->a;
}

int wgsl_enumerant(WgslChecker *checker, NodeId node, WgslWordKind kind) {
    const WgslPredeclared *row = wgsl_predeclared(checker, node);
    if (row->kind == kind)
        return wgsl_has_no_template(checker, node) ? row->value : -1;
    wgsl_misused(checker, node, word_kind_text(kind));
    return -1;
}
