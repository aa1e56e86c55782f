// Keeps the bytes of buffers where the source has them, in a target that lays types out by rules
// of its own.
//
// A buffer that the target lays out rightly is left alone. Any other gets a twin of each type that
// needs one, its accesses are rewritten, and Global.source_type keeps the type that it had. No
// rewritten store touches padding. Afterwards the target only has to declare each type as it
// stands.
//
// It comes after lower_views, and before any pass that turns globals into parameters.
#ifndef SWZ_PASS_LOWER_LAYOUT_H
#define SWZ_PASS_LOWER_LAYOUT_H

#include "ir/ir.h"

// Bits of LayoutScheme.traits.
enum {
    // How the target departs from the packing.

    // A member that is no aggregate starts wherever it doesn't straddle 16 bytes, even within the
    // last 16 of an aggregate. The twins are such that it makes no difference whether it does.
    SCHEME_REGISTERS = BIT(0),
    // Arrays, structs and strides must be multiples of 16 bytes, but are not rounded up to that.
    SCHEME_STRICT = BIT(1),
    // Three components take the room of four, also when stored. See packed_vector_type.
    SCHEME_PACKED_VECTORS = BIT(2),
    SCHEME_NO_ARRAYS = BIT(3),
    // Atomic operations take only a TYPE_ATOMIC, so what they reach is retyped.
    SCHEME_TYPED_ATOMICS = BIT(4),

    // What the target can say.

    SCHEME_PACKINGS = BIT(5), // a block's packing
    // The offsets of a block's own members, where is_placed_explicitly. Without the trait above,
    // place_member then gives those of all the block's members.
    SCHEME_BLOCK_OFFSETS = BIT(6),
    // The offsets, size and alignment of any struct that has a fixed_alignment. Its members ascend
    // from offset 0.
    SCHEME_FIXED_STRUCTS = BIT(7),
    SCHEME_ROW_MAJOR = BIT(8), // on a block's own members
    SCHEME_BOOLS = BIT(9),     // of 32 bits

    // Which blocks the scheme is for, if not all.

    SCHEME_IF_DECLARED = BIT(10), // those that the source declared with its packing
    SCHEME_IF_NAMELESS = BIT(11), // those whose members stand alone
};

// Under SCHEME_REGISTERS, an offset can be said only in whole words.
static inline bool can_mark_registers(const Type *block) {
    return !(block->contains & (SCALARS_8_BIT | SCALARS_16_BIT));
}

// One way in which a target lays out memory.
typedef struct LayoutScheme {
    uint32_t spaces; // BIT(space) for those in which it can be had
    Packing packing; // PACKING_NONE where bytes don't matter, and only atomics are retyped
    uint32_t traits;
} LayoutScheme;

// For a lowering's errors.
typedef struct LoweringTarget {
    const char *name;
    Diagnostics *diagnostics;
} LoweringTarget;

// Each global gets the first scheme for its space that can reach its layout, or else becomes
// an array of words. One with no scheme for its space, or that a VIEW looks at, is left alone.
// With a scheme for SPACE_PHYSICAL, a pointer is cast to its block's twin where it is followed.
void lower_layout(Module *module, const LayoutScheme *schemes, uint32_t count,
                  LoweringTarget target);

#endif
