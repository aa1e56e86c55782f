// The directives, other than those for macros and conditions.

#include "front/glsl/literal.h"
#include "front/glsl/preprocess/preprocessor.h"
#include "front/suggest.h"

void expect_line_end(Preprocessor *pp, const Token *next, const char *directive) {
    if (next->kind != TOKEN_NEWLINE)
        PP_ERROR(pp, next, CODE_DIRECTIVE, "%s is left over after '#%s'",
                 describe_token(pp->names, next), directive);
}

static bool is_spelt(const Preprocessor *pp, const Token *token, const char *text) {
    return token->kind == TOKEN_NAME && strcmp(name_text(pp->names, token->name), text) == 0;
}

static bool is_known_version(uint64_t version, bool is_es) {
    if (is_es)
        return version == 100 || version == 300 || version == 310 || version == 320;
    bool in_range = (version >= 110 && version <= 150) || (version >= 400 && version <= 460);
    return version == 330 || (in_range && version % 10 == 0);
}

static void check_dialect_has_version(Preprocessor *pp, const Token *number, uint32_t version,
                                      bool is_es) {
    uint32_t dialect = pp->unit->options.dialect;
    uint32_t least = is_es ? 310 : dialect == UNDER_VULKAN ? 140 : 330;
    if (dialect == UNDER_GL_DRIVER || (version >= least && !pp->language.is_compatibility))
        return;
    PP_ERROR(pp, number, CODE_VERSION, "%s does not have this version or profile",
             dialect == UNDER_VULKAN ? "GLSL for Vulkan" : "SPIR-V for OpenGL");
    report_help(pp->diagnostics, "use '#version 450' or '#version 310 es'");

    abandon(pp->diagnostics);
}

void read_version(Preprocessor *pp) {
    Token number = lex(&pp->lexer);
    Literal literal =
        read_literal(number.kind == TOKEN_NUMBER ? token_text(pp->names, &number) : "");
    if (literal.fault || literal.scalar != SCALAR_I32)
        PP_FATAL(pp, &number, CODE_VERSION, "expected a version such as 450 or 310 es, found %s",
                 describe_token(pp->names, &number));
    uint32_t version = (uint32_t)literal.bits;

    Token profile = lex(&pp->lexer);
    bool says_es = is_spelt(pp, &profile, "es");
    pp->language.is_compatibility = is_spelt(pp, &profile, "compatibility");
    bool has_profile = says_es || pp->language.is_compatibility || is_spelt(pp, &profile, "core");
    Token next = has_profile ? lex(&pp->lexer) : profile;
    expect_line_end(pp, &next, "version");

    bool is_es = is_known_version(version, true);
    if (!is_es && !is_known_version(version, false))
        PP_FATAL(pp, &number, CODE_VERSION,
                 "there is no GLSL version %u; the usual are 330, 450 and 300 es", version);
    if (version >= 300 && is_es && !says_es)
        PP_ERROR(pp, &number, CODE_VERSION, "version %u must be written '%u es'", version, version);
    else if (has_profile && (version < 150 || says_es != is_es))
        PP_ERROR(pp, &profile, CODE_VERSION, "version %u has no profile %s", version,
                 describe_token(pp->names, &profile));
    uint32_t dialect = pp->unit->options.dialect;
    check_dialect_has_version(pp, &number, version, is_es);
    set_version(&pp->language, version, is_es, dialect);
}

// Records a directive, whose text runs from `start` to where the lexer is.
static void keep_directive(Preprocessor *pp, Directive directive, const Token *start) {
    directive.token = pp->unit->tokens.count;
    directive.position = start->position;
    directive.text = pp->lexer.text + (start->position - pp->lexer.start);
    directive.length = (uint32_t)(pp->lexer.at - directive.text);
    VECTOR_PUSH(pp->arena, &pp->unit->directives, directive);
}

