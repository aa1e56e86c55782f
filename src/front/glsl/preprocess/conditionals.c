// '#if' and its kin, and the expressions of directives.

#include "front/glsl/literal.h"
#include "front/glsl/preprocess/preprocessor.h"

typedef struct Evaluation {
    Preprocessor *pp;
    Token token;
    uint32_t depth;
    bool has_failed;
} Evaluation;

static void step(Evaluation *evaluation) {
    evaluation->token = read_expanded_token(evaluation->pp);
}

static int32_t fail_expecting(Evaluation *evaluation, const char *wanted) {
    Preprocessor *pp = evaluation->pp;
    if (!evaluation->has_failed)
        PP_ERROR(pp, &evaluation->token, CODE_DIRECTIVE, "expected %s, found %s", wanted,
                 describe_token(pp->names, &evaluation->token));
    evaluation->has_failed = true;
    return 0;
}

// defined: 'defined' NAME | 'defined' '(' NAME ')'
static int32_t evaluate_defined(Evaluation *evaluation) {
    Preprocessor *pp = evaluation->pp;
    evaluation->token = read_token(pp);
    bool has_parentheses = evaluation->token.kind == TOKEN_OPEN_PAREN;
    if (has_parentheses)
        evaluation->token = read_token(pp);
    if (evaluation->token.kind != TOKEN_NAME)
        return fail_expecting(evaluation, "the name of a macro");
    bool is_defined = is_macro_defined(pp, evaluation->token.name);
    if (has_parentheses) {
        evaluation->token = read_token(pp);
        if (evaluation->token.kind != TOKEN_CLOSE_PAREN)
            return fail_expecting(evaluation, "')'");
    }
    step(evaluation);
    return is_defined;
}

static int32_t evaluate_infix(Evaluation *evaluation, uint32_t loosest, bool counts);

// `counts` is false in an operand that '&&' or '||' passes over.
static int32_t evaluate_prefix(Evaluation *evaluation, bool counts) {
    Preprocessor *pp = evaluation->pp;
    Token token = evaluation->token;
    int32_t value = 0;
    switch (token.kind) {
    case TOKEN_NUMBER: {
        Literal literal = read_literal(name_text(pp->names, token.name));
        if (literal.fault || !is_integer(literal.scalar) || literal.bits > UINT32_MAX)
            return fail_expecting(evaluation, "a 32-bit integer");
        value = (int32_t)(uint32_t)literal.bits;
        break;
    }
    case TOKEN_NAME:
        if (special_of(pp, &token) == SPECIAL_DEFINED) {
            if (pp->language.is_es && pp->expansions.count)
                PP_ERROR(pp, &token, CODE_DIRECTIVE,
                         "in GLSL ES, 'defined' cannot come from a macro");
            return evaluate_defined(evaluation);
        }
        if (pp->language.is_es && counts)
            PP_ERROR(pp, &token, CODE_DIRECTIVE,
                     "%s is not a macro, and GLSL ES does not take it as 0",
                     describe_token(pp->names, &token));
        break;
    case TOKEN_OPEN_PAREN:
        step(evaluation);
        value = evaluate_infix(evaluation, 1, counts);
        if (evaluation->token.kind != TOKEN_CLOSE_PAREN)
            return fail_expecting(evaluation, "')'");
        break;
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_TILDE:
    case TOKEN_BANG:
        step(evaluation);
        value = evaluate_infix(evaluation, UINT8_MAX, counts);
        if (token.kind == TOKEN_MINUS)
            return (int32_t)(0 - (uint32_t)value);
        return token.kind == TOKEN_TILDE ? ~value : token.kind == TOKEN_BANG ? !value : value;
    default:
        return fail_expecting(evaluation, "a number");
    }
    step(evaluation);
    return value;
}

// What C leaves undefined gives what it does in glslang.
static int64_t apply_infix(TokenKind kind, int64_t a, int64_t b) {
    // clang-format off
    switch (kind) {
    case TOKEN_OR: return a || b;
    case TOKEN_AND: return a && b;
    case TOKEN_EQUAL: return a == b;
    case TOKEN_NOT_EQUAL: return a != b;
    case TOKEN_LESS: return a < b;
    case TOKEN_LESS_EQUAL: return a <= b;
    case TOKEN_GREATER: return a > b;
    case TOKEN_GREATER_EQUAL: return a >= b;
    case TOKEN_BAR: return a | b;
    case TOKEN_CARET: return a ^ b;
    case TOKEN_AMPERSAND: return a & b;
    case TOKEN_SHIFT_LEFT: return b < 0 || b > 31 ? 0 : a * (INT64_C(1) << b);
    case TOKEN_SHIFT_RIGHT: return b < 0 || b > 31 ? -(a < 0) : a < 0 ? ~(~a >> b) : a >> b;
    case TOKEN_PLUS: return a + b;
    case TOKEN_MINUS: return a - b;
    case TOKEN_STAR: return a * b;
    case TOKEN_SLASH: return b && a / b <= INT32_MAX ? a / b : 0;
    default: return b ? a % b : 0;
    }
    // clang-format on
}

