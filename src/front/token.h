// The tokens of the languages that look like C.
#ifndef SWZ_FRONT_TOKEN_H
#define SWZ_FRONT_TOKEN_H

#include "base/diagnostics.h"
#include "base/names.h"

typedef enum TokenKind {
#define TOKEN(identifier, text, precedence) TOKEN_##identifier,
#include "front/tokens.def"
#undef TOKEN
    TOKEN_KIND_COUNT
} TokenKind;

// Bits of Token.flags.
enum {
    AFTER_SPACE = BIT(0),
    STARTS_LINE = BIT(1),
    NEVER_EXPANDS = BIT(2), // a macro's name, met within its own expansion
};

typedef struct Token {
    uint8_t kind;
    uint8_t flags;
    uint16_t length;   // of what it covers in the source
    Position position; // for a token from a macro's body, that of the macro's use
    Name name;         // its spelling, unless its kind tells. A string's lacks the quotes
} Token;

typedef VECTOR(Token) TokenVector;

// Builds a token in whole words. Written a field at a time, it would stall the processor when it is
// next copied, which it always is.
static ALWAYS_INLINE Token make_token(TokenKind kind, uint32_t flags, uint32_t length,
                                      Position position, Name name) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    static_assert(offsetof(Token, name) == sizeof(uint64_t), "the rest fills one word");
    uint64_t head = kind | flags << 8 | length << 16 | (uint64_t)position << 32;
    Token token;
    memcpy(&token, &head, sizeof head);
    token.name = name;
    return token;
#else
    return (Token){(uint8_t)kind, (uint8_t)flags, (uint16_t)length, position, name};
#endif
}

typedef struct TokenInfo {
    char text[23];
    uint8_t precedence; // higher binds tighter; 0 if it is no binary operator
} TokenInfo;

extern const TokenInfo TOKENS[TOKEN_KIND_COUNT];

static inline bool is_word(TokenKind kind) {
    return kind >= TOKEN_NAME && kind < TOKEN_OPEN_PAREN;
}

// The operator that an assignment such as '+=' applies.
static inline TokenKind assigning_operator(TokenKind kind) {
    return (TokenKind)(kind - TOKEN_BAR_ASSIGN + TOKEN_BAR);
}

static inline const char *token_text(const Names *names, const Token *token) {
    bool is_spelt = token->name || token->kind == TOKEN_STRING;
    return is_spelt ? name_text(names, token->name) : TOKENS[token->kind].text;
}

// The punctuation that is this one byte, or TOKEN_INVALID.
TokenKind token_of_byte(char byte);

// The token as a message names it: in quotes, unless it is the end of something.
const char *describe_token(const Names *names, const Token *token);

#endif
