// What would mend a fault that the checker has just reported.
#ifndef SWZ_FRONT_GLSL_CHECK_HELP_H
#define SWZ_FRONT_GLSL_CHECK_HELP_H

#include "front/glsl/check/checker.h"

// An expression as it is written, or "...".
const char *quote_node(const Checker *checker, NodeId node);
// How to make a `to` of the expression, which is a `from`; or NULL.
const char *conversion_advice(Checker *checker, NodeId node, const Type *from, const Type *to);
void help_with_conversion(Checker *checker, NodeId node, const Type *from, const Type *to);
// For a binary operator or a compound assignment, whose operands have these types.
void help_with_operands(Checker *checker, TokenKind kind, const Type *left, const Type *right,
                        NodeId node);
void help_with_undeclared(Checker *checker, uint32_t token);

#endif
