// A source's tokens and its syntax tree: one array of small nodes, with children by index.
// Each language lists its own kinds of node.
#ifndef SWZ_FRONT_SYNTAX_H
#define SWZ_FRONT_SYNTAX_H

#include "base/text.h"
#include "front/token.h"
#include "ir/ir.h"

// The kinds of node that every language has. Its own follow.
enum {
    NODE_NONE,
    NODE_ERROR, // what the parser skipped
};

// 0 is no node. A node comes after its children.
typedef uint32_t NodeId;

typedef struct Node {
    uint32_t kind;
    uint32_t token;
    uint32_t a;
    uint32_t b;
} Node;

static_assert(sizeof(Node) == 16, "four nodes fit a cache line");

typedef enum Holding {
    HOLDS_NOTHING,
    HOLDS_CHILD,
    HOLDS_LIST
} Holding;

typedef struct NodeInfo {
    char name[14];
    uint8_t holds[2]; // in `a` and in `b`
} NodeInfo;

typedef struct TokenRange {
    uint32_t first;
    uint32_t end;
} TokenRange;

typedef struct Ast {
    const NodeInfo *kinds;
    VECTOR(Node) nodes;
    U32Vector lists;            // each is a count and then its nodes; list 0 is empty
    uint32_t declarations;      // the list of all at file scope
    VECTOR(TokenRange) skipped; // for each faulty statement
    Map skipped_numbers;        // from its NODE_ERROR to one more than its index there
} Ast;

// The tokens that a NODE_ERROR stands for, if it is a whole statement.
static inline TokenRange skipped_tokens(const Ast *ast, NodeId error) {
    uint32_t number = map_get(&ast->skipped_numbers, error);
    return number ? ast->skipped.items[number - 1] : (TokenRange){0};
}

typedef struct NodeList {
    const NodeId *items;
    uint32_t count;
} NodeList;

static inline NodeList ast_list(const Ast *ast, uint32_t list) {
    return (NodeList){ast->lists.items + list + 1, ast->lists.items[list]};
}

static inline Span span_of_token(const TokenVector *tokens, uint32_t index) {
    const Token *token = &tokens->items[index];
    return (Span){token->position, token->length, index};
}

// All that a node covers, as far as that is one stretch of the source.
Span span_of_node(const TokenVector *all, const Ast *ast, NodeId node);

// 1 for an opening bracket of any kind, -1 for a closing one, and else 0.
int nesting_change(const Token *token);

void print_token(Text *out, const Names *names, const Token *token);
void print_tokens(Text *out, const Module *module, const TokenVector *tokens);
void print_ast(Text *out, const Names *names, const TokenVector *tokens, const Ast *ast);

#endif
