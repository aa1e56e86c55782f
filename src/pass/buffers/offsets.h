// Where a path leads, in bytes from the start of its block or of the array that it views.
#ifndef SWZ_PASS_BUFFERS_OFFSETS_H
#define SWZ_PASS_BUFFERS_OFFSETS_H

#include "ir/layout.h"
#include "pass/buffers/accesses.h"

// An index that is not known, or a view's offset.
typedef struct OffsetTerm {
    const struct OffsetTerm *earlier;
    Value index;
    uint32_t stride;
} OffsetTerm;

typedef struct ByteOffset {
    const AccessPath *start; // the block, or the viewed array
    const AccessPath *view;  // or NULL
    const OffsetTerm *terms;
    uint32_t strides; // all those of the terms, ORed
    uint32_t fixed;
    LayoutRules rules;
    uint32_t component_stride; // in a column of a row-major matrix; else 0
} ByteOffset;

// Spares walking a type for each access to it.
typedef struct OffsetCache {
    Arena *arena;
    Map starts;        // by type and rules: one more than the index of its first number
    U32Vector numbers; // a struct's offsets, or another type's stride
} OffsetCache;

// With `from_view`, `start` is NULL until the path has passed a VIEW; else until it is in a block.
ByteOffset find_byte_offset(OffsetCache *cache, Module *module, const AccessPath *path,
                            bool from_view);
// The offset as a count of whole units.
Value build_offset(Builder *builder, const ByteOffset *offset, uint32_t unit);
// How many elements an array at `offset` has, in memory that ends at `end`.
Value build_length(Builder *builder, const ByteOffset *offset, const Type *array, Value end);

#endif
