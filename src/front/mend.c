#include "front/mend.h"

#include "base/scan.h"

const char *find_advice(const Advice *table, uint32_t count, const char *word) {
    size_t length = strlen(word);
    for (uint32_t i = 0; i < count && length; i++) {
        for (const char *at = table[i].words; *at; at += *at == ' ') {
            size_t listed = strcspn(at, " ");
            if (listed == length && memcmp(at, word, length) == 0)
                return table[i].advice;
            at += listed;
        }
    }
    return NULL;
}

// Conversions

static const char UNQUOTED[] = "...";

const char *quote_expression(Expressed expressed) {
    enum {
        LONGEST_QUOTE = 40
    };
    const Node *top = &expressed.ast->nodes.items[expressed.node];
    const Token *own = &expressed.tokens->items[top->token];
    Span span = span_of_node(expressed.tokens, expressed.ast, expressed.node);
    // Of a very long node, the span is only the operator. A macro's tokens have one position.
    bool is_cut = top->a && span.length == own->length;
    bool is_part_of_macro = own->kind == TOKEN_END || own[1].position == own->position ||
                            (top->token && own[-1].position == own->position);
    if (!expressed.node || is_cut || is_part_of_macro || span.length > LONGEST_QUOTE)
        return UNQUOTED;
    const SourceFile *file = source_file_at(&expressed.module->sources, span.position);
    const char *text = file->text + (span.position - file->start);
    if (strcspn(text, "\r\n") < span.length)
        return UNQUOTED;
    return arena_string(expressed.module->arena, text, span.length);
}

// The text, such that a swizzle or a comparison can follow it.
static const char *as_primary(Arena *arena, const char *text) {
    int depth = 0;
    bool is_primary = text != UNQUOTED;
    for (const char *at = text; *at; at++) {
        is_primary &= depth > 0 || is_name_byte(*at) || strchr(".([", *at);
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
    }
    return is_primary ? text : format_string(arena, "(%s)", text);
}

static bool is_whole_decimal(const char *text) {
    text += *text == '-';
    return *text && !text[strspn(text, "0123456789")] && (*text != '0' || !text[1]);
}

const char *advise_conversion(Expressed expressed, const Type *from, const Type *to,
                              const char *to_name) {
    if (!is_numeric(from) || !is_numeric(to) || from == to)
        return NULL;
    Arena *arena = expressed.module->arena;
    const char *text = quote_expression(expressed);
    if (to == BOOL_TYPE && is_whole_decimal(text))
        return format_string(arena, "write '%s' for '%s'", *text == '0' ? "false" : "true", text);
    if (to == BOOL_TYPE && from->kind == TYPE_SCALAR)
        return format_string(arena, "compare it, as in '%s != %s'", as_primary(arena, text),
                             is_float(from->scalar) ? "0.0" : "0");
    if (to == BOOL_TYPE && from->scalar == SCALAR_BOOL)
        return format_string(arena, "write 'all(%s)' or 'any(%s)'", text, text);
    if (to == BOOL_TYPE)
        return NULL;
    if (to == F32_TYPE && is_whole_decimal(text))
        return format_string(arena, "write '%s.0' for '%s'", text, text);
    if (from->kind == TYPE_VECTOR && is_scalar_or_vector(to) && to->rows < from->rows)
        return format_string(arena, "pick the components, as in '%s.%.*s'", as_primary(arena, text),
                             to->rows, "xyzw");
    if (from->kind == TYPE_VECTOR && to->kind == TYPE_VECTOR && to->rows > from->rows)
        return format_string(arena, "supply the rest, as in '%s(%s%s)'", to_name, text,
                             to->rows - from->rows == 1 ? ", 1" : ", 0, 1");
    if (from->kind == to->kind || from->kind == TYPE_SCALAR)
        return format_string(arena, "convert it with '%s(%s)'", to_name, text);
    return NULL;
}

// Calls

static Scalar likeliest_scalar(const Signature *signature, const Pattern *parameters,
                               const Type *const *arguments, uint32_t count, uint32_t vague) {
    Scalar first = SCALAR_NONE;
    bool has_float = false;
    for (uint32_t i = 0; i < count; i++) {
        Scalar given = arguments[i]->scalar;
        if (parameters[i].scalar != PATTERN_T)
            continue;
        has_float |= is_float(given);
        if (!scalar_in(given, signature->scalars & ~vague))
            continue;
        // A float would lose its fraction, and an image cannot be converted at all.
        if (is_float(given) || !is_numeric(arguments[i]))
            return given;
        first = first == SCALAR_NONE ? given : first;
    }
    if (scalar_in(SCALAR_F32, signature->scalars) && (has_float || first == SCALAR_NONE))
        return SCALAR_F32;
    if (first != SCALAR_NONE)
        return first;
    bool takes_int = !signature->scalars || scalar_in(SCALAR_I32, signature->scalars);
    return takes_int ? SCALAR_I32 : (Scalar)lowest_bit(signature->scalars);
}

