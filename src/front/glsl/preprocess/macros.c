// Defining and expanding macros, as C does.

#include "base/scan.h"
#include "front/glsl/preprocess/preprocessor.h"

#include <stdio.h>

// Definitions

// Whether a word is the macro that GL_EXT_spirv_intrinsics has for this shader's stage.
static bool names_stage(const Preprocessor *pp, Special special) {
    const GlslUnit *unit = pp->unit;
    Stage stage = unit->options.stage != STAGE_UNKNOWN ? unit->options.stage
                  : unit->stage != STAGE_UNKNOWN       ? unit->stage
                                                       : unit->options.stage_by_name;
    return stage != STAGE_UNKNOWN && special == SPECIAL_VERTEX_MACRO + (uint32_t)stage &&
           has_extension_available(&pp->language, EXTENSION_GL_EXT_spirv_intrinsics);
}

// The value of a predefined macro that never changes, or -1 if the word is none.
static int32_t predefined_value(const Preprocessor *pp, const Word *word) {
    const Language *language = &pp->language;
    if (word->extension) {
        bool is_there = has_extension_available(language, word->extension);
        is_there &=
            !EXTENSIONS[word->extension].is_opengl_only || !is_under(language, UNDER_VULKAN);
        return is_there ? 1 : -1;
    }
    switch (word->special) {
    case SPECIAL_LINE_MACRO:
    case SPECIAL_FILE_MACRO:
        return 0;
    case SPECIAL_VERSION_MACRO:
        return (int32_t)language->version;
    case SPECIAL_GL_ES_MACRO:
        return language->is_es ? 1 : -1;
    case SPECIAL_GL_FRAGMENT_PRECISION_HIGH_MACRO:
        return 1;
    case SPECIAL_GL_CORE_PROFILE_MACRO:
        return !language->is_es && language->version >= 150 ? 1 : -1;
    case SPECIAL_GL_COMPATIBILITY_PROFILE_MACRO:
        return language->is_compatibility ? 1 : -1;
    case SPECIAL_GL_SPIRV_MACRO:
        return is_under(language, UNDER_GL_SPIRV) ? 100 : -1;
    case SPECIAL_VULKAN_MACRO:
        return is_under(language, UNDER_VULKAN) ? 100 : -1;
    default:
        return word->special && names_stage(pp, word->special) ? 1 : -1;
    }
}

bool is_macro_defined(const Preprocessor *pp, Name name) {
    return name_entry(pp->names, name)->macro ||
           predefined_value(pp, word_of(pp->names, name)) >= 0;
}

// Reads the name after '#define' or '#undef', and returns whether the shader may change it.
static bool read_macro_name(Preprocessor *pp, Token *name, const char *directive) {
    *name = lex(&pp->lexer);
    if (name->kind != TOKEN_NAME) {
        PP_ERROR(pp, name, CODE_MACRO, "'#%s' needs a name, not %s", directive,
                 describe_token(pp->names, name));
        return false;
    }
    const char *text = name_text(pp->names, name->name);
    const Word *word = word_of(pp->names, name->name);
    if (memcmp(text, "GL_", 3) == 0) {
        if (has_feature(&pp->language, FEATURE_INTRINSICS)) // whose headers stand in for extensions
            return true;
        PP_ERROR(pp, name, CODE_RESERVED, "macro names that start with 'GL_' are reserved");
        return false;
    }
    if (word->special == SPECIAL_DEFINED || predefined_value(pp, word) >= 0) {
        // Builds pass -DVULKAN for other compilers' sake, and glslang takes a repetition of it.
        if (word->special != SPECIAL_VULKAN_MACRO)
            PP_ERROR(pp, name, CODE_RESERVED, "'%s' is predefined, and cannot be changed", text);
        return word->special == SPECIAL_VULKAN_MACRO;
    }
    return true;
}