static void report_missing_extension(Preprocessor *pp, const Token *name, bool is_required) {
    const char *text = name_text(pp->names, name->name);
    const ExtensionInfo *info = &EXTENSIONS[word_of(pp->names, name->name)->extension];
    // Shaders that serve both profiles require what ES needs and the desktop has anyway.
    if (is_required && !(info->since[true] && !info->since[false] && pp->language.version >= 400))
        PP_ERROR(pp, name, CODE_EXTENSION, "extension not supported: %s", text);
    else
        PP_WARNING(pp, name, CODE_EXTENSION, "extension not supported: %s", text);

    bool is_es = pp->language.is_es;
    if (info->since[is_es]) {
        report_help(pp->diagnostics, "it needs '#version %u%s'", info->since[is_es],
                    is_es ? " es" : "");
    } else if (info->name[0]) {
        report_help(pp->diagnostics, "it is for %s only", is_es ? "desktop GLSL" : "GLSL ES");
    } else {
        Suggestion suggestion = suggestion_for(text);
        suggestion.distance = min_u32(suggestion.distance, 5);
        for (uint32_t i = 1; i < EXTENSION_COUNT; i++)
            suggestion_consider(&suggestion, EXTENSIONS[i].name);
        suggestion_report(&suggestion, pp->diagnostics);
    }
}

// '#extension' NAME ':' ('require' | 'enable' | 'warn' | 'disable')
static void run_extension(Preprocessor *pp, const Token *directive) {
    Token name = lex(&pp->lexer);
    Token colon = name.kind == TOKEN_NAME ? lex(&pp->lexer) : name;
    Token word = colon.kind == TOKEN_COLON ? lex(&pp->lexer) : colon;
    bool is_required = is_spelt(pp, &word, "require");
    Behavior behavior = is_spelt(pp, &word, "warn") ? BEHAVIOR_WARN : BEHAVIOR_DISABLE;
    if (is_required || is_spelt(pp, &word, "enable"))
        behavior = BEHAVIOR_ENABLE;
    if (name.kind != TOKEN_NAME || colon.kind != TOKEN_COLON ||
        (behavior == BEHAVIOR_DISABLE && !is_spelt(pp, &word, "disable"))) {
        PP_ERROR(pp, &word, CODE_DIRECTIVE,
                 "expected '#extension NAME : require', or 'enable', 'warn' or 'disable'");
        return;
    }
    Token next = lex(&pp->lexer);
    expect_line_end(pp, &next, "extension");

    Extension extension = word_of(pp->names, name.name)->extension;
    if (is_spelt(pp, &name, "all")) {
        if (behavior == BEHAVIOR_ENABLE) {
            PP_ERROR(pp, &word, CODE_EXTENSION, "'all' can only be set to 'warn' or 'disable'");
            return;
        }
    } else if (!has_extension_available(&pp->language, extension)) {
        report_missing_extension(pp, &name, is_required);
        return;
    }
    set_behavior(&pp->language, extension, behavior);
    while (behavior != BEHAVIOR_ENABLE && pp->extended_keywords.count)
        name_entry(pp->names, pp->extended_keywords.items[--pp->extended_keywords.count])->token =
            0;
    keep_directive(pp, (Directive){.extension = (uint16_t)extension, .behavior = (uint8_t)behavior},
                   directive);
}

// Reads '(' NAME ')' and returns the name, or else the token that is out of place.
static Token read_pragma_argument(Preprocessor *pp) {
    Token token = lex(&pp->lexer);
    if (token.kind != TOKEN_OPEN_PAREN)
        return (Token){.kind = TOKEN_INVALID, .position = token.position};
    token = lex(&pp->lexer);
    if (lex(&pp->lexer).kind != TOKEN_CLOSE_PAREN)
        token.kind = TOKEN_INVALID;
    return token;
}

static void run_stage_pragma(Preprocessor *pp) {
    Token name = read_pragma_argument(pp);
    const NameEntry *entry = name_entry(pp->names, name.kind == TOKEN_NAME ? name.name : 0);
    Stage stage = stage_from_name(entry->text, entry->length);
    if (stage == STAGE_UNKNOWN)
        PP_ERROR(pp, &name, CODE_STAGE, "expected a stage, as in '#pragma shader_stage(fragment)'");
    else if (pp->unit->stage != STAGE_UNKNOWN && pp->unit->stage != stage)
        PP_ERROR(pp, &name, CODE_STAGE, "an earlier '#pragma shader_stage' names another stage");
    else
        pp->unit->stage = stage;
}

