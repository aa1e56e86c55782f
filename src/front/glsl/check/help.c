#include "front/glsl/check/help.h"

#include "front/glsl/advice.h"
#include "front/mend.h"
#include "front/suggest.h"

// Conversions

static Expressed glsl_expressed(const Checker *checker, NodeId node) {
    return (Expressed){checker->unit->module, &checker->unit->tokens, &checker->unit->ast, node};
}

const char *quote_node(const Checker *checker, NodeId node) {
    return quote_expression(glsl_expressed(checker, node));
}

const char *conversion_advice(Checker *checker, NodeId node, const Type *from, const Type *to) {
    const Node *top = node_at(checker, node);
    if (top->kind == NODE_BINARY && checker->tokens[top->token].kind == TOKEN_COMMA &&
        to->kind == TYPE_VECTOR)
        return format_string(checker->arena, "parentheses alone make no vector; write '%s(%s)'",
                             type_name(checker, to), quote_node(checker, node));
    return advise_conversion(glsl_expressed(checker, node), from, to, type_name(checker, to));
}

void help_with_conversion(Checker *checker, NodeId node, const Type *from, const Type *to) {
    report_advice(checker->diagnostics, conversion_advice(checker, node, from, to));
}

// Operators

static bool is_ordering(TokenKind kind) {
    return kind >= TOKEN_LESS && kind <= TOKEN_GREATER_EQUAL;
}

static void help_with_ordering(Checker *checker, TokenKind kind, const Type *left,
                               const Type *right, const Node *node) {
    static const char functions[][17] = {"lessThan", "lessThanEqual", "greaterThan",
                                         "greaterThanEqual"};
    const char *sides[] = {quote_node(checker, node->a), quote_node(checker, node->b)};
    if (left->kind != right->kind) {
        bool spreads_right = right->kind == TYPE_SCALAR;
        sides[spreads_right] =
            format_string(checker->arena, "%s(%s)",
                          type_name(checker, spreads_right ? left : right), sides[spreads_right]);
    }
    HELP(checker,
         "compare vectors with '%s(%s, %s)', inside 'all(...)' or 'any(...)' for one answer",
         functions[kind - TOKEN_LESS], sides[0], sides[1]);
}

// Advises to convert the side that loses less by it. The target of an assignment can't be.
static void help_with_sides(Checker *checker, const Type *left, const Type *right,
                            const Node *node) {
    bool are_vectors = left->kind == TYPE_VECTOR && right->kind == TYPE_VECTOR;
    bool changes_left = node->kind != NODE_ASSIGN;
    const Type *wanted;
    if (left->kind == TYPE_MATRIX && right->kind == TYPE_VECTOR && left->columns != right->rows) {
        changes_left = false;
        wanted = vector_type(left->scalar, left->columns);
    } else if (left->kind == TYPE_VECTOR && right->kind == TYPE_MATRIX &&
               left->rows != right->rows) {
        wanted = changes_left ? vector_type(right->scalar, right->rows) : right;
    } else if (is_scalar_or_vector(left) && is_scalar_or_vector(right) &&
               left->kind != right->kind && left->scalar == right->scalar) { // as for '=='
        changes_left &= left->kind == TYPE_SCALAR;
        wanted = changes_left ? right : left;
    } else if (are_vectors && left->rows != right->rows) {
        changes_left &= left->rows > right->rows;
        wanted = changes_left ? right : left;
    } else {
        changes_left &=
            !is_float(left->scalar) && (is_float(right->scalar) || left->scalar == SCALAR_BOOL);
        const Type *changed = changes_left ? left : right;
        Scalar scalar = (changes_left ? right : left)->scalar;
        wanted = changed->kind == TYPE_MATRIX ? changed : with_scalar(changed, scalar);
    }
    help_with_conversion(checker, changes_left ? node->a : node->b, changes_left ? left : right,
                         wanted);
}