// Returns one more than the index of the parameter, or 0.
static uint32_t find_parameter(const Preprocessor *pp, const Macro *macro, Name name) {
    const Token *parameters = pp->bodies.items + macro->body - macro->parameter_count;
    for (uint32_t i = 0; i < macro->parameter_count; i++) {
        if (parameters[i].name == name)
            return i + 1;
    }
    return 0;
}

static bool read_parameters(Preprocessor *pp, Macro *macro) {
    Token token = lex(&pp->lexer);
    if (token.kind == TOKEN_CLOSE_PAREN)
        return true;
    while (token.kind == TOKEN_NAME) {
        if (find_parameter(pp, macro, token.name)) {
            PP_ERROR(pp, &token, CODE_MACRO, "the macro already has a parameter named %s",
                     describe_token(pp->names, &token));
            return false;
        }
        if (macro->parameter_count == MAX_MACRO_PARAMETERS)
            PP_FATAL(pp, &token, CODE_LIMIT, "a macro may have %d parameters at most",
                     MAX_MACRO_PARAMETERS);
        VECTOR_PUSH(pp->arena, &pp->bodies, token);
        macro->parameter_count++;
        macro->body++;
        token = lex(&pp->lexer);
        if (token.kind == TOKEN_CLOSE_PAREN)
            return true;
        if (token.kind != TOKEN_COMMA)
            break;
        token = lex(&pp->lexer);
    }
    PP_ERROR(pp, &token, CODE_MACRO, "%s does not belong among a macro's parameters",
             describe_token(pp->names, &token));
    return false;
}

static bool read_body(Preprocessor *pp, Macro *macro, Token token) {
    token.flags = 0;
    for (; token.kind != TOKEN_NEWLINE; token = lex(&pp->lexer)) {
        uint32_t parameter = token.kind == TOKEN_NAME ? find_parameter(pp, macro, token.name) : 0;
        if (parameter) {
            token = make_token(TOKEN_PARAMETER, token.flags, token.length, token.position,
                               parameter - 1);
        }
        if (token.kind == TOKEN_HASH && macro->takes_arguments)
            demand_feature(&pp->language, pp->diagnostics, FEATURE_V130_DESKTOP,
                           span_of(pp, &token), "'#' in a macro");
        macro->pastes |= token.kind == TOKEN_PASTE;
        VECTOR_PUSH(pp->arena, &pp->bodies, token);
    }
    macro->body_length = pp->bodies.count - macro->body;
    if (!macro->pastes)
        return true;
    const Token *first = &pp->bodies.items[macro->body];
    const Token *edge = first->kind == TOKEN_PASTE ? first : &VECTOR_LAST(&pp->bodies);
    if (edge->kind == TOKEN_PASTE)
        PP_ERROR(pp, edge, CODE_MACRO, "'##' needs a token on each side");
    return edge->kind != TOKEN_PASTE;
}

static bool are_same_definition(const Preprocessor *pp, const Macro *a, const Macro *b) {
    if (a->takes_arguments != b->takes_arguments || a->parameter_count != b->parameter_count ||
        a->body_length != b->body_length)
        return false;
    for (uint32_t i = 0; i < a->parameter_count + a->body_length; i++) {
        const Token *x = &pp->bodies.items[a->body - a->parameter_count + i];
        const Token *y = &pp->bodies.items[b->body - b->parameter_count + i];
        if (x->kind != y->kind || x->name != y->name ||
            (i >= a->parameter_count && x->flags != y->flags))
            return false;
    }
    return true;
}

