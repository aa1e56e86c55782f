// Attributes, directives and declarations.

#include "front/wgsl/parse/parser.h"

// A context-dependent name: ident ['.' ident]
static NodeId parse_wgsl_word(Parser *parser) {
    uint32_t token = expect(parser, TOKEN_NAME);
    NodeId second = 0;
    if (take(parser, TOKEN_DOT))
        second = add_node(parser, WGSL_NODE_WORD, expect(parser, TOKEN_NAME), 0, 0);
    return add_node(parser, WGSL_NODE_WORD, token, second, 0);
}

// attribute: '@' ident ['(' arguments ')']
static NodeId parse_wgsl_attribute(Parser *parser) {
    advance(parser);
    if (!is_word(peek(parser)))
        return fail_wanting(parser, "the name of an attribute");
    uint32_t token = advance(parser);
    const WgslAttributeInfo *info =
        &WGSL_ATTRIBUTES[wgsl_word(parser->names, parser->tokens[token].name)->attribute];
    uint32_t arguments = 0;
    if (info->fewest > 0)
        expect(parser, TOKEN_OPEN_PAREN);
    if (info->most == 0 && peek(parser) == TOKEN_OPEN_PAREN)
        return fail_wanting(parser, "no arguments");
    if (info->fewest > 0 || take(parser, TOKEN_OPEN_PAREN))
        arguments =
            wgsl_parse_list(parser, info->takes_words ? parse_wgsl_word : wgsl_parse_expression,
                            TOKEN_CLOSE_PAREN, false);
    return add_node(parser, WGSL_NODE_ATTRIBUTE, token, arguments, 0);
}

NodeId wgsl_parse_attributed(Parser *parser, NodeId (*parse_item)(Parser *)) {
    if (peek(parser) != TOKEN_AT)
        return parse_item(parser);
    uint32_t token = parser->at;
    uint32_t first = parser->pending.count;
    while (peek(parser) == TOKEN_AT) {
        NodeId attribute = parse_wgsl_attribute(parser);
        add_item(parser, attribute);
    }
    uint32_t attributes = end_list(parser, first);
    NodeId item = parse_item(parser);
    return add_node(parser, WGSL_NODE_ATTRIBUTED, token, attributes, item);
}

static NodeId parse_wgsl_type(Parser *parser) {
    return wgsl_parse_name(parser, "a type");
}

// ('var' [template_list] | 'let' | 'const' | 'override') ident [':' type] ['=' expression]
NodeId wgsl_parse_definition(Parser *parser) {
    TokenKind keyword = peek(parser);
    advance(parser);
    uint32_t arguments = 0;
    if (keyword == TOKEN_VAR && take(parser, TOKEN_OPEN_TEMPLATE))
        arguments = wgsl_parse_list(parser, wgsl_parse_expression, TOKEN_CLOSE_TEMPLATE, false);
    uint32_t name = expect(parser, TOKEN_NAME);
    NodeId type = take(parser, TOKEN_COLON) ? parse_wgsl_type(parser) : 0;
    bool needs_value = keyword == TOKEN_LET || keyword == TOKEN_CONST;
    if (peek(parser) != TOKEN_ASSIGN && (needs_value || !type))
        return fail_wanting(parser,
                            needs_value ? "'=' and a value" : "':' and a type, or '=' and a value");
    NodeId value = take(parser, TOKEN_ASSIGN) ? wgsl_parse_expression(parser) : 0;
    if (keyword == TOKEN_VAR) {
        NodeId field = add_node(parser, WGSL_NODE_FIELD, name, type, value);
        return add_node(parser, WGSL_NODE_VAR, name, arguments, field);
    }
    WgslNodeKind kind = keyword == TOKEN_LET     ? WGSL_NODE_LET
                        : keyword == TOKEN_CONST ? WGSL_NODE_CONST
                                                 : WGSL_NODE_OVERRIDE;
    return add_node(parser, kind, name, type, value);
}

// 'const_assert' expression
NodeId wgsl_parse_assertion(Parser *parser) {
    uint32_t token = advance(parser);
    NodeId condition = wgsl_parse_expression(parser);
    return add_node(parser, WGSL_NODE_ASSERT, token, condition, 0);
}

static NodeId parse_bare_field(Parser *parser) {
    uint32_t name = expect(parser, TOKEN_NAME);
    expect(parser, TOKEN_COLON);
    NodeId type = parse_wgsl_type(parser);
    return add_node(parser, WGSL_NODE_FIELD, name, type, 0);
}

// struct_member, param: attribute* ident ':' type
static NodeId parse_wgsl_field(Parser *parser) {
    return wgsl_parse_attributed(parser, parse_bare_field);
}

