// The preprocessor's main loop, which turns files into the parser's tokens.

#include "base/characters.h"
#include "front/glsl/advice.h"
#include "front/glsl/preprocess/preprocessor.h"

// Real shaders have about a token for every 4 bytes, and a new name for every 30. Large headers
// are mostly skipped, so they are trusted only so far.
static uint32_t expected_names(uint32_t size) {
    return min_u32(size / 32 + 96, 1024);
}

static void enter_file(Preprocessor *pp, const SourceFile *source) {
    names_reserve(pp->names, expected_names(pp->unit->module->sources.total_size));
    VECTOR_RESERVE(pp->arena, &pp->unit->tokens, min_u32(source->size / 3 + 64, 16 << 10));
    if (pp->files.count)
        VECTOR_LAST(&pp->files).lexer = pp->lexer;
    pp->lexer = (Lexer){.at = source->text,
                        .text = source->text,
                        .end = source->text + source->size,
                        .start = source->start,
                        .names = pp->names,
                        .flags = STARTS_LINE};
    OpenFile file = {.name = source->name,
                     .first_conditional = pp->conditionals.count,
                     .counted_to = source->text,
                     .line = 1,
                     .shown_name = source->name};
    VECTOR_PUSH(pp->arena, &pp->files, file);
}

void open_source(Preprocessor *pp, SourceText text, const Token *cause) {
    Sources *sources = &pp->unit->module->sources;
    const SourceFile *source = add_source_file(pp->diagnostics, sources, text, span_of(pp, cause));
    refuse_other_encoding(pp->diagnostics, source);
    enter_file(pp, source);
}

// Reports what the file left open. Returns false if there is no file to go back to.
static bool leave_file(Preprocessor *pp) {
    if (pp->lexer.unterminated_comment) {
        Token opener = {.position = pp->lexer.unterminated_comment, .length = 2};
        PP_FATAL(pp, &opener, CODE_UNTERMINATED, "this comment lacks its '*/'");
    }
    if (pp->conditionals.count > VECTOR_LAST(&pp->files).first_conditional) {
        const Token *directive = &VECTOR_LAST(&pp->conditionals).directive;
        PP_FATAL(pp, directive, CODE_UNTERMINATED, "this '#%s' lacks its '#endif'",
                 name_text(pp->names, directive->name));
    }
    if (pp->files.count == 1)
        return false;
    pp->files.count--;
    pp->lexer = VECTOR_LAST(&pp->files).lexer;
    pp->lexer.in_directive = false;
    recall_tokens(&pp->lexer);
    return true;
}

uint32_t current_line(Preprocessor *pp) {
    OpenFile *file = &VECTOR_LAST(&pp->files);
    if (file->counted_to < pp->lexer.at) {
        file->line += count_line_ends(file->counted_to, pp->lexer.at);
        file->counted_to = pp->lexer.at;
    }
    return file->line;
}

// Acts on a token that starts a directive or ends a file, and returns whether it did.
static bool follow_source(Preprocessor *pp, const Token *token) {
    if (token->kind == TOKEN_END)
        return leave_file(pp);
    if (token->kind != TOKEN_HASH || !(token->flags & STARTS_LINE))
        return false;
    pp->lexer.in_directive = true;
    recall_tokens(&pp->lexer);
    run_directive(pp);
    pp->lexer.in_directive = false;
    recall_tokens(&pp->lexer);
    return true;
}

Token read_source_token(Preprocessor *pp) {
    for (;;) {
        Token token = lex(&pp->lexer);
        if (!follow_source(pp, &token))
            return token;
    }
}

// Reports a stray character. Returns whether it could be made the token that was surely meant.
COLD static bool mend_invalid_token(Preprocessor *pp, Token *token) {
    const char *text = name_text(pp->names, token->name);
    unsigned char first = (unsigned char)text[0];
    if (is_name_byte(text[0]) || first == '.') {
        PP_ERROR(pp, token, CODE_LIMIT, "a name or number may have %d characters at most",
                 MAX_TOKEN_LENGTH);
        name_entry(pp->names, token->name)->is_excused = true;
        token->kind = TOKEN_NAME;
        return true;
    }
    if (first < ' ' || first == 0x7F)
        PP_FATAL(pp, token, CODE_CHARACTER, "the byte 0x%02X is not text; is this a binary file?",
                 first);
    if (first == '"')
        PP_FATAL(pp, token, CODE_UNTERMINATED, "this string lacks its closing '\"'");
    const Lookalike *lookalike = find_lookalike(text);
    if (utf8_length(text))
        PP_ERROR(pp, token, CODE_CHARACTER, "'%.*s' cannot stand outside a comment",
                 (int)utf8_length(text), text);
    else
        PP_ERROR(pp, token, CODE_CHARACTER, "the byte 0x%02X cannot stand outside a comment",
                 first);
    if (lookalike)
        report_advice(pp->diagnostics, explain_character(pp->arena, text));
    else if (first >= 0x80)
        report_help(pp->diagnostics, "outside comments GLSL is ASCII, without accents or symbols");
    else if (first == '\\')
        report_help(pp->diagnostics, "a '\\' continues a line only if not even a space follows it");
    if (!lookalike && !utf8_length(text))
        abandon(pp->diagnostics);
    TokenKind meant = lookalike ? token_of_byte(lookalike->meant) : TOKEN_INVALID;
    *token = make_token(meant, token->flags, token->length, token->position, 0);
    return meant != TOKEN_INVALID;
}

