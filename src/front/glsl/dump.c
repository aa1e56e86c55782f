// Walks over tokens and syntax trees: to print them, and to find what a node covers.

#include "front/glsl/unit.h"

typedef enum Holding {
    HOLDS_NOTHING,
    HOLDS_CHILD,
    HOLDS_LIST
} Holding;

static const struct {
    char name[12];
    uint8_t holds[2];
} NODES[NODE_KIND_COUNT] = {
#define NODE(identifier, a, b) {#identifier, {HOLDS_##a, HOLDS_##b}},
#include "front/glsl/tables/nodes.def"
#undef NODE
};

// The children that a node has in `a` (side 0) or in `b` (side 1). Some may be 0.
static NodeList children_of(const Ast *ast, const Node *node, uint32_t side) {
    const uint32_t *field = side ? &node->b : &node->a;
    Holding holding = NODES[node->kind].holds[side];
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

static int nesting_change(const Token *token) {
    bool is_bracket = token->kind >= TOKEN_OPEN_PAREN && token->kind <= TOKEN_CLOSE_BRACE;
    return !is_bracket ? 0 : (token->kind - TOKEN_OPEN_PAREN) % 2 ? -1 : 1;
}

Span node_span(const GlslUnit *unit, NodeId node) {
    enum {
        MOST_TOKENS = 200
    };
    const Token *tokens = unit->tokens.items;
    uint32_t first = outermost_token(&unit->ast, node, false);
    uint32_t last = outermost_token(&unit->ast, node, true);
    Span own = token_span(unit, unit->ast.nodes.items[node].token);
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

static void print_token(Text *out, const Names *names, const Token *token) {
    const char *quote = token->kind == TOKEN_STRING ? "\"" : "";
    text_append(out, quote);
    text_append(out, token_text(names, token));
    text_append(out, quote);
}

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

void glsl_print_tokens(Text *out, const GlslUnit *unit) {
    static const char kinds[][24] = {
#define TOKEN(identifier, text, precedence) #identifier,
#include "front/glsl/tables/tokens.def"
#undef TOKEN
    };
    Locator locator = locator_create(out->arena, &unit->module->sources);
    for (const Token *token = unit->tokens.items; token->kind != TOKEN_END; token++) {
        Location location = locate(&locator, token->position);
        text_format(out, "%s:%u:%u %s ", location.name, location.line, location.column,
                    kinds[token->kind]);
        print_token(out, &unit->module->names, token);
        text_append(out, "\n");
    }
}

typedef struct PendingNode {
    NodeId id;
    uint32_t depth;
} PendingNode;

// A long sum is as deep as it is long, so this keeps its own stack, and stops indenting.
void glsl_print_ast(Text *out, const GlslUnit *unit) {
    enum {
        DEEPEST_TREE_INDENT = 40
    };
    const Ast *ast = &unit->ast;
    VECTOR(PendingNode) pending = {0};
    NodeList roots = ast_list(ast, ast->declarations);
    for (uint32_t i = roots.count; i-- > 0;)
        VECTOR_PUSH(out->arena, &pending, (PendingNode){roots.items[i], 0});

    while (pending.count) {
        PendingNode next = pending.items[--pending.count];
        const Node *node = &ast->nodes.items[next.id];
        text_append_repeated(out, ' ', (size_t)2 * min_u32(next.depth, DEEPEST_TREE_INDENT));
        text_append(out, NODES[node->kind].name);
        if (next.id) {
            text_append(out, " ");
            print_token(out, &unit->module->names, &unit->tokens.items[node->token]);
        }
        text_append(out, "\n");
        for (uint32_t side = 2; side-- > 0;) {
            NodeList children = children_of(ast, node, side);
            for (uint32_t i = children.count; i-- > 0;)
                VECTOR_PUSH(out->arena, &pending, (PendingNode){children.items[i], next.depth + 1});
        }
    }
}
