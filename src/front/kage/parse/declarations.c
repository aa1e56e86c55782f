// Declarations of constants, variables, types and functions.

#include "front/kage/parse/parser.h"

static NodeId kage_parse_name(Parser *parser) {
    return add_node(parser, KAGE_NODE_NAME, expect(parser, TOKEN_NAME), 0, 0);
}

// spec: NAME (',' NAME)* type? ('=' expressions)?
static NodeId kage_parse_spec(Parser *parser, KageNodeKind kind) {
    uint32_t token = parser->at;
    uint32_t first = parser->pending.count;
    do {
        NodeId name = kage_parse_name(parser);
        add_item(parser, name);
    } while (take(parser, TOKEN_COMMA));
    uint32_t list = end_list(parser, first);
    TokenKind next = peek(parser);
    bool lacks_value = next == TOKEN_SEMICOLON || next == TOKEN_CLOSE_PAREN;
    bool has_type = next != TOKEN_ASSIGN && !(kind == KAGE_NODE_CONST && lacks_value);
    if (next == TOKEN_DEFINE)
        return kage_fail_at(parser, parser->at, CODE_SYNTAX, "expected '=', found ':='",
                            "':=' declares by itself, without 'var' or 'const'");
    NodeId type = has_type ? kage_parse_type(parser) : 0;
    NodeId names = add_node(parser, KAGE_NODE_NAMES, token, list, type);
    uint32_t values = 0;
    if (take(parser, TOKEN_ASSIGN))
        values = kage_parse_expressions(parser, kage_parse_expression(parser));
    return add_node(parser, kind, token, names, values);
}

static NodeId kage_parse_const_spec(Parser *parser) {
    return kage_parse_spec(parser, KAGE_NODE_CONST);
}

static NodeId kage_parse_var_spec(Parser *parser) {
    return kage_parse_spec(parser, KAGE_NODE_VAR);
}

// type_spec: NAME '='? type
static NodeId kage_parse_type_spec(Parser *parser) {
    uint32_t name = expect(parser, TOKEN_NAME);
    take(parser, TOKEN_ASSIGN);
    return add_node(parser, KAGE_NODE_TYPE, name, kage_parse_type(parser), 0);
}

// declaration: ('const' | 'var' | 'type') (spec | '(' (spec ';')* ')')
NodeId kage_parse_declaration(Parser *parser) {
    TokenKind kind = peek(parser);
    KageRule *parse_spec = kind == TOKEN_VAR     ? kage_parse_var_spec
                           : kind == TOKEN_CONST ? kage_parse_const_spec
                                                 : kage_parse_type_spec;
    uint32_t keyword = advance(parser);
    if (!take(parser, TOKEN_OPEN_PAREN))
        return parse_spec(parser);
    uint32_t specs = kage_parse_items(parser, parse_spec, TOKEN_CLOSE_PAREN);
    return add_node(parser, KAGE_NODE_GROUP, keyword, specs, 0);
}

static NodeId kage_fail_on_mixed_fields(Parser *parser, NodeId field) {
    return kage_fail_at(parser, parser->ast->nodes.items[field].token, CODE_SYNTAX,
                        "this needs both a name and a type, as others in the list have both", NULL);
}

// Makes one item of the pending ones from `first` on, and of the type that comes next.
static void kage_parse_field_type(Parser *parser, uint32_t first) {
    for (uint32_t i = first; i < parser->pending.count; i++) {
        if (kage_parsed_kind(parser, parser->pending.items[i]) != KAGE_NODE_NAME)
            kage_fail_on_mixed_fields(parser, parser->pending.items[i]);
    }
    uint32_t token = parser->ast->nodes.items[parser->pending.items[first]].token;
    uint32_t names = end_list(parser, first);
    NodeId field = add_node(parser, KAGE_NODE_NAMES, token, names, kage_parse_type(parser));
    add_item(parser, field);
}

// fields: '(' (type (',' type)* | names type (',' names type)*)? ','? ')'
// Whether the items are names or types shows only when one is followed by a type.
static uint32_t kage_parse_fields(Parser *parser) {
    uint32_t first = parser->pending.count;
    uint32_t undecided = first;
    expect(parser, TOKEN_OPEN_PAREN);
    for (bool goes_on = !take(parser, TOKEN_CLOSE_PAREN); goes_on;
         goes_on = kage_list_goes_on(parser, TOKEN_CLOSE_PAREN)) {
        bool is_keyword = kage_is_keyword(peek(parser)) && peek_ahead(parser, 1) == TOKEN_NAME;
        NodeId item = is_keyword ? kage_parse_name(parser) : kage_parse_type(parser);
        add_item(parser, item);
        TokenKind next = peek(parser);
        if (next != TOKEN_COMMA && next != TOKEN_CLOSE_PAREN && next != TOKEN_SEMICOLON &&
            next != TOKEN_OPEN_BRACE) {
            kage_parse_field_type(parser, undecided);
            undecided = parser->pending.count;
        }
    }
    if (undecided > first && undecided < parser->pending.count)
        kage_fail_on_mixed_fields(parser, parser->pending.items[undecided]);
    return end_list(parser, first);
}

// signature: fields (fields | type)?
static NodeId kage_parse_signature(Parser *parser) {
    uint32_t token = parser->at;
    if (peek(parser) == TOKEN_OPEN_BRACKET)
        return kage_fail_lacking(parser, "type parameters", "declare a function for each type");
    uint32_t parameters = kage_parse_fields(parser);
    uint32_t results = 0;
    TokenKind next = peek(parser);
    if (next == TOKEN_OPEN_PAREN) {
        results = kage_parse_fields(parser);
    } else if (next != TOKEN_OPEN_BRACE && next != TOKEN_SEMICOLON) {
        NodeId type = kage_parse_type(parser);
        results = add_list(parser, &type, 1);
    }
    if (peek(parser) != TOKEN_OPEN_BRACE)
        fail_wanting(parser, "'{' and the function's body");
    return add_node(parser, KAGE_NODE_SIGNATURE, token, parameters, results);
}

// function: 'func' NAME signature block
static NodeId kage_parse_function(Parser *parser) {
    advance(parser);
    if (peek(parser) == TOKEN_OPEN_PAREN)
        return kage_fail_lacking(parser, "methods", "make the receiver a parameter");
    uint32_t name = expect(parser, TOKEN_NAME);
    if (parser->has_failed)
        return 0;
    NodeId signature = kage_parse_signature(parser);
    if (kage_recover_at_block(parser, name + 1))
        signature = add_node(parser, NODE_ERROR, name, 0, 0);
    return add_node(parser, KAGE_NODE_FUNCTION, name, signature, kage_parse_block(parser));
}

// top_level: declaration | function
NodeId kage_parse_top_level(Parser *parser) {
    switch (peek(parser)) {
    case TOKEN_FUNC:
        return kage_parse_function(parser);
    case TOKEN_CONST:
    case TOKEN_VAR:
    case TOKEN_TYPE_KEYWORD:
        return kage_parse_declaration(parser);
    default:
        return fail_wanting(parser, "'func', 'var', 'const' or 'type'");
    }
}
