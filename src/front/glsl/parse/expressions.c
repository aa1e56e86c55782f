// Parses expressions.

#include "front/glsl/parse/parser.h"

static inline NodeId parse_binary(Parser *parser, uint32_t loosest);
static NodeId parse_unary(Parser *parser);

// GL_EXT_gpu_shader4 spells 'uint' in two words.
COLD static bool is_unsigned_int(const Parser *parser, uint32_t token) {
    return strcmp(name_text(parser->names, parser->tokens[token].name), "unsigned") == 0 &&
           strcmp(name_text(parser->names, parser->tokens[token + 1].name), "int") == 0;
}

NO_INLINE static uint32_t parse_type_parameters(Parser *parser) {
    uint32_t first = parser->pending.count;
    nest(parser);
    do
        add_item(parser, parse_binary(parser, TOKENS[TOKEN_SHIFT_LEFT].precedence));
    while (take(parser, TOKEN_COMMA));
    expect(parser, TOKEN_GREATER);
    parser->depth--;
    return end_list(parser, first);
}

// type_keyword: 'unsigned' 'int' | TYPE ['<' shift_expression (',' shift_expression)* '>']
NodeId parse_type_keyword(Parser *parser) {
    uint32_t token = advance(parser);
    uint32_t parameters = 0;
    if (UNLIKELY(peek(parser) == TOKEN_TYPE) && is_unsigned_int(parser, token))
        advance(parser);
    else if (UNLIKELY(take(parser, TOKEN_LESS)))
        parameters = parse_type_parameters(parser);
    return add_node(parser, NODE_TYPE, token, parameters, 0);
}

// A name in brackets can only be a type if an operand follows.
static bool is_at_cast(const Parser *parser) {
    TokenKind kind = peek_ahead(parser, 1);
    if ((kind != TOKEN_TYPE && kind != TOKEN_NAME) || peek_ahead(parser, 2) != TOKEN_CLOSE_PAREN)
        return false;
    TokenKind next = peek_ahead(parser, 3);
    return kind == TOKEN_TYPE || next == TOKEN_NAME || next == TOKEN_NUMBER || next == TOKEN_TYPE ||
           next == TOKEN_OPEN_PAREN;
}

// cast: '(' (TYPE | NAME) ')' unary
NO_INLINE static NodeId parse_cast(Parser *parser) {
    nest(parser);
    uint32_t token = advance(parser);
    NodeKind kind = peek(parser) == TOKEN_TYPE ? NODE_TYPE : NODE_NAME;
    NodeId type = add_node(parser, kind, advance(parser), 0, 0);
    advance(parser);
    NodeId operand = parse_unary(parser);
    parser->depth--;
    return add_node(parser, NODE_CAST, token, type, operand);
}

// primary: NAME | NUMBER | 'true' | 'false' | STRING | type_keyword | cast | '(' expression ')'
static ALWAYS_INLINE NodeId parse_primary(Parser *parser) {
    switch (peek(parser)) {
    case TOKEN_NAME:
        return add_node(parser, NODE_NAME, advance(parser), 0, 0);
    case TOKEN_NUMBER:
        return add_node(parser, NODE_NUMBER, advance(parser), 0, 0);
    case TOKEN_TRUE:
    case TOKEN_FALSE:
        return add_node(parser, NODE_BOOL, advance(parser), 0, 0);
    case TOKEN_COLOR_STANDARD:
        return add_node(parser, NODE_COLOR_STANDARD, advance(parser), 0, 0);
    case TOKEN_STRING:
        return add_node(parser, NODE_STRING, advance(parser), 0, 0);
    case TOKEN_TYPE:
        return parse_type_keyword(parser);
    case TOKEN_SPIRV_TYPE:
    case TOKEN_SPIRV_QUALIFIER:
        return parse_intrinsic(parser);
    case TOKEN_QUALIFIER: // as in 'nonuniformEXT(index)'
        if (peek_ahead(parser, 1) == TOKEN_OPEN_PAREN)
            return add_node(parser, NODE_QUALIFIER, advance(parser), 0, 0);
        break;
    case TOKEN_OPEN_PAREN: {
        if (UNLIKELY(is_at_cast(parser)))
            return parse_cast(parser);
        nest(parser);
        advance(parser);
        NodeId inner = parse_expression(parser);
        expect(parser, TOKEN_CLOSE_PAREN);
        parser->depth--;
        return inner;
    }
    default:
        break;
    }
    return fail_wanting(parser, "an expression");
}

