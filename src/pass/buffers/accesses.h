// What the lowerings of buffers share: finding each access to a global, and taking it apart.
//
// A lowering is told the path of every load and store, and moves what it can in one piece. The rest
// comes back to it part by part: arrays in loops, and aggregates in functions of their own.
#ifndef SWZ_PASS_BUFFERS_ACCESSES_H
#define SWZ_PASS_BUFFERS_ACCESSES_H

#include "pass/idioms.h"
#include "pass/lower_layout.h"
#include "pass/rewrite.h"

// The last step of the way to a part of a buffer, in the source's types. The way starts at a
// global, which is then the operand, or with a DEREFERENCE.
typedef struct AccessPath {
    const struct AccessPath *parent; // NULL at the start
    const Type *type;
    uint32_t buffer; // its index in AccessLowering.source_types
    Op op; // MEMBER, ELEMENT or VIEW; or TRANSPOSE, after which a matrix's elements are its rows
    uint32_t immediate;
    uint8_t flags;
    Value operand; // an index, a view's offset, or a pointer
    Value size;    // of a view
} AccessPath;

typedef struct AccessLowering AccessLowering;

struct AccessLowering {
    Module *module;
    LoweringTarget target;
    // For each global, and then for blocks that pointers refer to. NULL for one that is left alone.
    const Type **source_types;
    Map referents;               // by such a block's id: one more than its index there
    bool loads_matrices_by_call; // as aggregates are loaded, and as they and matrices are stored

    // These give 0 or false for what has to be moved in parts.
    Value (*load)(AccessLowering *lowering, const AccessPath *path);
    bool (*store)(AccessLowering *lowering, const AccessPath *path, Value value);
    // For any other operation. 0 if no place has the part, as it is or as an atomic.
    Value (*place)(AccessLowering *lowering, const AccessPath *path);
    Value (*length)(AccessLowering *lowering, const AccessPath *path);

    Builder *builder; // of the code that the hooks add to
    Map path_numbers;
    Map accessors;
};

// Sees to it that no call is passed a part of what is lowered. This comes first, while the globals
// still have the source's types.
void make_accesses_direct(const AccessLowering *lowering);
void lower_accesses(AccessLowering *lowering);

// For hooks. These two move anything.
Value load_access(AccessLowering *lowering, const AccessPath *path);
void store_access(AccessLowering *lowering, const AccessPath *path, Value value);
// Puts a composite together without a loop.
Value load_access_parts(AccessLowering *lowering, const AccessPath *path);
// Move a matrix as its transpose.
Value load_by_rows(AccessLowering *lowering, const AccessPath *path);
void store_by_rows(AccessLowering *lowering, const AccessPath *path, Value value);

static inline const Type *transposed_type(const Type *matrix) {
    return numeric_type(matrix->scalar, matrix->rows, matrix->columns);
}

// Takes a MEMBER or ELEMENT step from a place that has the same parts as the source's.
Value build_access_step(Builder *builder, Value place, const AccessPath *step);

// Ends the compile with "TARGET has no FEATURE".
_Noreturn void refuse_lowering(LoweringTarget target, Position position, const char *feature);

#endif
