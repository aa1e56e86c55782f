// One Kage source on its way through the front end: lex, parse, check.
#ifndef SWZ_FRONT_KAGE_UNIT_H
#define SWZ_FRONT_KAGE_UNIT_H

#include "front/kage/tables.h"
#include "front/syntax.h"

typedef enum KageNodeKind {
    KAGE_NODE_BEFORE_FIRST = NODE_ERROR,
#define NODE(identifier, a, b) KAGE_NODE_##identifier,
#include "front/kage/tables/nodes.def"
#undef NODE
    KAGE_NODE_KIND_COUNT
} KageNodeKind;

// Where the parts of an arm of a KAGE_NODE_IF, and of a KAGE_NODE_FOR, stand in its list.
enum {
    KAGE_ARM_START,
    KAGE_ARM_CONDITION,
    KAGE_ARM_BODY,
    KAGE_ARM_PART_COUNT
};
enum {
    KAGE_FOR_START,
    KAGE_FOR_CONDITION,
    KAGE_FOR_STEP,
    KAGE_FOR_PART_COUNT
};

typedef struct KageUnit {
    Module *module;
    Diagnostics *diagnostics;
    Stage stage; // vertex or fragment

    // From the lexer. A ';' that it has inserted has no length, and only a token in the first
    // column has STARTS_LINE.
    TokenVector tokens; // the last is TOKEN_END
    bool counts_pixels; // as '//kage:unit' says; otherwise it counts texels

    // From the parser.
    Ast ast;
} KageUnit;

// Each phase reports what it finds and leaves something for the next to work on, unless it
// abandons the compile. The source is the module's first file.
void kage_lex(KageUnit *unit);
void kage_parse(KageUnit *unit);
void kage_check(KageUnit *unit);

// The part of kage_lex that finds '//kage:unit'.
void kage_read_directives(KageUnit *unit);
// A stretch of the source that need not be a token.
Span kage_span_between(const KageUnit *unit, const char *from, const char *to);

#endif