static bool is_at_lone_void(const Parser *parser) {
    if (peek(parser) != TOKEN_TYPE || peek_ahead(parser, 1) != TOKEN_CLOSE_PAREN)
        return false;
    const Word *word = word_of(parser->names, parser->tokens[parser->at].name);
    return KEYWORDS[word->keyword].kind == TYPE_VOID;
}

// arguments: ['void' | assignment (',' assignment)*] ')'
static uint32_t parse_arguments(Parser *parser) {
    uint32_t first = parser->pending.count;
    if (is_at_lone_void(parser)) {
        advance(parser);
    } else if (peek(parser) != TOKEN_CLOSE_PAREN) {
        do
            add_item(parser, parse_assignment(parser));
        while (take(parser, TOKEN_COMMA));
    }
    expect(parser, TOKEN_CLOSE_PAREN);
    return end_list(parser, first);
}

// postfix: primary ('[' [expression] ']' | '(' arguments | '.' NAME | '++' | '--')*
static NodeId parse_postfix(Parser *parser) {
    NodeId node = parse_primary(parser);
    for (uint32_t depth = parser->depth;;) {
        uint32_t token = parser->at;
        if (take(parser, TOKEN_DOT)) {
            nest(parser);
            node = add_node(parser, NODE_FIELD, expect(parser, TOKEN_NAME), node, 0);
        } else if (take(parser, TOKEN_OPEN_PAREN)) {
            nest(parser);
            node = add_node(parser, NODE_CALL, token, node, parse_arguments(parser));
        } else if (take(parser, TOKEN_OPEN_BRACKET)) {
            nest(parser);
            NodeId index = peek(parser) == TOKEN_CLOSE_BRACKET ? 0 : parse_expression(parser);
            expect(parser, TOKEN_CLOSE_BRACKET);
            node = add_node(parser, NODE_INDEX, token, node, index);
        } else if (take(parser, TOKEN_INCREMENT) || take(parser, TOKEN_DECREMENT)) {
            nest(parser);
            node = add_node(parser, NODE_POSTFIX, token, node, 0);
        } else {
            parser->depth = depth;
            return node;
        }
    }
}

// unary: ('+' | '-' | '!' | '~' | '++' | '--')* postfix
static NodeId parse_unary(Parser *parser) {
    TokenKind kind = peek(parser);
    if (kind != TOKEN_PLUS && kind != TOKEN_MINUS && (kind < TOKEN_BANG || kind > TOKEN_DECREMENT))
        return parse_postfix(parser);
    nest(parser);
    uint32_t token = advance(parser);
    NodeId operand = parse_unary(parser);
    parser->depth--;
    return add_node(parser, NODE_UNARY, token, operand, 0);
}

// Most operands are a name or a number with nothing attached, and take a short cut.
static ALWAYS_INLINE bool is_at_lone_operand(const Parser *parser) {
    if (peek(parser) != TOKEN_NAME && peek(parser) != TOKEN_NUMBER)
        return false;
    TokenKind next = parser->tokens[parser->at + 1].kind;
    return next != TOKEN_DOT && next != TOKEN_OPEN_PAREN && next != TOKEN_OPEN_BRACKET &&
           next != TOKEN_INCREMENT && next != TOKEN_DECREMENT;
}

static ALWAYS_INLINE NodeId parse_lone_operand(Parser *parser) {
    NodeKind kind = peek(parser) == TOKEN_NAME ? NODE_NAME : NODE_NUMBER;
    return add_node(parser, kind, advance(parser), 0, 0);
}

