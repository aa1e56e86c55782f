// Declaring names, and the errors of names: repeated, unused and unknown.

#include "front/kage/check/checker.h"
#include "front/suggest.h"

// Of a name that is declared again: if it stands left of ':=', says what to do instead.
static void kage_help_with_definition(KageChecker *checker, uint32_t token) {
    enum {
        FARTHEST = 32
    };
    const Token *name = &checker->tokens[token];
    const Token *last = name;
    while (last[1].kind == TOKEN_COMMA && last[2].kind == TOKEN_NAME && last - name < FARTHEST)
        last += 2;
    if (last[1].kind != TOKEN_DEFINE)
        return;
    if (last == name && name[-1].kind != TOKEN_COMMA)
        KAGE_HELP(checker, "to change it, use '='");
    else
        KAGE_HELP(checker, "unlike in Go, every name left of ':=' must be new; declare the others "
                           "first, and use '='");
}

COLD static void kage_report_redeclared(KageChecker *checker, const KageSymbol *symbol,
                                        KageSymbol *other) {
    const char *name = kage_text(checker, symbol->token);
    // The engine lets this pass, and its shaders must compile.
    if (symbol->kind == KAGE_SYMBOL_CONSTANT && other->kind == KAGE_SYMBOL_UNIFORM)
        report_warning(checker->diagnostics, span_of_token(&checker->unit->tokens, symbol->token),
                       CODE_REDECLARED, "the constant '%s' hides the uniform of that name", name);
    else
        kage_error_at(checker, max_u32(symbol->token, other->token), CODE_REDECLARED,
                      "'%s' is already declared in this scope", name);
    kage_help_with_definition(checker, symbol->token);
    kage_note_at(checker, min_u32(symbol->token, other->token), "it is first declared here");
    other->uses++;
}

void kage_bind(KageChecker *checker, KageSymbol *symbol, uint32_t token) {
    const NameEntry *entry = kage_entry(checker, token);
    const KageWord *word = &KAGE_WORDS[entry->word];
    KageSymbol *other = kage_find(checker, token);
    symbol->token = token;
    if (word->special == KAGE_SPECIAL_BLANK)
        return;
    if (UNLIKELY(entry->text[0] == '_' && entry->text[1] == '_')) {
        kage_error_at(checker, token, CODE_RESERVED, "names that start with '__' are the engine's");
        symbol->uses++;
    } else if (UNLIKELY(other && other->binding.depth == checker->scopes.depth)) {
        kage_report_redeclared(checker, symbol, other);
        symbol->uses++;
        if (symbol->kind == KAGE_SYMBOL_FUNCTION)
            return;
    } else if (UNLIKELY(!checker->function && kage_is_image_function(word))) {
        kage_error_at(checker, token, CODE_REDECLARED,
                      "'%s' is one of the engine's functions, which cannot be replaced",
                      entry->text);
    }
    scope_bind(&checker->scopes, &symbol->binding, checker->tokens[token].name);
}

KageSymbol *kage_declare(KageChecker *checker, uint32_t token, KageSymbolKind kind,
                         KageOperand operand) {
    KageSymbol *symbol = arena_allocate(checker->arena, sizeof *symbol);
    *symbol = (KageSymbol){.operand = operand, .kind = kind};
    if (operand.flags & KAGE_IS_PLACE)
        symbol->operand.root = symbol;
    kage_bind(checker, symbol, token);
    return symbol;
}

Value kage_declare_place(KageChecker *checker, uint32_t token, KageSymbolKind kind, Op op,
                         const Type *type) {
    Name name = checker->tokens[token].name;
    Value place =
        build_nullary(kage_builder_at(checker, token), op, type, name <= MAX_IMMEDIATE ? name : 0);
    KageOperand operand = kage_operand(type, place, 0);
    operand.flags = type == ERROR_TYPE ? 0 : KAGE_IS_PLACE;
    kage_declare(checker, token, kind, operand);
    return place;
}

void kage_declare_local(KageChecker *checker, NodeId name, const Type *type, Value initial) {
    if (kage_is_blank_name(checker, name))
        return;
    uint32_t token = kage_node(checker, name)->token;
    Value place = kage_declare_place(checker, token, KAGE_SYMBOL_LOCAL, OP_VARIABLE, type);
    build_store(&checker->builder, place, initial);
}

