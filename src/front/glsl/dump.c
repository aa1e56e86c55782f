// Prints preprocessed GLSL.

#include "base/scan.h"
#include "front/glsl/unit.h"

// Whether two tokens would be read as others if they touched, which those from macros may.
static bool would_join(const Names *names, const Token *before, const Token *token) {
    const char *text = token_text(names, before);
    if (!*text || before->kind == TOKEN_STRING || token->kind == TOKEN_STRING)
        return false;
    char last = text[strlen(text) - 1];
    char first = *token_text(names, token);
    if (is_name_byte(first))
        return is_name_byte(last) || before->kind == TOKEN_NUMBER ||
               (last == '.' && is_digit(first));
    if (first == '.')
        return before->kind == TOKEN_NUMBER || (is_name_byte(last) && token->kind == TOKEN_NUMBER);
    return (first == last && strchr("+-<>&|^/", last)) || (last == '/' && first == '*') ||
           (first == '=' && strchr("+-*/%<>=!&|^", last));
}

static bool needs_space(const Names *names, const Token *before, const Token *token) {
    if (token->flags & AFTER_SPACE || would_join(names, before, token))
        return true;
    bool is_separator = nesting_change(before) || nesting_change(token) ||
                        token->kind == TOKEN_COMMA || token->kind == TOKEN_SEMICOLON;
    return !is_separator && before->position + before->length != token->position;
}

// Which line of which file a reader of the text so far would take itself to be in.
typedef struct LineKeeper {
    Locator locator;
    const char *name;
    uint32_t line;
    uint32_t lag;      // before GLSL 3.30, '#line' numbers its own line
    bool names_a_file; // which takes an extension
} LineKeeper;

static void print_line_directive(Text *out, LineKeeper *keeper, const char *name, uint32_t line) {
    text_format(out, "\n#line %d", (int32_t)(line - keeper->lag));
    if (name) {
        text_append(out, " \"");
        for (const char *at = name; *at; at++)
            text_append_bytes(out, *at == '\\' ? "/" : strchr("\"\r\n", *at) ? "?" : at, 1);
        text_append(out, "\"");
        keeper->names_a_file = true;
    }
    text_append(out, "\n");
}

// Starts the line of what is at `position`, with its indentation. `keeper` may be NULL.
static void start_output_line(Text *out, LineKeeper *keeper, Position position) {
    enum {
        MOST_BLANK_LINES = 8
    };
    if (!keeper || !position) {
        text_append(out, "\n");
        return;
    }
    Location place = locate(&keeper->locator, position);
    bool is_same_file = strcmp(place.name, keeper->name) == 0;
    if (is_same_file && place.line - keeper->line - 1 <= MOST_BLANK_LINES)
        text_append_repeated(out, '\n', place.line - keeper->line);
    else
        print_line_directive(out, keeper, is_same_file ? NULL : place.name, place.line);
    text_append_bytes(out, place.line_text, strspn(place.line_text, " \t"));
    keeper->name = place.name;
    keeper->line = place.line;
}

static void print_version(Text *out, const Language *language) {
    text_format(out, "#version %u%s", language->version,
                language->is_es && language->version >= 300 ? " es"
                : language->is_compatibility                ? " compatibility"
                                                            : "");
}

static void print_after_version(Text *out, const GlslUnit *unit, LineKeeper *keeper) {
    const Directive *directives = unit->directives.items;
    uint32_t next = 0;
    for (uint32_t i = 0; i < unit->tokens.count; i++) {
        const Token *token = &unit->tokens.items[i];
        bool starts_line = i == 0 || token->flags & STARTS_LINE || token->kind == TOKEN_END;
        for (; next < unit->directives.count && directives[next].token == i; next++) {
            const Directive *directive = &directives[next];
            start_output_line(out, keeper, directive->position);
            text_append(out, "#");
            text_append_bytes(out, directive->text, directive->length);
            if (keeper)
                keeper->line +=
                    count_line_ends(directive->text, directive->text + directive->length);
            starts_line = true;
        }
        if (starts_line)
            start_output_line(out, keeper, token->kind == TOKEN_END ? 0 : token->position);
        else if (needs_space(&unit->module->names, token - 1, token))
            text_append(out, " ");
        if (token->kind != TOKEN_END)
            print_token(out, &unit->module->names, token);
    }
}

void glsl_print_preprocessed(Text *out, const GlslUnit *unit) {
    print_version(out, &unit->language);
    print_after_version(out, unit, NULL);
}

void glsl_print_with_lines(Text *out, const GlslUnit *unit) {
    const Module *module = unit->module;
    const char *name = module->sources.files.items[0].name;
    LineKeeper keeper = {.locator = locator_create(out->arena, &module->sources),
                         .name = name,
                         .line = 1,
                         .lag = !unit->language.is_es && unit->language.version < 330};
    Text body = text_create(out->arena);
    print_after_version(&body, unit, &keeper);
    print_version(out, &unit->language);
    if (keeper.names_a_file) {
        text_append(out, "\n#extension GL_GOOGLE_cpp_style_line_directive : enable");
        print_line_directive(out, &keeper, name, 2);
        out->bytes.count--; // the body starts with a line break
    }
    text_append(out, text_string(&body));
}