// Pragmas that swizzle doesn't know are ignored, as the specification demands.
static void run_pragma(Preprocessor *pp, const Token *directive) {
    Directive kept = {.kind = DIRECTIVE_PRAGMA};
    Token name = lex(&pp->lexer);
    if (is_spelt(pp, &name, "once")) {
        Name file = intern_string(pp->names, VECTOR_LAST(&pp->files).name);
        map_claim(pp->arena, &pp->once_only, file, 1);
        return;
    }
    if (is_spelt(pp, &name, "shader_stage")) {
        run_stage_pragma(pp);
    } else if (is_spelt(pp, &name, "use_vulkan_memory_model")) {
        pp->unit->module->has_scoped_memory_model = true;
    } else if (is_spelt(pp, &name, "shader_64bit_indexing")) {
        kept.kind = DIRECTIVE_WIDE_INDEXING;
    } else if (is_spelt(pp, &name, "promote_uint32_indices")) {
        kept.kind = DIRECTIVE_PROMOTE_INDICES;
    } else if (is_spelt(pp, &name, "optimize") || is_spelt(pp, &name, "debug")) {
        Token argument = read_pragma_argument(pp);
        if (is_spelt(pp, &argument, "on") || is_spelt(pp, &argument, "off"))
            kept.kind = DIRECTIVE_TUNING;
    } else if (is_spelt(pp, &name, "STDGL")) {
        Token second = lex(&pp->lexer);
        Token argument = read_pragma_argument(pp);
        if (is_spelt(pp, &second, "invariant") && is_spelt(pp, &argument, "all"))
            kept.kind = DIRECTIVE_INVARIANT_ALL;
    }
    lexer_skip_line(&pp->lexer);
    keep_directive(pp, kept, directive);
}

static void run_error(Preprocessor *pp, const Token *directive) {
    const char *start = pp->lexer.at;
    lexer_skip_line(&pp->lexer);
    PP_ERROR(pp, directive, CODE_ERROR_DIRECTIVE, "#error%.*s", (int)(pp->lexer.at - start), start);
}

// '#line' expression [expression | STRING]
static void run_line(Preprocessor *pp) {
    OpenFile *file = &VECTOR_LAST(&pp->files);
    Token next = read_expanded_token(pp);
    int32_t line;
    int32_t number = (int32_t)file->number;
    bool is_sound = evaluate_directive_expression(pp, &next, &line);
    if (next.kind == TOKEN_STRING) {
        file->shown_name = name_text(pp->names, next.name);
        next = read_expanded_token(pp);
    } else if (is_sound && next.kind != TOKEN_NEWLINE) {
        is_sound = evaluate_directive_expression(pp, &next, &number);
    }
    if (is_sound)
        expect_line_end(pp, &next, "line");
    while (next.kind != TOKEN_NEWLINE)
        next = read_token(pp);
    if (!is_sound || pp->lexer.at == pp->lexer.end)
        return;

    // Before 3.30, the number is that of the directive's own line.
    bool is_old = !pp->language.is_es && pp->language.version < 330;
    file->line = (uint32_t)line + is_old;
    file->number = (uint32_t)number;
    file->counted_to = pp->lexer.at + (pp->lexer.at[0] == '\r' && pp->lexer.at[1] == '\n' ? 2 : 1);
    LineMark mark = {lexer_position(&pp->lexer, file->counted_to), file->line, file->shown_name};
    VECTOR_PUSH(pp->arena, &pp->unit->module->sources.marks, mark);
}

// Reads "name" or <name>, in which nothing is an escape or a comment.
static Token read_include_name(Preprocessor *pp, IncludeRequest *request) {
    Lexer *lexer = &pp->lexer;
    lexer_skip_space(lexer);
    const char *start = lexer->at;
    Token token = {.position = lexer_position(lexer, start), .length = 1};
    request->is_angled = *start == '<';
    char closer = request->is_angled ? '>' : '"';
    const char *end = request->is_angled || *start == '"' ? start + 1 : start;
    while (end > start && *end && *end != closer && *end != '\n' && *end != '\r')
        end++;
    if (end <= start + 1 || *end != closer)
        PP_FATAL(pp, &token, CODE_INCLUDE, "expected a file's name in quotes or angle brackets");
    request->requested = arena_string(pp->arena, start + 1, (size_t)(end - start - 1));
    token.length = (uint16_t)min_u32((uint32_t)(end + 1 - start), UINT16_MAX);
    lexer->at = end + 1;
    return token;
}

