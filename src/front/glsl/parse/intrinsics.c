// Parses the qualifiers and the type of GL_EXT_spirv_intrinsics.

#include "front/glsl/parse/parser.h"

// argument: NAME '=' (conditional | '[' conditional,... ']') | ['spirv_id'] conditional
static NodeId parse_intrinsic_argument(Parser *parser) {
    bool is_name = peek(parser) == TOKEN_NAME;
    bool is_id = is_name && word_of(parser->names, parser->tokens[parser->at].name)->special ==
                                SPECIAL_SPIRV_ID;
    if (!is_id && !(is_name && peek_ahead(parser, 1) == TOKEN_ASSIGN))
        return parse_conditional(parser);
    uint32_t token = advance(parser);
    uint32_t first = parser->pending.count;
    bool is_list = !is_id && take(parser, TOKEN_ASSIGN) && take(parser, TOKEN_OPEN_BRACKET);
    do
        add_item(parser, parse_conditional(parser));
    while (is_list && take(parser, TOKEN_COMMA));
    if (is_list)
        expect(parser, TOKEN_CLOSE_BRACKET);
    return add_node(parser, NODE_KEY, token, end_list(parser, first), 0);
}

// intrinsic: (SPIRV_QUALIFIER | 'spirv_type') '(' argument,... ')'
NodeId parse_intrinsic(Parser *parser) {
    NodeKind kind = peek(parser) == TOKEN_SPIRV_TYPE ? NODE_TYPE : NODE_INTRINSIC;
    uint32_t token = advance(parser);
    uint32_t first = parser->pending.count;
    nest(parser);
    expect(parser, TOKEN_OPEN_PAREN);
    do
        add_item(parser, parse_intrinsic_argument(parser));
    while (take(parser, TOKEN_COMMA));
    expect(parser, TOKEN_CLOSE_PAREN);
    parser->depth--;
    return add_node(parser, kind, token, end_list(parser, first), 0);
}
