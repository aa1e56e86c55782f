// Cuts text into preprocessing tokens.
#ifndef SWZ_FRONT_GLSL_PREPROCESS_LEXER_H
#define SWZ_FRONT_GLSL_PREPROCESS_LEXER_H

#include "base/scan.h"
#include "front/header_cache.h"

typedef struct Lexer {
    const char *at;
    const char *text; // terminated and padded as base/scan.h requires
    const char *end;
    Position start; // of `text`
    Names *names;
    uint8_t flags;                 // for the next token
    bool in_directive;             // then the end of a line is a token, which is never passed
    Position unterminated_comment; // or 0

    // For a text that the context remembers.
    HeaderCache *cache;
    uint32_t header;       // which of the cache's it is, or 0
    const Token *recalled; // what reading on from `at` would give
    uint32_t recalled_count;
} Lexer;

enum {
    MAX_TOKEN_LENGTH = 1024
};

static inline Position lexer_position(const Lexer *lexer, const char *at) {
    return lexer->start + (uint32_t)(at - lexer->text);
}

// recall.c

// Returns a number for the text, or 0 if it is not remembered. From the second call that includes
// it, it is. Then `text` is replaced by the cache's copy, which lasts until the next call begins.
uint32_t find_header(HeaderCache *cache, SourceText *text);
// In a text that the context remembers, readies the tokens from here to the end of the directive,
// or outside one to the next '#'. They are then read without looking at the text.
void recall_tokens(Lexer *lexer);
// Moves to where skipping a branch from here has led before, and returns whether it has.
bool recall_branch_end(Lexer *lexer);
void remember_branch_end(const Lexer *lexer, const char *start, const char *end);

// Interns one of the cache's names among the unit's.
Name adopt_recalled_name(Lexer *lexer, Name cached);

// lexer.c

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
