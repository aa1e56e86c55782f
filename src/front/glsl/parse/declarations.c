// Parses declarations and functions.

#include "front/glsl/parse/parser.h"

// Returns the index of the token after a bracketed run that starts at `index`.
static uint32_t skip_bracketed(const Parser *parser, uint32_t index, TokenKind closer) {
    TokenKind opener = parser->tokens[index].kind;
    for (uint32_t depth = 0; index < parser->end;) {
        TokenKind kind = parser->tokens[index++].kind;
        depth += kind == opener;
        depth -= kind == closer;
        if (depth == 0 || kind == TOKEN_SEMICOLON)
            break;
    }
    return index;
}

// No expression has a name straight after a type or a name, brackets aside. So the parser can tell
// a declaration without knowing which names are types.
bool starts_declaration(const Parser *parser) {
    TokenKind kind = peek(parser);
    if (kind == TOKEN_QUALIFIER)
        return peek_ahead(parser, 1) != TOKEN_OPEN_PAREN;
    if (kind != TOKEN_NAME && kind != TOKEN_TYPE)
        return kind >= TOKEN_LAYOUT && kind <= TOKEN_PRECISION;
    uint32_t next = parser->at + 1;
    if (kind == TOKEN_TYPE && parser->tokens[next].kind == TOKEN_LESS)
        next = skip_bracketed(parser, next, TOKEN_GREATER);
    while (parser->tokens[next].kind == TOKEN_OPEN_BRACKET)
        next = skip_bracketed(parser, next, TOKEN_CLOSE_BRACKET);
    TokenKind follower = parser->tokens[next].kind;
    if (kind == TOKEN_TYPE)
        return follower != TOKEN_OPEN_PAREN;
    return follower == TOKEN_NAME &&
           !(next > parser->at + 1 && parser->tokens[next].flags & STARTS_LINE);
}

// layout_id: WORD ['=' conditional]
static NodeId parse_layout_id(Parser *parser) {
    if (!is_word(peek(parser)))
        return fail_wanting(parser, "a layout qualifier");
    uint32_t token = advance(parser);
    NodeId value = take(parser, TOKEN_ASSIGN) ? parse_conditional(parser) : 0;
    return add_node(parser, NODE_LAYOUT, token, value, 0);
}

// subroutine_types: '(' NAME,... ')', after 'subroutine'
static void parse_subroutine_types(Parser *parser) {
    const Word *word = word_of(parser->names, parser->tokens[parser->at - 1].name);
    if (KEYWORDS[word->keyword].feature != FEATURE_SUBROUTINES)
        return;
    advance(parser);
    do
        add_item(parser, add_node(parser, NODE_SUBROUTINE, expect(parser, TOKEN_NAME), 0, 0));
    while (take(parser, TOKEN_COMMA));
    expect(parser, TOKEN_CLOSE_PAREN);
}

// qualifiers: (QUALIFIER | 'layout' '(' layout_id,... ')' | intrinsic)*
static uint32_t parse_qualifiers(Parser *parser) {
    uint32_t first = parser->pending.count;
    for (;;) {
        TokenKind kind = peek(parser);
        if (kind == TOKEN_QUALIFIER) {
            add_item(parser, add_node(parser, NODE_QUALIFIER, advance(parser), 0, 0));
            if (peek(parser) == TOKEN_OPEN_PAREN)
                parse_subroutine_types(parser);
        } else if (kind == TOKEN_SPIRV_QUALIFIER) {
            add_item(parser, parse_intrinsic(parser));
        } else if (take(parser, TOKEN_LAYOUT)) {
            expect(parser, TOKEN_OPEN_PAREN);
            do
                add_item(parser, parse_layout_id(parser));
            while (take(parser, TOKEN_COMMA));
            expect(parser, TOKEN_CLOSE_PAREN);
        } else {
            return end_list(parser, first);
        }
    }
}

// array_size: '[' [conditional] ']'. Two brackets together start an attribute instead.
static ALWAYS_INLINE bool parse_array_size(Parser *parser, NodeId *size) {
    if (peek(parser) != TOKEN_OPEN_BRACKET || peek_ahead(parser, 1) == TOKEN_OPEN_BRACKET)
        return false;
    nest(parser);
    advance(parser);
    *size = peek(parser) == TOKEN_CLOSE_BRACKET ? 0 : parse_conditional(parser);
    expect(parser, TOKEN_CLOSE_BRACKET);
    return true;
}

