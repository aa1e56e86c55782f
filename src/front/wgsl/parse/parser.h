// The rules that the files of WGSL's parser share.
#ifndef SWZ_FRONT_WGSL_PARSE_PARSER_H
#define SWZ_FRONT_WGSL_PARSE_PARSER_H

#include "front/parser.h"
#include "front/wgsl/unit.h"

// expressions.c
NodeId wgsl_parse_expression(Parser *parser);
NodeId wgsl_parse_unary(Parser *parser);
// A name, and any template list after it.
NodeId wgsl_parse_name(Parser *parser, const char *wanted);
// Items with commas between, and perhaps after, up to and including `closer`.
uint32_t wgsl_parse_list(Parser *parser, NodeId (*parse_item)(Parser *), TokenKind closer,
                         bool may_be_empty);

// declarations.c
// What `parse_item` reads, with any attributes before it.
NodeId wgsl_parse_attributed(Parser *parser, NodeId (*parse_item)(Parser *));
// 'var', 'let', 'const' or 'override', without the ';'.
NodeId wgsl_parse_definition(Parser *parser);
NodeId wgsl_parse_assertion(Parser *parser);

// errors.c
void wgsl_report_wanting(const Parser *parser, const char *wanted);

// statements.c
NodeId wgsl_parse_block(Parser *parser);

#endif
