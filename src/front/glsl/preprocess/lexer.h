// Cuts text into preprocessing tokens.
#ifndef SWZ_FRONT_GLSL_PREPROCESS_LEXER_H
#define SWZ_FRONT_GLSL_PREPROCESS_LEXER_H

#include "base/scan.h"
#include "front/glsl/token.h"

typedef struct Lexer {
    const char *at;
    const char *text; // terminated and padded as base/scan.h requires
    const char *end;
    Position start; // of `text`
    Names *names;
    uint8_t flags;                 // for the next token
    bool in_directive;             // then the end of a line is a token, which is never passed
    Position unterminated_comment; // or 0
} Lexer;

enum {
    MAX_TOKEN_LENGTH = 1024
};

static inline Position lexer_position(const Lexer *lexer, const char *at) {
    return lexer->start + (uint32_t)(at - lexer->text);
}

// Reads any token. A malformed one is TOKEN_INVALID, spelt as its first few bytes.
Token lex_any(Lexer *lexer);

// For each byte that is a token whatever follows it, its kind.
extern const uint8_t LONE_TOKENS[256];

// The same as lex_any, with short cuts for the commonest tokens.
static ALWAYS_INLINE Token lex(Lexer *lexer) {
    const char *at = lexer->at;
    uint8_t flags = lexer->flags;
    if (*at == ' ') {
        at++;
        flags |= AFTER_SPACE;
    }
    Token token = {LONE_TOKENS[(unsigned char)*at], flags, 1, lexer_position(lexer, at), 0};
    if (!token.kind) {
        if (!is_letter(*at))
            return lex_any(lexer);
        const char *end = scan_name(at);
        if (UNLIKELY(*end == '\\' || end - at > MAX_TOKEN_LENGTH))
            return lex_any(lexer);
        token.kind = TOKEN_NAME;
        token.length = (uint16_t)(end - at);
        token.name = intern_padded(lexer->names, at, token.length);
    }
    lexer->at = at + token.length;
    lexer->flags = 0;
    return token;
}

// Moves to the next token, past blanks and comments, and outside a directive past line ends too.
void lexer_skip_space(Lexer *lexer);
// Moves to the end of the line, which continuations and comments may carry over several.
void lexer_skip_line(Lexer *lexer);
// Moves past the next '#' that starts a line, without making tokens. False at the end of the text.
bool lexer_skip_to_directive(Lexer *lexer);

#endif