// members: '{' declaration+ '}'
static NodeId parse_members(Parser *parser, NodeKind kind, uint32_t name) {
    nest(parser);
    expect(parser, TOKEN_OPEN_BRACE);
    if (peek(parser) == TOKEN_CLOSE_BRACE)
        fail_wanting(parser, "at least one member");
    uint32_t members = parse_items(parser, parse_declaration, TOKEN_CLOSE_BRACE, REACHES_ANYWHERE);
    parser->depth--;
    return add_node(parser, kind, name, members, 0);
}

// type: (type_keyword | NAME | intrinsic | 'struct' [NAME] members) array_size*
static NodeId parse_type(Parser *parser) {
    NodeId type;
    if (peek(parser) == TOKEN_TYPE) {
        type = parse_type_keyword(parser);
    } else if (peek(parser) == TOKEN_NAME) {
        type = add_node(parser, NODE_NAME, advance(parser), 0, 0);
    } else if (peek(parser) == TOKEN_SPIRV_TYPE) {
        type = parse_intrinsic(parser);
    } else if (take(parser, TOKEN_STRUCT)) {
        take(parser, TOKEN_NAME);
        type = parse_members(parser, NODE_STRUCT, parser->at - 1);
    } else {
        return fail_wanting(parser, "a type");
    }
    uint32_t depth = parser->depth;
    NodeId size;
    for (uint32_t bracket = parser->at; parse_array_size(parser, &size); bracket = parser->at)
        type = add_node(parser, NODE_INDEX, bracket, type, size);
    parser->depth = depth;
    return type;
}

// full_type: qualifiers type | qualifiers [NAME] members | qualifiers
// Qualifiers stand without a type in 'layout(triangles) in;' and 'invariant gl_Position;'.
NO_INLINE static NodeId parse_any_full_type(Parser *parser, bool needs_type) {
    uint32_t token = parser->at;
    uint32_t qualifiers = parse_qualifiers(parser);
    TokenKind after_name = peek(parser) == TOKEN_NAME ? peek_ahead(parser, 1) : TOKEN_END;
    bool lacks_type = peek(parser) == TOKEN_SEMICOLON || after_name == TOKEN_SEMICOLON ||
                      after_name == TOKEN_COMMA;
    NodeId type = 0;
    if (qualifiers && after_name == TOKEN_OPEN_BRACKET &&
        parser->tokens[skip_bracketed(parser, parser->at + 1, TOKEN_CLOSE_BRACKET)].kind ==
            TOKEN_OPEN_BRACE) {
        advance(parser);
        return fail_wanting(parser,
                            "the block's members, and its size only after its instance name");
    }
    if (qualifiers && !needs_type && after_name == TOKEN_OPEN_BRACE)
        type = parse_members(parser, NODE_BLOCK, advance(parser));
    else if (qualifiers && !needs_type && peek(parser) == TOKEN_OPEN_BRACE)
        type = parse_members(parser, NODE_BLOCK, parser->at - 1);
    else if (!qualifiers || needs_type || !lacks_type)
        type = parse_type(parser);
    return add_node(parser, NODE_FULL_TYPE, token, qualifiers, type);
}

// Most are one keyword, and take a short cut.
static ALWAYS_INLINE NodeId parse_full_type(Parser *parser, bool needs_type) {
    if (peek(parser) != TOKEN_TYPE || parser->tokens[parser->at + 1].kind != TOKEN_NAME)
        return parse_any_full_type(parser, needs_type);
    uint32_t token = advance(parser);
    return add_node(parser, NODE_FULL_TYPE, token, 0, add_node(parser, NODE_TYPE, token, 0, 0));
}

// declarator: NAME array_size* ['=' initializer]
static NodeId parse_declarator(Parser *parser) {
    uint32_t name = expect(parser, TOKEN_NAME);
    uint32_t first = parser->pending.count;
    uint32_t depth = parser->depth;
    for (NodeId size; parse_array_size(parser, &size);)
        add_item(parser, size);
    parser->depth = depth;
    uint32_t sizes = end_list(parser, first);
    NodeId initializer = take(parser, TOKEN_ASSIGN) ? parse_initializer(parser) : 0;
    return add_node(parser, NODE_DECLARATOR, name, sizes, initializer);
}

