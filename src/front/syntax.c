// Walks over tokens and syntax trees: to print them, and to find what a node covers.

#include "front/syntax.h"

#include "base/string_list.h"

const TokenInfo TOKENS[TOKEN_KIND_COUNT] = {
#define TOKEN(identifier, text, precedence) {text, precedence},
#include "front/tokens.def"
#undef TOKEN
};

TokenKind token_of_byte(char byte) {
    for (TokenKind kind = TOKEN_OPEN_PAREN; kind < TOKEN_KIND_COUNT; kind++) {
        if (TOKENS[kind].text[0] == byte && !TOKENS[kind].text[1])
            return kind;
    }
    return TOKEN_INVALID;
}

const char *describe_token(const Names *names, const Token *token) {
    if (token->kind == TOKEN_END || token->kind == TOKEN_NEWLINE || token->kind == TOKEN_STRING)
        return TOKENS[token->kind].text;
    return format_string(names->arena, "'%s'", token_text(names, token));
}

// The children that a node has in `a` (side 0) or in `b` (side 1). Some may be 0.
static NodeList children_of(const Ast *ast, const Node *node, uint32_t side) {
    const uint32_t *field = side ? &node->b : &node->a;
    Holding holding = ast->kinds[node->kind].holds[side];
    if (holding == HOLDS_LIST)
        return ast_list(ast, *field);
    return (NodeList){field, holding == HOLDS_CHILD && *field};
}

// The first or last token of a node and its descendants.
static uint32_t outermost_token(const Ast *ast, NodeId id, bool wants_last) {
    uint32_t token = ast->nodes.items[id].token;
    while (id) {
        const Node *node = &ast->nodes.items[id];
        token = wants_last ? max_u32(token, node->token) : min_u32(token, node->token);
        NodeList children = children_of(ast, node, wants_last);
        if (children.count == 0)
            children = children_of(ast, node, !wants_last);
        id = children.count ? children.items[wants_last ? children.count - 1 : 0] : 0;
    }
    return token;
}

int nesting_change(const Token *token) {
    bool is_bracket = token->kind >= TOKEN_OPEN_PAREN && token->kind <= TOKEN_CLOSE_TEMPLATE;
    return !is_bracket ? 0 : (token->kind - TOKEN_OPEN_PAREN) % 2 ? -1 : 1;
}

Span span_of_node(const TokenVector *all, const Ast *ast, NodeId node) {
    enum {
        MOST_TOKENS = 200
    };
    const Token *tokens = all->items;
    uint32_t first = outermost_token(ast, node, false);
    uint32_t last = outermost_token(ast, node, true);
    Span own = span_of_token(all, ast->nodes.items[node].token);
    if (last - first > MOST_TOKENS)
        return own;

    // The tree keeps no closing brackets and no parentheses, so take in those that balance it.
    int depth = 0;
    for (uint32_t i = first; i <= last; i++) {
        depth += nesting_change(&tokens[i]);
        if (depth < 0 && first > 0) {
            first--;
            depth++;
        }
    }
    while (depth > 0 && tokens[last + 1].kind != TOKEN_END && nesting_change(&tokens[last + 1]))
        depth += nesting_change(&tokens[++last]);

    Position end = tokens[last].position + tokens[last].length;
    if (tokens[first].position > own.position || end < own.position + own.length)
        return own;
    return (Span){tokens[first].position, end - tokens[first].position, own.order};
}

void print_token(Text *out, const Names *names, const Token *token) {
    const char *quote = token->kind == TOKEN_STRING ? "\"" : "";
    text_append(out, quote);
    text_append(out, token_text(names, token));
    text_append(out, quote);
}

void print_tokens(Text *out, const Module *module, const TokenVector *tokens) {
    static const char kinds[] =
#define TOKEN(identifier, text, precedence) #identifier "\0"
#include "front/tokens.def"
#undef TOKEN
        ;
    Locator locator = locator_create(out->arena, &module->sources);
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        Location location = locate(&locator, token->position);
        text_format(out, "%s:%u:%u %s ", location.name, location.line, location.column,
                    nth_string(kinds, token->kind));
        print_token(out, &module->names, token);
        text_append(out, "\n");
    }
}

typedef struct PendingNode {
    NodeId id;
    uint32_t depth;
} PendingNode;

// A long sum is as deep as it is long, so this keeps its own stack, and stops indenting.
void print_ast(Text *out, const Names *names, const TokenVector *tokens, const Ast *ast) {
    enum {
        DEEPEST_TREE_INDENT = 40
    };
    VECTOR(PendingNode) pending = {0};
    NodeList roots = ast_list(ast, ast->declarations);
    for (uint32_t i = roots.count; i-- > 0;)
        VECTOR_PUSH(out->arena, &pending, (PendingNode){roots.items[i], 0});

    while (pending.count) {
        PendingNode next = pending.items[--pending.count];
        const Node *node = &ast->nodes.items[next.id];
        text_append_repeated(out, ' ', (size_t)2 * min_u32(next.depth, DEEPEST_TREE_INDENT));
        text_append(out, node->kind > NODE_ERROR ? ast->kinds[node->kind].name
                         : next.id               ? "ERROR"
                                                 : "NONE");
        if (next.id) {
            text_append(out, " ");
            print_token(out, names, &tokens->items[node->token]);
        }
        text_append(out, "\n");
        for (uint32_t side = 2; side-- > 0;) {
            NodeList children = children_of(ast, node, side);
            for (uint32_t i = children.count; i-- > 0;)
                VECTOR_PUSH(out->arena, &pending, (PendingNode){children.items[i], next.depth + 1});
        }
    }
}