static _Noreturn void report_deep_include(Preprocessor *pp, const Token *token, const char *name) {
    bool is_cycle = false;
    for (uint32_t i = 0; i < pp->files.count; i++)
        is_cycle |= strcmp(pp->files.items[i].name, name) == 0;
    PP_ERROR(pp, token, CODE_INCLUDE, "includes nest more than %u deep",
             pp->diagnostics->limits.include_depth);
    if (is_cycle)
        report_help(pp->diagnostics, "'%s' includes itself; guard it with '#pragma once'", name);
    abandon(pp->diagnostics);
}

static void run_include(Preprocessor *pp) {
    const GlslOptions *options = &pp->unit->options;
    IncludeRequest request = {.includer = VECTOR_LAST(&pp->files).name, .depth = pp->files.count};
    Token token = read_include_name(pp, &request);
    Token next = lex(&pp->lexer);
    expect_line_end(pp, &next, "include");
    lexer_skip_line(&pp->lexer);

    if (!options->include)
        request.error = "no include callback was given";
    if (!options->include || !options->include(options->include_user, &request))
        PP_FATAL(pp, &token, CODE_INCLUDE, "cannot include '%s': %s", request.requested,
                 request.error ? request.error : "no such file");
    if (pp->once_only.entries.count &&
        map_get(&pp->once_only, intern_string(pp->names, request.answer.name)))
        return;
    if (request.depth > pp->diagnostics->limits.include_depth)
        report_deep_include(pp, &token, request.answer.name);
    if (pp->unit->module->sources.files.count > MAX_INCLUDES)
        PP_FATAL(pp, &token, CODE_LIMIT, "the shader includes more than %d files", MAX_INCLUDES);
    HeaderCache *cache = options->header_cache;
    uint32_t header = cache ? find_header(cache, &request.answer) : 0;
    open_source(pp, request.answer, &token);
    pp->lexer.cache = cache;
    pp->lexer.header = header;
}

static void report_unknown_directive(Preprocessor *pp, const Token *name) {
    PP_ERROR(pp, name, CODE_DIRECTIVE, "%s is not a directive", describe_token(pp->names, name));
    Suggestion suggestion = suggestion_for(token_text(pp->names, name));
    for (uint32_t i = 1; i < WORD_COUNT; i++) {
        if (WORDS[i].special >= SPECIAL_DEFINE && WORDS[i].special <= SPECIAL_INCLUDE)
            suggestion_consider(&suggestion, WORD_SPELLINGS + WORDS[i].text);
    }
    suggestion_report(&suggestion, pp->diagnostics);
}

// The lines that were meant to belong to the macro will get puzzling errors.
static void warn_of_broken_continuation(Preprocessor *pp, const Token *directive) {
    const Token *last = pp->bodies.count ? &VECTOR_LAST(&pp->bodies) : directive;
    if (last->kind != TOKEN_INVALID || last->position < directive->position ||
        last->position > lexer_position(&pp->lexer, pp->lexer.at) ||
        *name_text(pp->names, last->name) != '\\')
        return;
    PP_WARNING(pp, last, CODE_CHARACTER, "this '\\' does not end its line, so the macro ends here");
    report_help(pp->diagnostics, "to continue the line, delete the spaces or the comment after it");
}

void run_directive(Preprocessor *pp) {
    Token name = lex(&pp->lexer);
    switch (special_of(pp, &name)) {
    case SPECIAL_DEFINE:
        define_macro(pp);
        warn_of_broken_continuation(pp, &name);
        break;
    case SPECIAL_UNDEF:
        undefine_macro(pp);
        break;
    case SPECIAL_IF:
    case SPECIAL_IFDEF:
    case SPECIAL_IFNDEF:
    case SPECIAL_ELIF:
    case SPECIAL_ELSE:
    case SPECIAL_ENDIF:
        run_conditional(pp, &name);
        break;
    case SPECIAL_ERROR:
        run_error(pp, &name);
        break;
    case SPECIAL_PRAGMA:
        run_pragma(pp, &name);
        break;
    case SPECIAL_EXTENSION:
        run_extension(pp, &name);
        break;
    case SPECIAL_VERSION:
        PP_ERROR(pp, &name, CODE_VERSION, "'#version' must come first, and only once");
        break;
    case SPECIAL_LINE:
        run_line(pp);
        break;
    case SPECIAL_INCLUDE:
        run_include(pp); // which has moved on to another file
        return;
    default:
        if (name.kind != TOKEN_NEWLINE)
            report_unknown_directive(pp, &name);
        break;
    }
    lexer_skip_line(&pp->lexer);
}
