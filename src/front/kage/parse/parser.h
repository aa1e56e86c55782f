// What the files of Kage's parser share, beyond front/parser.h.
//
// It recovers by Go's rules: at the end of a line, and at the block that follows a faulty header.
#ifndef SWZ_FRONT_KAGE_PARSE_PARSER_H
#define SWZ_FRONT_KAGE_PARSE_PARSER_H

#include "front/kage/unit.h"
#include "front/parser.h"

typedef NodeId KageRule(Parser *parser);

static inline bool kage_is_keyword(TokenKind kind) {
    return is_word(kind) && kind != TOKEN_NAME;
}

// Whether a token is the ';' that the end of a line stands for.
static inline bool kage_is_line_end(const Parser *parser, uint32_t index) {
    return parser->tokens[index].kind == TOKEN_SEMICOLON && parser->tokens[index].length == 0;
}

static inline uint32_t kage_parsed_kind(const Parser *parser, NodeId node) {
    return parser->ast->nodes.items[node].kind;
}

// errors.c. Those that return a node give up on the current item. Any `help` may be NULL.

COLD NodeId kage_fail_at(Parser *parser, uint32_t token, Code code, const char *message,
                         const char *help);
// Reports, at the next token, that Kage lacks something that Go has.
COLD NodeId kage_fail_lacking(Parser *parser, const char *what, const char *help);
COLD void kage_report_wanting(const Parser *parser, const char *wanted);

// parser.c

// Reads items, each ended by a ';', up to and with `closer`. Recovers after each faulty one.
uint32_t kage_parse_items(Parser *parser, KageRule *parse_item, TokenKind closer);
// After an item of a list with commas: whether another follows. If not, it takes `closer`.
bool kage_list_goes_on(Parser *parser, TokenKind closer);
// After a header that began at `start`: if it has failed, moves on to its block, and returns true.
bool kage_recover_at_block(Parser *parser, uint32_t start);

// expressions.c
NodeId kage_parse_expression(Parser *parser);
// Returns the list. `first` is its first item, which has been read.
uint32_t kage_parse_expressions(Parser *parser, NodeId first);
NodeId kage_parse_type(Parser *parser);

// declarations.c
NodeId kage_parse_declaration(Parser *parser);
NodeId kage_parse_top_level(Parser *parser);

// statements.c
NodeId kage_parse_block(Parser *parser);

#endif