static NodeId parse_operators(Parser *parser, NodeId left, uint32_t loosest);

// binary: unary (OPERATOR unary)*, grouped by precedence and then to the left
static ALWAYS_INLINE NodeId parse_binary(Parser *parser, uint32_t loosest) {
    NodeId left = is_at_lone_operand(parser) ? parse_lone_operand(parser) : parse_unary(parser);
    return TOKENS[peek(parser)].precedence < loosest ? left
                                                     : parse_operators(parser, left, loosest);
}

NO_INLINE static NodeId parse_operators(Parser *parser, NodeId left, uint32_t loosest) {
    while (TOKENS[peek(parser)].precedence >= loosest) {
        uint32_t precedence = TOKENS[peek(parser)].precedence;
        // An operator shares its level of nesting with the brackets around it, unless it binds
        // tighter than one that is still open.
        uint32_t depth = parser->depth;
        if (loosest > 1)
            nest(parser);
        uint32_t token = advance(parser);
        NodeId right = parse_binary(parser, precedence + 1);
        parser->depth = depth;
        left = add_node(parser, NODE_BINARY, token, left, right);
    }
    return left;
}

// choices: '?' expression ':' assignment
NO_INLINE static NodeId parse_choices(Parser *parser, NodeId condition) {
    nest(parser);
    uint32_t token = advance(parser);
    uint32_t first = parser->pending.count;
    add_item(parser, condition);
    add_item(parser, parse_expression(parser));
    expect(parser, TOKEN_COLON);
    add_item(parser, parse_assignment(parser));
    parser->depth--;
    return add_node(parser, NODE_CONDITIONAL, token, end_list(parser, first), 0);
}

// Half of all arguments, indexes and sizes are one token.
static ALWAYS_INLINE bool is_at_whole_operand(const Parser *parser) {
    if (peek(parser) != TOKEN_NAME && peek(parser) != TOKEN_NUMBER)
        return false;
    TokenKind next = parser->tokens[parser->at + 1].kind;
    return next == TOKEN_COMMA || next == TOKEN_CLOSE_PAREN || next == TOKEN_CLOSE_BRACKET ||
           next == TOKEN_SEMICOLON;
}

// conditional: binary [choices]
NodeId parse_conditional(Parser *parser) {
    if (is_at_whole_operand(parser))
        return parse_lone_operand(parser);
    NodeId condition = parse_binary(parser, 1);
    return peek(parser) == TOKEN_QUESTION ? parse_choices(parser, condition) : condition;
}

NO_INLINE static NodeId parse_assigned(Parser *parser, NodeId target) {
    nest(parser);
    uint32_t token = advance(parser);
    NodeId value = parse_assignment(parser);
    parser->depth--;
    return add_node(parser, NODE_ASSIGN, token, target, value);
}

// assignment: conditional [ASSIGNMENT_OPERATOR assignment]
NodeId parse_assignment(Parser *parser) {
    NodeId target = parse_conditional(parser);
    return peek(parser) < TOKEN_ASSIGN ? target : parse_assigned(parser, target);
}

// expression: assignment (',' assignment)*
NodeId parse_expression(Parser *parser) {
    NodeId left = parse_assignment(parser);
    while (peek(parser) == TOKEN_COMMA) {
        uint32_t token = advance(parser);
        left = add_node(parser, NODE_BINARY, token, left, parse_assignment(parser));
    }
    return left;
}

// initializer: assignment | '{' [initializer (',' initializer)* [',']] '}'
NodeId parse_initializer(Parser *parser) {
    if (peek(parser) != TOKEN_OPEN_BRACE)
        return parse_assignment(parser);
    nest(parser);
    uint32_t token = advance(parser);
    uint32_t first = parser->pending.count;
    while (peek(parser) != TOKEN_CLOSE_BRACE) {
        add_item(parser, parse_initializer(parser));
        if (!take(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_CLOSE_BRACE);
    parser->depth--;
    return add_node(parser, NODE_BRACES, token, end_list(parser, first), 0);
}
