// The rules that the files of GLSL's parser share.
#ifndef SWZ_FRONT_GLSL_PARSE_PARSER_H
#define SWZ_FRONT_GLSL_PARSE_PARSER_H

#include "front/glsl/unit.h"
#include "front/parser.h"

// expressions.c
NodeId parse_expression(Parser *parser);
NodeId parse_assignment(Parser *parser);
NodeId parse_conditional(Parser *parser);
NodeId parse_initializer(Parser *parser);
NodeId parse_type_keyword(Parser *parser);

// declarations.c
bool starts_declaration(const Parser *parser);
NodeId parse_declaration(Parser *parser);
NodeId parse_external_declaration(Parser *parser);
NodeId parse_loop_condition(Parser *parser);

// intrinsics.c
NodeId parse_intrinsic(Parser *parser);

// statements.c
NodeId parse_compound(Parser *parser);
// Adds to the pending list what stands in any '[[...]]' that come next.
void parse_attributes(Parser *parser);

#endif
