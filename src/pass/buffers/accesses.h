// What the lowerings of buffers share: finding each access to a global, and taking it apart.
//
// A lowering is told the path of every load and store, and moves what it can in one piece. The rest
// comes back to it part by part: arrays in loops, and aggregates in functions of their own.
#ifndef SWZ_PASS_BUFFERS_ACCESSES_H
#define SWZ_PASS_BUFFERS_ACCESSES_H

#include "pass/lower_layout.h"
#include "pass/rewrite.h"

// The last step of the way from a global to one of its parts, in the source's types.
typedef struct AccessPath {
    const struct AccessPath *parent; // NULL for the global itself
    const Type *type;
    Value global;
    Op op; // MEMBER, ELEMENT or VIEW; or TRANSPOSE, after which a matrix's elements are its rows
    uint32_t immediate;
    uint8_t flags;
    Value operand; // an index, or a view's offset
    Value size;    // of a view
} AccessPath;

typedef struct AccessLowering AccessLowering;

struct AccessLowering {
    Module *module;
    LoweringTarget target;
    const Type **source_types; // for each global; NULL for one that is left alone
    bool calls_for_matrices;   // they get functions too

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

// Sees to it that no call is passed a part of the globals that have a type in `source_types`. This
// comes first, while the globals still have those types.
void make_accesses_direct(Module *module, const Type **source_types, Diagnostics *diagnostics);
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

Value build_member_place(Builder *builder, Value place, uint32_t index);
Value build_element_place(Builder *builder, Value place, Value index);
// Takes a MEMBER or ELEMENT step from a place that has the same parts as the source's.
Value build_access_step(Builder *builder, Value place, const AccessPath *step);

// On an integer of any type, as a u32.
Value build_with_number(Builder *builder, Op op, Value value, uint32_t number);

// Ends the compile with "TARGET has no FEATURE".
_Noreturn void refuse_lowering(LoweringTarget target, Position position, const char *feature);

#endif