void define_macro(Preprocessor *pp) {
    Macro macro = {.body = pp->bodies.count};
    VECTOR_RESERVE(pp->arena, &pp->bodies, 1); // so that even an empty body has an address
    if (!read_macro_name(pp, &macro.name, "define"))
        return;
    Token token = lex(&pp->lexer);
    macro.takes_arguments = token.kind == TOKEN_OPEN_PAREN && !(token.flags & AFTER_SPACE);
    if (macro.takes_arguments) {
        if (!read_parameters(pp, &macro))
            return;
        token = lex(&pp->lexer);
    }
    if (!read_body(pp, &macro, token))
        return;

    NameEntry *entry = name_entry(pp->names, macro.name.name);
    if (entry->macro && !are_same_definition(pp, &macro, &pp->macros.items[entry->macro])) {
        PP_ERROR(pp, &macro.name, CODE_MACRO, "the macro '%s' is already defined differently",
                 entry->text);
        report_note(pp->diagnostics, span_of(pp, &pp->macros.items[entry->macro].name),
                    "it was defined here");
        report_help(pp->diagnostics, "put '#undef %s' before this line", entry->text);
    }
    entry->macro = pp->macros.count;
    entry->token = 0;
    VECTOR_PUSH(pp->arena, &pp->macros, macro);
}

void undefine_macro(Preprocessor *pp) {
    Token name;
    if (!read_macro_name(pp, &name, "undef"))
        return;
    name_entry(pp->names, name.name)->macro = 0;
    Token next = lex(&pp->lexer);
    expect_line_end(pp, &next, "undef");
}

// Expansion

static Token placed_at(Token token, const Token *site) {
    return make_token(token.kind, token.flags, site->length, site->position, token.name);
}

static void end_expansion(Preprocessor *pp) {
    const Expansion *expansion = &pp->expansions.items[--pp->expansions.count];
    pp->macros.items[expansion->macro].is_expanding = false;
    pp->substituted.count = expansion->first_substituted;
}

Token read_token(Preprocessor *pp) {
    if (pp->has_pushed_back) {
        pp->has_pushed_back = false;
        return pp->pushed_back;
    }
    for (; pp->expansions.count; end_expansion(pp)) {
        Expansion *expansion = &VECTOR_LAST(&pp->expansions);
        if (expansion->next < expansion->end) {
            const Token *token = &expansion->tokens->items[expansion->next++];
            const Token *place = expansion->tokens == &pp->bodies ? &expansion->site : token;
            uint32_t flags = token->flags | expansion->site.flags;
            expansion->site.flags = 0;
            return make_token(token->kind, flags, place->length, place->position, token->name);
        }
        if (!expansion->macro)
            return placed_at((Token){.kind = TOKEN_END}, &expansion->site);
    }
    return read_source_token(pp);
}

bool is_reading_source(Preprocessor *pp) {
    while (pp->expansions.count && !pp->has_pushed_back &&
           VECTOR_LAST(&pp->expansions).next == VECTOR_LAST(&pp->expansions).end)
        end_expansion(pp);
    return pp->expansions.count == 0 && !pp->has_pushed_back;
}

Token read_expanded_token(Preprocessor *pp) {
    for (;;) {
        Token token = read_token(pp);
        if (token.kind != TOKEN_NAME || !expand_macro(pp, &token))
            return token;
    }
}

static void spend_budget(Preprocessor *pp, uint32_t tokens, const Token *site) {
    uint32_t limit = pp->diagnostics->limits.macro_tokens;
    if (tokens >= limit - pp->expanded_total)
        PP_FATAL(pp, site, CODE_LIMIT, "macros expand to more than the limit of %u tokens", limit);
    pp->expanded_total += tokens + 1;
}

static void begin_expansion(Preprocessor *pp, Expansion expansion) {
    spend_budget(pp, expansion.end - expansion.next, &expansion.site);
    expansion.site.flags &= AFTER_SPACE | STARTS_LINE;
    pp->macros.items[expansion.macro].is_expanding = true;
    VECTOR_PUSH(pp->arena, &pp->expansions, expansion);
}

