// What the parsers share: reading tokens, making nodes and lists, and recovering from errors.
//
// A parser knows syntax only. After a syntax error it sees nothing but the end of the file, so
// that every rule returns at once, until a list of statements or declarations recovers.
#ifndef SWZ_FRONT_PARSER_H
#define SWZ_FRONT_PARSER_H

#include "front/syntax.h"

typedef struct Parser {
    Arena *arena;
    Names *names;
    Diagnostics *diagnostics;
    Ast *ast;
    const void *unit; // the language's own
    // Reports that `wanted` should stand at the current token, with the language's advice.
    void (*report_wanting)(const struct Parser *parser, const char *wanted);
    bool blames_next_token;   // for a missing ';', and not the end of the line before it
    uint32_t nested_function; // a kind of node that, within braces, suggests a missing '}'; or 0

    const Token *tokens;
    uint32_t at;
    uint32_t end;       // the index of TOKEN_END
    uint32_t failed_at; // while `has_failed`
    bool has_failed;
    uint32_t depth;
    uint32_t most_depth;
    U32Vector pending; // the items of the lists that are being read
} Parser;

// Readies a parser that has its fields up to `nested_function`.
void parser_begin(Parser *parser, const TokenVector *tokens, const NodeInfo *kinds);

static inline Span parser_span(const Parser *parser, uint32_t index) {
    return (Span){parser->tokens[index].position, parser->tokens[index].length, index};
}

static inline TokenKind peek(const Parser *parser) {
    return parser->tokens[parser->at].kind;
}

static inline TokenKind peek_ahead(const Parser *parser, uint32_t distance) {
    return parser->tokens[min_u32(parser->at + distance, parser->end)].kind;
}

// Returns the index of the token that it passes, which must not be the end.
static inline uint32_t advance(Parser *parser) {
    assert(parser->at < parser->end);
    return parser->at++;
}

static inline bool take(Parser *parser, TokenKind kind) {
    if (peek(parser) != kind)
        return false;
    parser->at++;
    return true;
}

// Fails after an error that has been reported, and returns a NODE_ERROR.
COLD NodeId give_up(Parser *parser);
// Reports that something else should come next, and returns a NODE_ERROR.
COLD NodeId fail_wanting(Parser *parser, const char *wanted);
COLD void fail_wanting_token(Parser *parser, TokenKind kind);

// Returns the index of the token.
static inline uint32_t expect(Parser *parser, TokenKind kind) {
    uint32_t index = parser->at;
    if (!take(parser, kind))
        fail_wanting_token(parser, kind);
    return index;
}

COLD _Noreturn void fail_too_deep(Parser *parser);

// Counts one more level of nesting. The caller takes it off again.
static inline void nest(Parser *parser) {
    if (UNLIKELY(++parser->depth > parser->most_depth))
        fail_too_deep(parser);
}

static inline NodeId add_node(Parser *parser, uint32_t kind, uint32_t token, uint32_t a,
                              uint32_t b) {
    Ast *ast = parser->ast;
    VECTOR_PUSH(parser->arena, &ast->nodes, (Node){kind, token, a, b});
    return ast->nodes.count - 1;
}

// A list is made by noting parser->pending.count, adding the items, and ending it.
static inline void add_item(Parser *parser, NodeId item) {
    VECTOR_PUSH(parser->arena, &parser->pending, item);
}

uint32_t store_list(Parser *parser, uint32_t first);

static inline uint32_t end_list(Parser *parser, uint32_t first) {
    return parser->pending.count == first ? 0 : store_list(parser, first);
}

// A list of nodes that are all at hand.
uint32_t add_list(Parser *parser, const NodeId *items, uint32_t count);

// What faulty tokens may have declared or used gives rise to no further errors.
COLD void excuse_tokens(const Parser *parser, uint32_t first, uint32_t end);

// Where what an item declares can be named. The names in a faulty item are excused that far: in a
// block, by the checker.
typedef enum ItemReach {
    REACHES_ITS_BLOCK,
    REACHES_ANYWHERE
} ItemReach;

// Reads items up to a '}', or at file scope to the end, and recovers after each faulty one.
uint32_t parse_items(Parser *parser, NodeId (*parse_item)(Parser *), TokenKind closer,
                     ItemReach reach);

#endif
