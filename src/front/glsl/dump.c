// Prints preprocessed GLSL.

#include "front/glsl/unit.h"

// Whether a token would run into the one before it. Tokens that touch in the source do not.
static bool needs_space(const Token *before, const Token *token) {
    if (token->flags & AFTER_SPACE)
        return true;
    bool is_separator = nesting_change(before) || nesting_change(token) ||
                        token->kind == TOKEN_COMMA || token->kind == TOKEN_SEMICOLON;
    return !is_separator && before->position + before->length != token->position;
}

void glsl_print_preprocessed(Text *out, const GlslUnit *unit) {
    text_format(out, "#version %u%s", unit->language.version, unit->language.is_es ? " es" : "");
    const Directive *directives = unit->directives.items;
    uint32_t next = 0;
    for (uint32_t i = 0; i < unit->tokens.count; i++) {
        const Token *token = &unit->tokens.items[i];
        bool starts_line = i == 0 || token->flags & STARTS_LINE || token->kind == TOKEN_END;
        for (; next < unit->directives.count && directives[next].token == i; next++) {
            text_append(out, "\n#");
            text_append_bytes(out, directives[next].text, directives[next].length);
            starts_line = true;
        }
        if (starts_line || needs_space(token - 1, token))
            text_append(out, starts_line ? "\n" : " ");
        if (token->kind != TOKEN_END)
            print_token(out, &unit->module->names, token);
    }
}
