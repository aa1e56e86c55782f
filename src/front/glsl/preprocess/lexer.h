// Cuts text into preprocessing tokens.
#ifndef SWZ_FRONT_GLSL_PREPROCESS_LEXER_H
#define SWZ_FRONT_GLSL_PREPROCESS_LEXER_H

#include "base/scan.h"
#include "front/token.h"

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
Token lex(Lexer *lexer);

// Appends tokens for as long as they need no preprocessing and the vector has room. A name needs
// none if its entry gives its kind of token. Returns the token after those.
Token lex_plain_run(Lexer *lexer, TokenVector *tokens);

// Moves to the next token, past blanks and comments, and outside a directive past line ends too.
void lexer_skip_space(Lexer *lexer);
// Moves to the end of the line, which continuations and comments may carry over several.
void lexer_skip_line(Lexer *lexer);
// Moves past the next '#' that starts a line, without making tokens. False at the end of the text.
bool lexer_skip_to_directive(Lexer *lexer);

#endif
