// GLSL's syntax tree. tables/nodes.def lists its kinds of node.
#ifndef SWZ_FRONT_GLSL_AST_H
#define SWZ_FRONT_GLSL_AST_H

#include "front/syntax.h"

typedef enum NodeKind {
    NODE_BEFORE_GLSL = NODE_ERROR,
#define NODE(identifier, a, b) NODE_##identifier,
#include "front/glsl/tables/nodes.def"
#undef NODE
    NODE_KIND_COUNT
} NodeKind;

// Where the parts of a NODE_LOOP stand in its list.
enum {
    LOOP_START,
    LOOP_CONDITION,
    LOOP_STEP,
    LOOP_BODY,
    LOOP_PART_COUNT
};

#endif