// function_decl: 'fn' ident '(' [param_list] ')' ['->' attribute* type] compound_statement
static NodeId parse_wgsl_function(Parser *parser) {
    advance(parser);
    uint32_t name = expect(parser, TOKEN_NAME);
    expect(parser, TOKEN_OPEN_PAREN);
    uint32_t parameters = wgsl_parse_list(parser, parse_wgsl_field, TOKEN_CLOSE_PAREN, true);
    NodeId result = take(parser, TOKEN_ARROW) ? wgsl_parse_attributed(parser, parse_wgsl_type) : 0;
    NodeId signature = add_node(parser, WGSL_NODE_SIGNATURE, name, parameters, result);
    NodeId body = wgsl_parse_block(parser);
    return add_node(parser, WGSL_NODE_FUNCTION, name, signature, body);
}

// struct_decl: 'struct' ident '{' struct_member (',' struct_member)* [','] '}'
static NodeId parse_wgsl_struct(Parser *parser) {
    advance(parser);
    uint32_t name = expect(parser, TOKEN_NAME);
    expect(parser, TOKEN_OPEN_BRACE);
    uint32_t members = wgsl_parse_list(parser, parse_wgsl_field, TOKEN_CLOSE_BRACE, false);
    return add_node(parser, WGSL_NODE_STRUCT, name, members, 0);
}

// type_alias_decl: 'alias' ident '=' type
static NodeId parse_wgsl_alias(Parser *parser) {
    advance(parser);
    uint32_t name = expect(parser, TOKEN_NAME);
    expect(parser, TOKEN_ASSIGN);
    NodeId type = parse_wgsl_type(parser);
    return add_node(parser, WGSL_NODE_ALIAS, name, type, 0);
}

// ('enable' | 'requires') name (',' name)* [','] ';' | 'diagnostic' '(' name ',' name [','] ')' ';'
static NodeId parse_wgsl_directive(Parser *parser) {
    bool is_filter = peek(parser) == TOKEN_DIAGNOSTIC;
    uint32_t token = advance(parser);
    if (is_filter)
        expect(parser, TOKEN_OPEN_PAREN);
    uint32_t words = wgsl_parse_list(parser, parse_wgsl_word,
                                     is_filter ? TOKEN_CLOSE_PAREN : TOKEN_SEMICOLON, false);
    if (is_filter)
        expect(parser, TOKEN_SEMICOLON);
    return add_node(parser, WGSL_NODE_DIRECTIVE, token, words, 0);
}

static NodeId parse_bare_declaration(Parser *parser) {
    NodeId declaration;
    switch (peek(parser)) {
    case TOKEN_FN:
        return parse_wgsl_function(parser);
    case TOKEN_STRUCT:
        return parse_wgsl_struct(parser);
    case TOKEN_VAR:
    case TOKEN_CONST:
    case TOKEN_OVERRIDE:
        declaration = wgsl_parse_definition(parser);
        break;
    case TOKEN_ALIAS:
        declaration = parse_wgsl_alias(parser);
        break;
    case TOKEN_CONST_ASSERT:
        declaration = wgsl_parse_assertion(parser);
        break;
    default:
        return fail_wanting(parser, "a declaration");
    }
    expect(parser, TOKEN_SEMICOLON);
    return declaration;
}

// Gives 0 for an empty declaration.
static NodeId parse_wgsl_declaration(Parser *parser) {
    TokenKind kind = peek(parser);
    if (take(parser, TOKEN_SEMICOLON))
        return 0;
    if (kind == TOKEN_ENABLE || kind == TOKEN_REQUIRES || kind == TOKEN_DIAGNOSTIC)
        return parse_wgsl_directive(parser);
    return wgsl_parse_attributed(parser, parse_bare_declaration);
}

// translation_unit: global_directive* global_decl*
void wgsl_parse(WgslUnit *unit) {
    static const NodeInfo kinds[WGSL_NODE_KIND_COUNT] = {
#define NODE(identifier, a, b) [WGSL_NODE_##identifier] = {#identifier, {HOLDS_##a, HOLDS_##b}},
#include "front/wgsl/tables/nodes.def"
#undef NODE
    };
    Parser parser = {.arena = unit->module->arena,
                     .names = &unit->module->names,
                     .diagnostics = unit->diagnostics,
                     .ast = &unit->ast,
                     .report_wanting = wgsl_report_wanting,
                     .blames_next_token = true};
    parser_begin(&parser, &unit->tokens, kinds);
    unit->ast.declarations =
        parse_items(&parser, parse_wgsl_declaration, TOKEN_END, REACHES_ANYWHERE);
    // A syntax error may be the cause of what the checker finds, even before it.
    diagnostics_put_first(unit->diagnostics);
}