// Reads up to the closing parenthesis, and pushes where each argument starts and the last ends.
static bool collect_arguments(Preprocessor *pp, const Token *site) {
    VECTOR_PUSH(pp->arena, &pp->bounds, pp->arguments.count);
    for (uint32_t depth = 0;;) {
        Token token = read_token(pp);
        if (token.kind == TOKEN_END || token.kind == TOKEN_NEWLINE) {
            PP_ERROR(pp, site, CODE_UNTERMINATED, "the arguments of the macro %s lack their ')'",
                     describe_token(pp->names, site));
            if (token.kind == TOKEN_END &&
                pp->depth == 0) // they have swallowed the rest of the file
                abandon(pp->diagnostics);
            return false;
        }
        if (depth == 0 && (token.kind == TOKEN_COMMA || token.kind == TOKEN_CLOSE_PAREN)) {
            VECTOR_PUSH(pp->arena, &pp->bounds, pp->arguments.count);
            if (token.kind == TOKEN_CLOSE_PAREN)
                return true;
            continue;
        }
        depth += token.kind == TOKEN_OPEN_PAREN;
        depth -= token.kind == TOKEN_CLOSE_PAREN;
        uint32_t macro = token.kind == TOKEN_NAME ? name_entry(pp->names, token.name)->macro : 0;
        if (macro && pp->macros.items[macro].is_expanding)
            token.flags |= NEVER_EXPANDS;
        token.flags &= (uint8_t)~STARTS_LINE;
        VECTOR_PUSH(pp->arena, &pp->arguments, token);
    }
}

// A call of a macro. For argument i, bounds[written + i] and the next number delimit it in
// `arguments`. bounds[expanded + 2 * i] and the next do so in `expanded`, once it is needed there.
typedef struct MacroCall {
    Macro macro;
    Token site;
    uint32_t written;
    uint32_t expanded;
} MacroCall;

static void expand_argument(Preprocessor *pp, const MacroCall *call, uint32_t index) {
    uint32_t slot = call->expanded + 2 * index;
    if (pp->bounds.items[slot] != UINT32_MAX)
        return;
    if (++pp->depth > pp->diagnostics->limits.nesting)
        PP_FATAL(pp, &call->site, CODE_LIMIT, "macro calls nest more than %u deep", pp->depth - 1);
    const uint32_t *written = &pp->bounds.items[call->written + index];
    Expansion argument = {&pp->arguments,        written[0], written[1], 0,
                          pp->substituted.count, call->site};
    argument.site.flags = 0;
    begin_expansion(pp, argument);
    pp->bounds.items[slot] = pp->expanded.count;
    for (Token token = read_expanded_token(pp); token.kind != TOKEN_END;
         token = read_expanded_token(pp))
        VECTOR_PUSH(pp->arena, &pp->expanded, token);
    pp->bounds.items[slot + 1] = pp->expanded.count;
    end_expansion(pp);
    pp->depth--;
}

NO_INLINE static void paste_onto_last(Preprocessor *pp, const Token *right, const Token *site) {
    Token *left = &VECTOR_LAST(&pp->substituted);
    const char *first = token_text(pp->names, left);
    const char *second = token_text(pp->names, right);
    char joined[2 * MAX_TOKEN_LENGTH + 1 + SCAN_PADDING] = {0};
    bool has_string = left->kind == TOKEN_STRING || right->kind == TOKEN_STRING;
    int length = has_string ? 0 : snprintf(joined, sizeof joined, "%s%s", first, second);
    if (length > MAX_TOKEN_LENGTH)
        PP_FATAL(pp, site, CODE_LIMIT, "pasting makes a token of more than %d characters",
                 MAX_TOKEN_LENGTH);
    spend_budget(pp, (uint32_t)length, site);
    Lexer lexer = {.at = joined, .text = joined, .end = joined + length, .names = pp->names};
    Token pasted = lex(&lexer);
    if (pasted.kind == TOKEN_END || pasted.kind == TOKEN_INVALID || lexer.at != lexer.end) {
        PP_ERROR(pp, site, CODE_MACRO, "pasting '%s' and '%s' does not make one token", first,
                 second);
        return;
    }
    pasted.flags = left->flags & AFTER_SPACE;
    *left = placed_at(pasted, site);
}