static int32_t evaluate_infix(Evaluation *evaluation, uint32_t loosest, bool counts) {
    Preprocessor *pp = evaluation->pp;
    uint32_t limit = pp->diagnostics->limits.nesting;
    if (evaluation->depth++ > limit)
        PP_FATAL(pp, &evaluation->token, CODE_LIMIT, "the expression nests more than %u deep",
                 limit);
    int32_t left = evaluate_prefix(evaluation, counts);
    while (!evaluation->has_failed && TOKENS[evaluation->token.kind].precedence >= loosest &&
           evaluation->token.kind != TOKEN_XOR) {
        Token token = evaluation->token;
        step(evaluation);
        bool is_settled = (token.kind == TOKEN_AND && !left) || (token.kind == TOKEN_OR && left);
        int32_t right =
            evaluate_infix(evaluation, TOKENS[token.kind].precedence + 1u, counts && !is_settled);
        bool divides = token.kind == TOKEN_SLASH || token.kind == TOKEN_PERCENT;
        if (divides && right == 0 && counts && !evaluation->has_failed)
            PP_ERROR(pp, &token, CODE_DIRECTIVE, "division by zero");
        left = (int32_t)(uint32_t)apply_infix(token.kind, left, right);
    }
    evaluation->depth--;
    return left;
}

bool evaluate_directive_expression(Preprocessor *pp, Token *next, int32_t *value) {
    Evaluation evaluation = {pp, *next, 0, false};
    *value = evaluate_infix(&evaluation, 1, true);
    *next = evaluation.token;
    return !evaluation.has_failed;
}

static bool read_condition(Preprocessor *pp, const Token *directive) {
    const char *spelling = name_text(pp->names, directive->name);
    Special kind = special_of(pp, directive);
    if (kind == SPECIAL_IF || kind == SPECIAL_ELIF) {
        Token next = read_expanded_token(pp);
        int32_t value;
        if (evaluate_directive_expression(pp, &next, &value))
            expect_line_end(pp, &next, spelling);
        while (next.kind != TOKEN_NEWLINE)
            next = read_token(pp);
        return value != 0;
    }
    Token name = lex(&pp->lexer);
    if (name.kind != TOKEN_NAME) {
        PP_ERROR(pp, &name, CODE_DIRECTIVE, "'#%s' needs the name of a macro", spelling);
        return false;
    }
    Token next = lex(&pp->lexer);
    expect_line_end(pp, &next, spelling);
    return is_macro_defined(pp, name.name) == (kind == SPECIAL_IFDEF);
}

static bool opens_conditional(Special kind) {
    return kind == SPECIAL_IF || kind == SPECIAL_IFDEF || kind == SPECIAL_IFNDEF;
}

static void report_after_else(Preprocessor *pp, const Token *directive) {
    PP_ERROR(pp, directive, CODE_DIRECTIVE, "'#%s' comes after the '#else'",
             name_text(pp->names, directive->name));
}

// Handles '#elif', '#else' or '#endif', and returns whether the text after it counts.
static bool continue_conditional(Preprocessor *pp, const Token *directive) {
    const char *spelling = name_text(pp->names, directive->name);
    Special kind = special_of(pp, directive);
    if (pp->conditionals.count == VECTOR_LAST(&pp->files).first_conditional) {
        PP_ERROR(pp, directive, CODE_DIRECTIVE, "'#%s' has no '#if' before it", spelling);
        return true;
    }
    if (kind != SPECIAL_ELIF) {
        Token next = lex(&pp->lexer);
        expect_line_end(pp, &next, spelling);
    }
    if (kind == SPECIAL_ENDIF) {
        pp->conditionals.count--;
        return true;
    }
    Conditional *open = &VECTOR_LAST(&pp->conditionals);
    if (open->has_else)
        report_after_else(pp, directive);
    open->has_else |= kind == SPECIAL_ELSE;
    if (open->was_taken)
        return false;
    open->was_taken = kind == SPECIAL_ELSE || read_condition(pp, directive);
    return open->was_taken;
}

// Moves past the name of the '#elif', '#else' or '#endif' that ends this branch. Returns false if
// the file ends first.
static bool skip_branch(Preprocessor *pp, Token *directive) {
    Lexer *lexer = &pp->lexer;
    if (recall_branch_end(lexer)) {
        recall_tokens(lexer);
        *directive = lex(lexer);
        return true;
    }
    const char *start = lexer->at;
    bool is_sound = true;
    uint64_t past_else = 0; // a bit for each of the innermost skipped conditionals
    for (uint32_t depth = 0; lexer_skip_to_directive(lexer);) {
        // Only directives that start with 'i' or 'e' can matter.
        const char *after_hash = lexer->at;
        if (is_letter(*after_hash) && *after_hash != 'i' && *after_hash != 'e')
            continue;
        *directive = lex(lexer);
        Special kind = special_of(pp, directive);
        bool continues = kind == SPECIAL_ELIF || kind == SPECIAL_ELSE || kind == SPECIAL_ENDIF;
        if (opens_conditional(kind)) {
            depth++;
            past_else <<= 1;
        } else if (depth > 0 && kind == SPECIAL_ENDIF) {
            depth--;
            past_else >>= 1;
        } else if (depth > 0 && continues) {
            if (past_else & 1) {
                report_after_else(pp, directive);
                is_sound = false;
            }
            past_else |= kind == SPECIAL_ELSE;
        } else if (continues) {
            if (is_sound) // or else the error has to be found again
                remember_branch_end(lexer, start, after_hash);
            return true;
        }
    }
    return false;
}

void run_conditional(Preprocessor *pp, const Token *directive) {
    bool counts;
    if (opens_conditional(special_of(pp, directive))) {
        counts = read_condition(pp, directive);
        VECTOR_PUSH(pp->arena, &pp->conditionals, (Conditional){*directive, counts, false});
    } else {
        counts = continue_conditional(pp, directive);
    }
    for (Token next; !counts && skip_branch(pp, &next);)
        counts = continue_conditional(pp, &next);
}