void help_with_operands(Checker *checker, TokenKind kind, const Type *left, const Type *right,
                        NodeId node) {
    const Node *top = node_at(checker, node);
    if (!is_numeric(left) || !is_numeric(right) || !top->b)
        return;
    const Node *first = node_at(checker, top->a);
    const char *a = quote_node(checker, top->a);
    const char *b = quote_node(checker, top->b);
    if (kind == TOKEN_PERCENT && (is_float(left->scalar) || is_float(right->scalar)))
        HELP(checker, "for floats, use 'mod(%s, %s)'", a, b);
    else if (kind == TOKEN_CARET && is_float(left->scalar))
        HELP(checker, "for a power, use 'pow(%s, %s)'", a, b);
    else if (is_ordering(kind) && first->kind == NODE_BINARY &&
             is_ordering(checker->tokens[first->token].kind))
        HELP(checker, "comparisons do not chain; write '%s && %s %s %s'", a,
             quote_node(checker, first->b), TOKENS[kind].text, b);
    else if (is_ordering(kind) && (left->kind == TYPE_VECTOR || right->kind == TYPE_VECTOR))
        help_with_ordering(checker, kind, left, right, top);
    else if (kind >= TOKEN_OR && kind <= TOKEN_AND)
        help_with_conversion(checker, left == BOOL_TYPE ? top->b : top->a,
                             left == BOOL_TYPE ? right : left, BOOL_TYPE);
    else if ((kind == TOKEN_AMPERSAND || kind == TOKEN_BAR) && left == BOOL_TYPE &&
             right == BOOL_TYPE)
        HELP(checker, "for conditions, write '%s%s'", TOKENS[kind].text, TOKENS[kind].text);
    else if (kind >= TOKEN_BAR && kind <= TOKEN_SHIFT_RIGHT &&
             (is_float(left->scalar) || is_float(right->scalar)))
        HELP(checker, "it takes only integers; convert with 'int(...)'");
    else
        help_with_sides(checker, left, right, top);
}

// Names

// Helps if the name is that of a function further down, or of a member of a block with a name.
static bool help_with_reach(Checker *checker, uint32_t token) {
    Name name = name_at(checker, token);
    NodeList declarations = list_at(checker, checker->unit->ast.declarations);
    for (uint32_t i = 0; i < declarations.count; i++) {
        const Node *node = node_at(checker, declarations.items[i]);
        if (node->kind == NODE_FUNCTION && node->token > token &&
            name_at(checker, node->token) == name) {
            note_at(checker, node->token, "it is declared only later, here");
            HELP(checker, "move the function up, or put its prototype before this");
            return true;
        }
    }
    for (uint32_t i = 0; i < checker->module->globals.count; i++) {
        const Global *global = checker->module->globals.items[i];
        for (uint32_t j = 0; global->name && is_block(global->type) && j < global->type->length;
             j++) {
            if (member_of(global->type, j)->name == name) {
                HELP(checker, "write '%s.%s'", name_text(checker->names, global->name),
                     text_at(checker, token));
                return true;
            }
        }
    }
    return false;
}

// Helps if a variable has the name, but in another scope or further down.
static bool help_with_scope(Checker *checker, uint32_t token) {
    const Ast *ast = &checker->unit->ast;
    uint32_t found = 0;
    uint32_t found_before = 0;
    for (const Node *node = ast->nodes.items; node < ast->nodes.items + ast->nodes.count; node++) {
        // A struct comes after its members, which don't count.
        if ((node->kind == NODE_STRUCT || node->kind == NODE_BLOCK) && node->token < found)
            found = found_before;
        if (node->kind == NODE_DECLARATOR && (node->token < token || !found) &&
            name_at(checker, node->token) == name_at(checker, token)) {
            found_before = found;
            found = node->token;
        }
    }
    if (!found)
        return false;
    note_at(checker, found,
            found < token ? "this one ends with its block" : "it is declared only later, here");
    HELP(checker,
         "declare it before both places and outside their braces, or pass it as a parameter");
    return true;
}

void help_with_undeclared(Checker *checker, uint32_t token) {
    const char *text = text_at(checker, token);
    bool is_foreign = report_advice(checker->diagnostics, advice_on(text));
    if (checker->diagnostics->error_count > MOST_SEARCHES || help_with_reach(checker, token) ||
        is_foreign || help_with_scope(checker, token))
        return;
    if (checker->tokens[token + 1].kind == TOKEN_ASSIGN)
        HELP(checker, "to declare it, put its type first, as in 'float %s = ...'", text);
    Suggestion suggestion = suggestion_for(text);
    suggestion_consider_scopes(&suggestion, &checker->scopes);
    for (uint32_t i = 1; i < WORD_COUNT; i++) {
        const Word *word = &WORDS[i];
        if (word->function || word->variable || KEYWORDS[word->keyword].token == TOKEN_TYPE)
            suggestion_consider(&suggestion, WORD_SPELLINGS + word->text);
    }
    suggestion_report(&suggestion, checker->diagnostics);
}