// For '#parameter': the argument as it was written, in the spelling of a string.
COLD static Token stringify(Preprocessor *pp, const MacroCall *call, uint32_t index) {
    const uint32_t *bounds = &pp->bounds.items[call->written + index];
    Text text = text_create(pp->arena);
    for (uint32_t i = bounds[0]; i < bounds[1]; i++) {
        const Token *token = &pp->arguments.items[i];
        const char *quote = token->kind == TOKEN_STRING ? "\\\"" : "";
        text_append(&text, i > bounds[0] && token->flags & AFTER_SPACE ? " " : "");
        text_append(&text, quote);
        for (const char *at = token_text(pp->names, token); *at; at++) {
            text_append(&text, *at == '"' || *at == '\\' ? "\\" : "");
            text_append_bytes(&text, at, 1);
        }
        text_append(&text, quote);
    }
    spend_budget(pp, text.bytes.count, &call->site);
    return make_token(TOKEN_STRING, AFTER_SPACE, call->site.length, call->site.position,
                      intern_string(pp->names, text_string(&text)));
}

// Pushes the body onto `substituted`, with arguments for parameters, and with pasting done.
static void substitute(Preprocessor *pp, const MacroCall *call) {
    const Token *body = pp->bodies.items + call->macro.body;
    uint32_t length = call->macro.body_length;
    bool has_left = false; // whether the operand before a '##' came to any token
    for (uint32_t i = 0; i < length; i++) {
        if (body[i].kind == TOKEN_PASTE)
            continue;
        bool follows_paste = i > 0 && body[i - 1].kind == TOKEN_PASTE;
        bool precedes_paste = i + 1 < length && body[i + 1].kind == TOKEN_PASTE;
        Token own = placed_at(body[i], &call->site);
        if (UNLIKELY(own.kind == TOKEN_HASH) && i + 1 < length &&
            body[i + 1].kind == TOKEN_PARAMETER)
            own = stringify(pp, call, body[++i].name);
        const Token *run = &own;
        uint32_t count = 1;
        if (own.kind == TOKEN_PARAMETER) {
            bool is_verbatim = follows_paste || precedes_paste;
            if (!is_verbatim)
                expand_argument(pp, call, own.name);
            uint32_t slot = is_verbatim ? call->written + own.name : call->expanded + 2 * own.name;
            const uint32_t *bounds = &pp->bounds.items[slot];
            count = bounds[1] - bounds[0];
            if (count)
                run = (is_verbatim ? pp->arguments.items : pp->expanded.items) + bounds[0];
            spend_budget(pp, count, &call->site);
        }
        for (uint32_t j = 0; j < count; j++) {
            Token token = run[j];
            if (j == 0)
                token.flags = (uint8_t)((token.flags & NEVER_EXPANDS) | own.flags);
            if (j == 0 && follows_paste && has_left)
                paste_onto_last(pp, &token, &call->site);
            else
                VECTOR_PUSH(pp->arena, &pp->substituted, token);
        }
        has_left = count > 0 || (follows_paste && has_left);
    }
}

static bool has_right_argument_count(Preprocessor *pp, const MacroCall *call) {
    uint32_t given = pp->bounds.count - call->written - 1;
    uint32_t wanted = call->macro.parameter_count;
    if (wanted == 0 && given == 1 && pp->arguments.count == pp->bounds.items[call->written])
        given = 0;
    if (given == wanted)
        return true;
    PP_ERROR(pp, &call->site, CODE_MACRO, "the macro %s takes %u argument%s, not %u",
             describe_token(pp->names, &call->site), wanted, wanted == 1 ? "" : "s", given);
    report_note(pp->diagnostics, span_of(pp, &call->macro.name), "it is defined here");
    return false;
}