// parameter: full_type [declarator]
static NodeId parse_parameter(Parser *parser) {
    uint32_t token = parser->at;
    NodeId type = parse_full_type(parser, true);
    uint32_t first = parser->pending.count;
    if (peek(parser) == TOKEN_NAME)
        add_item(parser, parse_declarator(parser));
    return add_node(parser, NODE_DECLARATION, token, type, end_list(parser, first));
}

// function: full_type NAME '(' [parameter (',' parameter)*] ')' attributes (';' | compound)
NO_INLINE static NodeId parse_function(Parser *parser, NodeId result) {
    uint32_t name = advance(parser);
    advance(parser);
    uint32_t first = parser->pending.count;
    if (peek(parser) != TOKEN_CLOSE_PAREN) {
        do
            add_item(parser, parse_parameter(parser));
        while (take(parser, TOKEN_COMMA));
    }
    expect(parser, TOKEN_CLOSE_PAREN);
    NodeId prototype = add_node(parser, NODE_PROTOTYPE, name, result, end_list(parser, first));

    uint32_t bracket = parser->at;
    parse_attributes(parser);
    uint32_t attributes = end_list(parser, first);
    NodeId body = 0;
    if (peek(parser) == TOKEN_OPEN_BRACE)
        body = parse_compound(parser);
    else if (!take(parser, TOKEN_SEMICOLON))
        fail_wanting(parser, "'{' or ';'");
    NodeId function = add_node(parser, NODE_FUNCTION, name, prototype, body);
    return attributes ? add_node(parser, NODE_ATTRIBUTED, bracket, attributes, function) : function;
}

// precision: 'precision' QUALIFIER type ';'
NO_INLINE static NodeId parse_precision(Parser *parser) {
    if (peek(parser) != TOKEN_QUALIFIER)
        return fail_wanting(parser, "'highp', 'mediump' or 'lowp'");
    uint32_t token = advance(parser);
    NodeId type = parse_type(parser);
    expect(parser, TOKEN_SEMICOLON);
    return add_node(parser, NODE_PRECISION, token, type, 0);
}

// declaration: precision | function | full_type [declarator (',' declarator)*] ';'
NodeId parse_declaration(Parser *parser) {
    if (take(parser, TOKEN_PRECISION))
        return parse_precision(parser);
    uint32_t token = parser->at;
    NodeId type = parse_full_type(parser, false);
    if (peek(parser) == TOKEN_NAME && peek_ahead(parser, 1) == TOKEN_OPEN_PAREN)
        return parse_function(parser, type);

    // After a '}', a new line with something else on it means that the ';' was forgotten.
    bool may_end = parser->tokens[parser->at - (parser->at > 0)].kind == TOKEN_CLOSE_BRACE;
    uint32_t first = parser->pending.count;
    if (may_end ? peek(parser) == TOKEN_NAME && peek_ahead(parser, 1) != TOKEN_NAME
                : peek(parser) != TOKEN_SEMICOLON) {
        do
            add_item(parser, parse_declarator(parser));
        while (take(parser, TOKEN_COMMA));
    }
    expect(parser, TOKEN_SEMICOLON);
    return add_node(parser, NODE_DECLARATION, token, type, end_list(parser, first));
}

// external_declaration: ';' | attributes declaration
NodeId parse_external_declaration(Parser *parser) {
    uint32_t token = parser->at;
    if (take(parser, TOKEN_SEMICOLON))
        return add_node(parser, NODE_EMPTY, token, 0, 0);
    uint32_t first = parser->pending.count;
    parse_attributes(parser);
    uint32_t attributes = end_list(parser, first);
    if (peek(parser) < TOKEN_NAME || peek(parser) > TOKEN_PRECISION)
        return fail_wanting(parser, "a declaration or a function");
    NodeId declaration = parse_declaration(parser);
    return attributes ? add_node(parser, NODE_ATTRIBUTED, token, attributes, declaration)
                      : declaration;
}

// loop_condition: expression | full_type NAME '=' initializer
NodeId parse_loop_condition(Parser *parser) {
    if (!starts_declaration(parser))
        return parse_expression(parser);
    uint32_t token = parser->at;
    NodeId type = parse_full_type(parser, true);
    uint32_t name = expect(parser, TOKEN_NAME);
    expect(parser, TOKEN_ASSIGN);
    NodeId declarator = add_node(parser, NODE_DECLARATOR, name, 0, parse_initializer(parser));
    return add_node(parser, NODE_DECLARATION, token, type, add_list(parser, &declarator, 1));
}
