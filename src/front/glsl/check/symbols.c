// Declaring names and finding what they mean.

#include "front/glsl/check/help.h"

static const char *describe_symbol(const Symbol *symbol) {
    switch (symbol->kind) {
    case SYMBOL_TYPE:
        return "a type";
    case SYMBOL_FUNCTION:
        return "a function";
    case SYMBOL_BLOCK:
        return "the name of a block";
    case SYMBOL_SUBROUTINE_TYPE:
        return "a subroutine type";
    case SYMBOL_SUBROUTINE_UNIFORM:
        return "a subroutine uniform";
    default:
        return is_constant(symbol->value) ? "a constant" : "a variable";
    }
}

Operand report_misused_name(Checker *checker, uint32_t token, const Symbol *symbol,
                            const char *wanted) {
    error_at(checker, token, CODE_MISUSED_NAME, "'%s' is %s, not a %s", text_at(checker, token),
             describe_symbol(symbol), wanted);
    if (symbol->binding.depth > 0)
        note_at(checker, symbol->token, "it is declared here");
    if (symbol->kind == SYMBOL_BLOCK)
        HELP(checker, "use the name after the block's '}', or if it has none, a member by itself");
    return faulty(0);
}

COLD static void report_undeclared(Checker *checker, uint32_t token, const char *wanted) {
    const Word *word = word_at(checker, token);
    const char *text = text_at(checker, token);
    if (word->function) {
        error_at(checker, token, CODE_MISUSED_NAME, "'%s' is a built-in function, not a %s", text,
                 wanted);
    } else if (word->keyword && KEYWORDS[word->keyword].feature != FEATURE_NEVER &&
               !has(checker, KEYWORDS[word->keyword].feature)) {
        require(checker, KEYWORDS[word->keyword].feature, token, NULL);
    } else {
        error_at(checker, token, CODE_UNDECLARED, "'%s' is not declared", text);
        help_with_undeclared(checker, token);
    }
}

Symbol *resolve_name(Checker *checker, uint32_t token, const char *wanted) {
    Name name = name_at(checker, token);
    Symbol *symbol = find_symbol(checker, name);
    if (symbol)
        return symbol->kind == SYMBOL_FAULTY ? NULL : symbol;
    bool is_built_in = word_of(checker->names, name)->variable;
    if (name_entry(checker->names, name)->is_excused && !is_built_in)
        return NULL;
    if (is_built_in)
        symbol = bring_in_built_in(checker, token);
    else
        report_undeclared(checker, token, wanted);
    name_entry(checker->names, name)->is_excused |= !symbol;
    return symbol;
}

bool check_name_is_allowed(Checker *checker, uint32_t token) {
    if (memcmp(text_at(checker, token), "gl_", 3) != 0 || has(checker, FEATURE_INTRINSICS))
        return true;
    error_at(checker, token, CODE_RESERVED, "names that start with 'gl_' are reserved");
    return false;
}

void report_redeclaration(Checker *checker, uint32_t token, const Symbol *earlier) {
    if (earlier->kind == SYMBOL_FAULTY)
        return;
    error_at(checker, token, CODE_REDECLARED, "'%s' is already declared, as %s",
             text_at(checker, token), describe_symbol(earlier));
    note_at(checker, earlier->token, "it was declared here");
    bool may_mean_assignment =
        !is_at_file_scope(checker) && checker->tokens[token + 1].kind == TOKEN_ASSIGN;
    HELP(checker, "%schoose another name",
         may_mean_assignment ? "to change it, leave out the type; or else " : "");
}

Symbol *declare(Checker *checker, uint32_t token, SymbolKind kind) {
    Symbol *symbol = NEW(checker->arena, Symbol);
    symbol->kind = (uint8_t)kind;
    symbol->token = token;
    Name name = name_at(checker, token);
    if (!check_name_is_allowed(checker, token)) {
        name_entry(checker->names, name)->is_excused = true;
        return symbol;
    }
    if (under(checker, FROM_ES_300) && is_at_file_scope(checker) && kind != SYMBOL_FUNCTION &&
        is_always_built_in(checker, word_at(checker, token)))
        error_at(checker, token, CODE_REDECLARED,
                 "in GLSL ES, a built-in function's name cannot be declared at file scope");
    const Symbol *earlier = find_symbol(checker, name);
    if (!earlier && kind == SYMBOL_TYPE &&
        is_at_file_scope(checker)) // its constructor is a function
        earlier = find_symbol(checker, function_name_at(checker, token));
    uint32_t depth = checker->scopes.depth;
    if (earlier && earlier->binding.depth >= depth - (depth == checker->joined_depth)) {
        report_redeclaration(checker, token, earlier);
        return symbol;
    }
    scope_bind(&checker->scopes, &symbol->binding, name);
    return symbol;
}

Symbol *declare_function(Checker *checker, uint32_t token) {
    Name name = function_name_at(checker, token);
    Symbol *symbol = find_symbol(checker, name);
    if (symbol && symbol->kind == SYMBOL_FUNCTION)
        return symbol;
    const Symbol *namesake = find_symbol(checker, name_at(checker, token));
    if (name == name_at(checker, token) || (namesake && namesake->kind == SYMBOL_TYPE))
        return declare(checker, token, SYMBOL_FUNCTION);
    // A prototype may stand inside a function, and be defined after that has ended.
    symbol = NEW(checker->arena, Symbol);
    *symbol = (Symbol){.kind = SYMBOL_FUNCTION, .token = token};
    if (check_name_is_allowed(checker, token))
        scope_predeclare(&checker->scopes, &symbol->binding, name);
    symbol->binding.depth = 1;
    return symbol;
}

void enter_scope(Checker *checker) {
    scope_enter(&checker->scopes);
}

void leave_scope(Checker *checker) {
    while (checker->precisions.count &&
           VECTOR_LAST(&checker->precisions).depth == checker->scopes.depth)
        checker->precisions.count--;
    scope_leave(&checker->scopes);
}

static Member *declared_member(Checker *checker, const Symbol *symbol) {
    return member_of(global_at(checker->module, symbol->value)->type, symbol->member);
}

const Type **declared_type(Checker *checker, const Symbol *symbol) {
    return symbol->kind == SYMBOL_MEMBER ? &declared_member(checker, symbol)->type
                                         : &global_at(checker->module, symbol->value)->type;
}

Attributes *declared_attributes(Checker *checker, const Symbol *symbol) {
    return symbol->kind == SYMBOL_MEMBER ? &declared_member(checker, symbol)->attributes
                                         : &global_at(checker->module, symbol->value)->attributes;
}