// 'packed' and 'row_major' stop being reserved where they become layouts.
static bool is_reserved(const Language *language, const Word *word) {
    return has_feature(language, KEYWORDS[word->keyword].reserved) &&
           !(word->layout && has_feature(language, FEATURE_LAYOUTS));
}

// Warns, once, of a name that a later version of this profile takes away.
COLD static void warn_of_later_word(Preprocessor *pp, const Token *token, const Keyword *keyword) {
    const uint16_t features[] = {keyword->feature, keyword->reserved};
    bool is_es = pp->language.is_es;
    uint32_t first = UINT32_MAX;
    for (uint32_t i = 0; i < COUNT_OF(features); i++) {
        const FeatureInfo *info = &FEATURES[features[i]];
        if (info->since[is_es] > pp->language.version && !is_under(&pp->language, info->unless))
            first = min_u32(first, info->since[is_es]);
    }
    if (first == UINT32_MAX || map_claim(pp->arena, &pp->warned_words, token->name, 1))
        return;
    PP_WARNING(pp, token, CODE_RESERVED, "%s cannot be a name from GLSL %s%u.%02u on",
               describe_token(pp->names, token), is_es ? "ES " : "", first / 100, first % 100);
}

// The kind of token that a word is in this version, with these extensions. Where nothing has to be
// reported, its entry remembers that.
static TokenKind classify_word(Preprocessor *pp, const Token *token) {
    NameEntry *entry = name_entry(pp->names, token->name);
    if (entry->token)
        return entry->token;
    const Language *language = &pp->language;
    const Keyword *keyword = &KEYWORDS[WORDS[entry->word].keyword];
    TokenKind kind = keyword == KEYWORDS ? TOKEN_NAME : keyword->token;
    if (!has_core_feature(language, keyword->feature)) {
        Behavior behavior = feature_behavior(language, keyword->feature);
        if (behavior == BEHAVIOR_DISABLE && !is_reserved(language, &WORDS[entry->word])) {
            if (pp->unit->options.warns_of_later_words)
                warn_of_later_word(pp, token, keyword);
            return TOKEN_NAME;
        }
        if (keyword->feature == FEATURE_NEVER) {
            Special special = WORDS[entry->word].special;
            if ((special == SPECIAL_INLINE || special == SPECIAL_NO_INLINE) &&
                has_feature(language, FEATURE_FUNCTION_CONTROL))
                return TOKEN_NAME; // of an attribute
            if (!entry->is_excused) {
                PP_ERROR(pp, token, CODE_RESERVED, "%s is a reserved word",
                         describe_token(pp->names, token));
                report_advice(pp->diagnostics, advice_on(entry->text) ? advice_on(entry->text)
                                                                      : "choose another name");
            }
            entry->is_excused = true;
            return kind;
        }
        if (behavior != BEHAVIOR_ENABLE) {
            demand_feature(language, pp->diagnostics, keyword->feature, span_of(pp, token),
                           describe_token(pp->names, token));
            if (behavior == BEHAVIOR_DISABLE)
                report_advice(pp->diagnostics, advice_on(entry->text));
            return kind;
        }
        if (!entry->macro)
            VECTOR_PUSH(pp->arena, &pp->extended_keywords, token->name);
    }
    entry->token = entry->macro ? 0 : (uint8_t)kind;
    return kind;
}

// GLSL ES 1.00 has no line continuation. Drivers differ on whether one carries a '//' comment
// into the next line, so that line is refused too.
COLD static void refuse_continuations(Preprocessor *pp) {
    const Lexer *lexer = &pp->lexer;
    char comment = '\0'; // the second character of the one that is open
    for (const char *at = lexer->at; at < lexer->end; at++) {
        Span span = {lexer_position(lexer, at), 1, 0};
        if (!comment && at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            comment = *++at;
        } else if (comment == '*' ? at[0] == '*' && at[1] == '/' : at[0] == '\n' || at[0] == '\r') {
            at += comment == '*';
            comment = '\0';
        } else if (comment != '*' && at[0] == '\\' && (at[1] == '\n' || at[1] == '\r')) {
            span.position += comment ? 2 + (at[1] == '\r' && at[2] == '\n') : 0;
            demand_feature(&pp->language, pp->diagnostics, FEATURE_DESKTOP_OR_ES_300, span,
                           comment ? "continuing a comment into this line" : "continuing a line");
        }
    }
}