Match nearest_match(const Signature *signature, const Pattern *parameters,
                    const Type *const *arguments, uint32_t count, uint32_t vague) {
    count = min_u32(count, signature->count);
    Match match = {.scalar =
                       (uint8_t)likeliest_scalar(signature, parameters, arguments, count, vague),
                   .sizes = {signature->smallest_size, 2}};
    // A matrix settles its sizes. Of vectors, the shortest does.
    uint8_t vector_sizes[2] = {0};
    uint8_t matrix_sizes[2] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Type *given = arguments[i];
        const Pattern *pattern = &parameters[i];
        uint8_t *shortest = &vector_sizes[pattern->rows == PATTERN_M];
        if (given->kind == TYPE_MATRIX && pattern->columns >= PATTERN_N) {
            matrix_sizes[pattern->rows == PATTERN_M] = given->rows;
            matrix_sizes[pattern->columns == PATTERN_M] = given->columns;
        } else if (given->kind == TYPE_VECTOR && pattern->rows >= PATTERN_N &&
                   (!*shortest || given->rows < *shortest)) {
            *shortest = given->rows;
        }
    }
    for (uint32_t i = 0; i < 2; i++) {
        uint8_t size = matrix_sizes[i] ? matrix_sizes[i] : vector_sizes[i];
        match.sizes[i] = size ? size : match.sizes[i];
    }
    return match;
}

// Syntax

// The innermost '(' or '[' that is open at the parser's token, if that is near; or 0.
static uint32_t find_open_bracket(const Parser *parser) {
    enum {
        FARTHEST = 256
    };
    int depth = 0;
    for (uint32_t index = parser->at; index-- > 0 && parser->at - index < FARTHEST;) {
        TokenKind kind = parser->tokens[index].kind;
        depth += nesting_change(&parser->tokens[index]);
        if (depth > 0)
            return kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET ? index : 0;
    }
    return 0;
}

const char *advise_on_syntax(const Parser *parser, const char *wanted) {
    static const Advice operators[] = {{"and", "write '&&'"}, {"or", "write '||'"}};
    const Token *found = &parser->tokens[parser->at];
    if (found->kind == TOKEN_NAME)
        return find_advice(operators, COUNT_OF(operators), name_text(parser->names, found->name));
    if (found->kind == TOKEN_NUMBER && wanted == TOKENS[TOKEN_NAME].text)
        return parser->at > 1 && found[-1].kind == TOKEN_COMMA && found[-2].kind == TOKEN_NUMBER
                   ? "a fraction is written with '.', not ','"
                   : "a name cannot start with a digit";
    uint32_t opener = find_open_bracket(parser);
    if (opener && parser->tokens[opener - 1].kind == TOKEN_FOR && strcmp(wanted, "';'") == 0)
        return "the three parts of a 'for' are separated by ';'";
    return NULL;
}

void help_with_brackets(const Parser *parser, const char *wanted) {
    const Token *found = &parser->tokens[parser->at];
    bool is_operand =
        found->kind == TOKEN_NAME || found->kind == TOKEN_NUMBER || found->kind == TOKEN_TYPE;
    bool wants_closer = strstr(wanted, "')'") || strstr(wanted, "']'");
    uint32_t opener = find_open_bracket(parser);
    const char *text = TOKENS[found->kind].text;
    if (is_operand && (wants_closer || strstr(wanted, "';'")) && !(found->flags & STARTS_LINE)) {
        report_help(parser->diagnostics, "%s or an operator is missing before it",
                    opener ? "a ','" : "a ';'");
    } else if (opener && wants_closer) {
        TokenKind kind = parser->tokens[opener].kind;
        report_note(parser->diagnostics, parser_span(parser, opener), "this '%s' is never closed",
                    TOKENS[kind].text);
        report_help(parser->diagnostics, "add the missing '%s'", TOKENS[kind + 1].text);
    } else if (!opener &&
               (found->kind == TOKEN_CLOSE_PAREN || found->kind == TOKEN_CLOSE_BRACKET)) {
        report_help(parser->diagnostics, "this '%s' closes nothing; delete it, or add its '%s'",
                    text, TOKENS[found->kind - 1].text);
    } else if (found->kind == TOKEN_CLOSE_BRACE && parser->depth == 0 &&
               strstr(wanted, "declaration")) {
        report_help(parser->diagnostics, "this '}' closes nothing; delete it, or add its '{'");
    }
}