// Returns false if the call is malformed.
static bool expand_call(Preprocessor *pp, uint32_t index, const Token *site) {
    uint32_t argument_count = pp->arguments.count;
    uint32_t expanded_count = pp->expanded.count;
    MacroCall call = {pp->macros.items[index], *site, pp->bounds.count, 0};
    bool is_sound = !call.macro.takes_arguments ||
                    (collect_arguments(pp, site) && has_right_argument_count(pp, &call));
    if (is_sound) {
        call.expanded = pp->bounds.count;
        for (uint32_t i = 0; i < 2u * call.macro.parameter_count; i++)
            VECTOR_PUSH(pp->arena, &pp->bounds, UINT32_MAX);
        uint32_t first = pp->substituted.count;
        substitute(pp, &call);
        begin_expansion(
            pp, (Expansion){&pp->substituted, first, pp->substituted.count, index, first, *site});
    }
    pp->bounds.count = call.written;
    pp->arguments.count = argument_count;
    pp->expanded.count = expanded_count;
    return is_sound;
}

// A '__LINE__' in a macro's arguments has its own line, and one in a body that of the call's end.
static uint32_t line_of_macro(Preprocessor *pp, const Token *token) {
    static const char word[] = "__LINE__";
    const Lexer *lexer = &pp->lexer;
    size_t offset = token->position - lexer->start;
    bool is_in_source = offset < (size_t)(lexer->at - lexer->text) &&
                        token->length == strlen(word) &&
                        memcmp(lexer->text + offset, word, strlen(word)) == 0;
    return current_line(pp) - (is_in_source ? count_line_ends(lexer->text + offset, lexer->at) : 0);
}

static void replace_predefined(Preprocessor *pp, Token *token, const Word *word) {
    int64_t value = predefined_value(pp, word);
    if (value < 0)
        return;
    if (word->special == SPECIAL_LINE_MACRO)
        value = line_of_macro(pp, token);
    else if (word->special == SPECIAL_FILE_MACRO)
        value = VECTOR_LAST(&pp->files).number;
    token->kind = TOKEN_NUMBER;
    token->name = intern_string(pp->names, format_string(pp->arena, "%u", (uint32_t)value));
}

// Whether a token is sure to expand no further.
static bool is_final(const Preprocessor *pp, const Token *token) {
    return token->kind == TOKEN_NUMBER ||
           (token->kind == TOKEN_NAME && name_entry(pp->names, token->name)->token);
}

bool expand_macro(Preprocessor *pp, Token *token) {
    const NameEntry *entry = name_entry(pp->names, token->name);
    uint32_t index = entry->macro;
    if (!index) {
        if (may_be_predefined(&WORDS[entry->word]))
            replace_predefined(pp, token, &WORDS[entry->word]);
        return false;
    }
    const Macro *macro = &pp->macros.items[index];
    if (macro->is_expanding || token->flags & NEVER_EXPANDS) {
        token->flags |= NEVER_EXPANDS;
        return false;
    }
    if (macro->takes_arguments) {
        Token next = read_token(pp);
        if (next.kind != TOKEN_OPEN_PAREN) {
            pp->pushed_back = next;
            pp->has_pushed_back = true;
            return false;
        }
    } else if (macro->body_length == 1 && is_final(pp, &pp->bodies.items[macro->body])) {
        const Token *body = &pp->bodies.items[macro->body];
        *token = make_token(body->kind, token->flags, token->length, token->position, body->name);
        return false;
    } else if (!macro->pastes) {
        begin_expansion(pp, (Expansion){&pp->bodies, macro->body, macro->body + macro->body_length,
                                        index, pp->substituted.count, *token});
        return true;
    }
    if (expand_call(pp, index, token))
        return true;
    // The name stays, in place of the whole call.
    name_entry(pp->names, token->name)->is_excused = true;
    token->flags |= NEVER_EXPANDS;
    return false;
}
