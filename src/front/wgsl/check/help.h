// What would mend a fault that the checker has just reported.
#ifndef SWZ_FRONT_WGSL_CHECK_HELP_H
#define SWZ_FRONT_WGSL_CHECK_HELP_H

#include "front/wgsl/check/checker.h"

// An expression as it is written, or "...".
const char *wgsl_quote(const WgslChecker *checker, NodeId node);
// How to give an operand a type, or NULL.
const char *wgsl_conversion_advice(WgslChecker *checker, const WgslOperand *operand,
                                   const Type *type);
void wgsl_help_with_undeclared(WgslChecker *checker, uint32_t token);

#endif