// Moves past the rest of a '#version' that an option overrides.
COLD static void skip_version(Preprocessor *pp, const char *forced) {
    Token number = lex(&pp->lexer);
    const char *text = number.kind == TOKEN_NUMBER ? token_text(pp->names, &number) : "";
    size_t length = strcspn(forced, " ");
    if (strncmp(text, forced, length) != 0 || text[length])
        PP_WARNING(pp, &number, CODE_VERSION, "an option forces the version to be %.*s",
                   (int)length, forced);
    lexer_skip_line(&pp->lexer);
    pp->lexer.in_directive = false;
}

// Reads '#version' if the source starts with it, and otherwise takes the default.
static void settle_version(Preprocessor *pp) {
    Lexer start = pp->lexer;
    Token first = lex(&pp->lexer);
    pp->lexer.in_directive = true;
    Token second = lex(&pp->lexer);
    const char *forced = pp->unit->options.forced_version;
    bool has_version = first.kind == TOKEN_HASH && special_of(pp, &second) == SPECIAL_VERSION;
    if (has_version && forced) {
        skip_version(pp, forced);
        start = pp->lexer;
    } else if (has_version) {
        read_version(pp);
        if (is_under(&pp->language, FROM_ES_300) &&
            count_line_ends(start.text, pp->lexer.text + first.position - start.start))
            PP_ERROR(pp, &second, CODE_VERSION, "in GLSL ES, '#version' must be on the first line");
        lexer_skip_line(&pp->lexer);
        pp->lexer.in_directive = false;
        return;
    }

    const char *fallback = forced ? forced : pp->unit->options.default_version;
    if (!forced && detect_shadertoy(pp, start)) {
        pp->unit->is_shadertoy = true;
        pp->unit->options.dialect = UNDER_GL_DRIVER;
        pp->unit->options.stage_by_name = STAGE_FRAGMENT;
        fallback = "300 es";
    }
    if (!fallback && pp->unit->options.dialect == UNDER_GL_DRIVER)
        fallback = "100";
    if (!fallback) {
        if (first.kind == TOKEN_INVALID)
            mend_invalid_token(pp, &first);
        PP_ERROR(pp, &first, CODE_VERSION, "the shader does not start with '#version'");
        report_help(pp->diagnostics, "make '#version 450' its first line");

        abandon(pp->diagnostics);
    }
    pp->lexer = start;
    open_source(pp, (SourceText){"<default version>", fallback, strlen(fallback), false}, &first);
    pp->lexer.in_directive = true;
    read_version(pp);
    pp->language.is_assumed = !pp->unit->options.default_version && !pp->unit->is_shadertoy;
    leave_file(pp);
}

void read_all_tokens(Preprocessor *pp) {
    TokenVector *tokens = &pp->unit->tokens;
    for (;;) {
        bool reads_source = is_reading_source(pp);
        Token token = reads_source ? lex_plain_run(&pp->lexer, tokens) : read_token(pp);
        if (token.kind == TOKEN_NAME && !name_entry(pp->names, token.name)->token &&
            expand_macro(pp, &token))
            continue;
        if (reads_source && follow_source(pp, &token))
            continue;
        if (UNLIKELY(token.kind == TOKEN_INVALID) && !mend_invalid_token(pp, &token))
            continue;
        TokenKind kind = token.kind == TOKEN_NAME ? classify_word(pp, &token) : token.kind;
        VECTOR_PUSH(pp->arena, tokens,
                    make_token(kind, token.flags, token.length, token.position, token.name));
        if (kind == TOKEN_END)
            return;
    }
}

void glsl_preprocess(GlslUnit *unit) {
    Module *module = unit->module;
    const SourceFile *source = &VECTOR_LAST(&module->sources.files);

    if (!module->names.arena)
        names_init(&module->names, module->arena, find_glsl_word, expected_names(source->size));
    module->names.plain_token = TOKEN_NAME;
    if (unit->options.header_cache)
        header_cache_begin_unit(unit->options.header_cache);
    unit->stage = STAGE_UNKNOWN;

    Preprocessor pp = {.unit = unit,
                       .arena = module->arena,
                       .names = &module->names,
                       .diagnostics = unit->diagnostics};
    VECTOR_PUSH(pp.arena, &pp.macros, (Macro){0});
    enter_file(&pp, source);
    settle_version(&pp);
    if (unit->options.is_relaxed)
        pp.language.circumstances &= (uint16_t)~UNDER_STRICT_VULKAN;
    unit->language = pp.language;
    if (pp.language.version == 100)
        refuse_continuations(&pp);
    const char *preamble = unit->options.preamble;
    if (preamble)
        open_source(&pp, (SourceText){"<command line>", preamble, strlen(preamble), false},
                    &(Token){0});
    if (unit->is_shadertoy)
        open_shadertoy_prologue(&pp);
    read_all_tokens(&pp);
    if (unit->is_shadertoy)
        read_shadertoy_epilogue(&pp);

    if (unit->options.stage != STAGE_UNKNOWN)
        unit->stage = unit->options.stage;
    else if (unit->stage == STAGE_UNKNOWN)
        unit->stage = unit->options.stage_by_name;
}
