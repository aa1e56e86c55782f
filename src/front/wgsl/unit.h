// One WGSL source on its way through the front end: lex, parse, check.
#ifndef SWZ_FRONT_WGSL_UNIT_H
#define SWZ_FRONT_WGSL_UNIT_H

#include "front/syntax.h"
#include "front/wgsl/tables.h"

typedef enum WgslNodeKind {
    NODE_BEFORE_WGSL = NODE_ERROR,
#define NODE(identifier, a, b) WGSL_NODE_##identifier,
#include "front/wgsl/tables/nodes.def"
#undef NODE
    WGSL_NODE_KIND_COUNT
} WgslNodeKind;

// Where the parts of a loop stand in its list. A 'continuing' is the last statement of the body.
enum {
    WGSL_LOOP_START,
    WGSL_LOOP_CONDITION,
    WGSL_LOOP_STEP,
    WGSL_LOOP_BODY,
    WGSL_LOOP_PART_COUNT
};

// The value that the user gives an override.
typedef struct WgslSetting {
    const char *name; // or its id
    double value;
} WgslSetting;

typedef struct WgslOptions {
    const WgslSetting *settings;
    size_t setting_count;
    bool keeps_overrides; // those that are not set become specialization constants
    bool has_guards;
    // Only WGSL will be written, so the IR keeps what the source says where it has no form for
    // that.
    bool is_for_wgsl;
    bool keeps_signatures; // of entry points too: see EntryPoint.function
} WgslOptions;

typedef struct WgslUnit {
    Module *module;
    Diagnostics *diagnostics;
    WgslOptions options;
    TokenVector tokens; // the last is TOKEN_END
    Ast ast;
} WgslUnit;

// Each phase reports what it finds and leaves something for the next to work on, unless it
// abandons the compile. The source is the module's first file.
void wgsl_lex(WgslUnit *unit);
void wgsl_parse(WgslUnit *unit);
void wgsl_check(WgslUnit *unit);

// What a node stands for, without any attributes before it.
static inline NodeId wgsl_bare_node(const Ast *ast, NodeId id) {
    return ast->nodes.items[id].kind == WGSL_NODE_ATTRIBUTED ? ast->nodes.items[id].b : id;
}

#endif