void kage_leave_scope(KageChecker *checker) {
    const Scopes *scopes = &checker->scopes;
    for (uint32_t i = scopes->bindings.count;
         i-- > 0 && scopes->bindings.items[i]->depth == scopes->depth;) {
        const KageSymbol *symbol = (const KageSymbol *)scopes->bindings.items[i];
        if (symbol->uses || symbol->kind != KAGE_SYMBOL_LOCAL || kage_is_faulty(&symbol->operand) ||
            kage_entry(checker, symbol->token)->is_excused)
            continue;
        const char *name = kage_text(checker, symbol->token);
        kage_error_at(checker, symbol->token, CODE_UNUSED, "'%s' is declared, but never used",
                      name);
        const KageSymbol *hidden = (const KageSymbol *)symbol->binding.shadowed;
        if (hidden && hidden->kind <= KAGE_SYMBOL_PARAMETER)
            KAGE_HELP(checker, "it hides another '%s'; to change that one, use '='", name);
        else if (checker->tokens[symbol->token + 1].kind == TOKEN_COMMA ||
                 checker->tokens[symbol->token - 1].kind == TOKEN_COMMA)
            KAGE_HELP(checker, "write '_' in its place");
        else
            KAGE_HELP(checker, "remove it, or write '_ = %s'", name);
    }
    scope_leave(&checker->scopes);
}

// The token at which the top level declares a name, or 0.
static uint32_t kage_find_later(const KageChecker *checker, NodeList declarations, Name name) {
    for (uint32_t i = 0; i < declarations.count; i++) {
        const Node *node = kage_node(checker, declarations.items[i]);
        uint32_t found = 0;
        if (node->kind == KAGE_NODE_GROUP)
            found = kage_find_later(checker, kage_list(checker, node->a), name);
        else if (node->kind == KAGE_NODE_CONST || node->kind == KAGE_NODE_VAR)
            found =
                kage_find_later(checker, kage_list(checker, kage_node(checker, node->a)->a), name);
        else if (checker->tokens[node->token].name == name)
            found = node->token;
        if (found)
            return found;
    }
    return 0;
}

static void kage_suggest_name(KageChecker *checker, const char *wrong, bool wants_type) {
    Suggestion suggestion = suggestion_for(wrong);
    const Scopes *scopes = &checker->scopes;
    if (!wants_type)
        suggestion_consider_scopes(&suggestion, scopes);
    for (const KageWord *word = KAGE_WORDS + 1; word < KAGE_WORDS + KAGE_WORD_COUNT; word++) {
        bool is_truth = word->special == KAGE_SPECIAL_TRUE || word->special == KAGE_SPECIAL_FALSE;
        if (word->type || (!wants_type && (word->function || is_truth)))
            suggestion_consider(&suggestion, KAGE_WORD_SPELLINGS + word->text);
    }
    suggestion_report(&suggestion, checker->diagnostics);
    // If that is what was meant, it is not unused.
    if (suggestion.best) {
        Name meant = intern_string(checker->names, suggestion.best);
        KageSymbol *symbol = (KageSymbol *)scope_find(scopes, meant);
        if (symbol)
            symbol->uses++;
    }
}

KageOperand kage_report_undeclared(KageChecker *checker, NodeId name, bool wants_type) {
    uint32_t token = kage_node(checker, name)->token;
    const char *text = kage_text(checker, token);
    // Once for each function is enough.
    uint64_t key = (uint64_t)(checker->function ? checker->function->symbol.token : 0) << 32 |
                   checker->tokens[token].name;
    if (kage_entry(checker, token)->is_excused ||
        map_claim(checker->arena, &checker->unknown_names, key, token))
        return kage_faulty(name);
    kage_error_at(checker, token, CODE_UNDECLARED,
                  wants_type ? "there is no type '%s'" : "'%s' is not declared", text);
    if (checker->diagnostics->error_count > MOST_SEARCHES)
        return kage_faulty(name);
    uint32_t later = 0;
    if (!checker->function && !wants_type)
        later = kage_find_later(checker, kage_list(checker, checker->unit->ast.declarations),
                                checker->tokens[token].name);
    if (later) {
        KAGE_HELP(checker,
                  "a top-level declaration sees only the constants and uniforms before it");
        kage_note_at(checker, later, "it is declared here");
    } else if (!report_advice(checker->diagnostics, kage_advice_on(text))) {
        if (checker->tokens[token + 1].kind == TOKEN_ASSIGN && !wants_type)
            KAGE_HELP(checker, "to declare it, use ':='");
        kage_suggest_name(checker, text, wants_type);
    }
    return kage_faulty(name);
}
