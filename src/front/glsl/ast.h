// The syntax tree: one array of small nodes, with children by index. tables/nodes.def lists them.
#ifndef SWZ_FRONT_GLSL_AST_H
#define SWZ_FRONT_GLSL_AST_H

#include "base/arena.h"

typedef enum NodeKind {
#define NODE(identifier, a, b) NODE_##identifier,
#include "front/glsl/tables/nodes.def"
#undef NODE
    NODE_KIND_COUNT
} NodeKind;

// 0 is no node.
typedef uint32_t NodeId;

typedef struct Node {
    uint32_t kind;
    uint32_t token;
    uint32_t a;
    uint32_t b;
} Node;

static_assert(sizeof(Node) == 16, "four nodes fit a cache line");

typedef struct Ast {
    VECTOR(Node) nodes;
    U32Vector lists;       // each is a count and then its nodes; list 0 is empty
    uint32_t declarations; // the list of all at file scope
} Ast;

typedef struct NodeList {
    const NodeId *items;
    uint32_t count;
} NodeList;

static inline NodeList ast_list(const Ast *ast, uint32_t list) {
    return (NodeList){ast->lists.items + list + 1, ast->lists.items[list]};
}

// Where the parts of a NODE_LOOP stand in its list.
enum {
    LOOP_START,
    LOOP_CONDITION,
    LOOP_STEP,
    LOOP_BODY,
    LOOP_PART_COUNT
};

#endif
