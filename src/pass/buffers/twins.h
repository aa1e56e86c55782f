// Twins: how a target is to declare a type, so that its bytes lie where the source has them.
#ifndef SWZ_PASS_BUFFERS_TWINS_H
#define SWZ_PASS_BUFFERS_TWINS_H

#include "ir/layout.h"
#include "pass/buffers/accesses.h"

typedef enum TwinKind {
    TWIN_SAME,       // the source's own type
    TWIN_CONVERTED,  // a scalar or a vector of another type: u32 for bool, or packed
    TWIN_ATOMIC,     // for a plain scalar
    TWIN_WIDENED,    // the first components of a longer vector. Never stored
    TWIN_FOLDED,     // an array of scalars, four to a vector. Never stored
    TWIN_ELEMENTS,   // an array or a matrix of `inner`, for an array, a matrix or a vector
    TWIN_TRANSPOSED, // `inner` is the twin of the transpose
    TWIN_WRAPPED,    // a struct around `parts[0]`
    TWIN_MEMBERS,    // a struct with `parts`
    TWIN_SPREAD,     // `parts` are members of the struct around it
} TwinKind;

typedef struct Twin Twin;

typedef struct TwinPart {
    const Twin *twin;
    uint32_t member; // which of the struct's it is, unless it is spread
} TwinPart;

struct Twin {
    TwinKind kind;
    const Type *type; // NULL if it is spread, also when transposed
    // What the target demands of its offset, and keeps free for it.
    uint32_t alignment;
    uint32_t size;
    // What the target rounds its offset up to, and where it then goes on. These may be less.
    uint32_t rounding;
    uint32_t extent;
    const Twin *inner;
    TwinPart *parts;
};

// A part of a buffer, as the source has it.
typedef struct TwinRequest {
    const Type *type;
    LayoutRules rules;
    bool is_atomic; // atomic operations reach its scalars, short of any struct
} TwinRequest;

// Bits of TwinMaker.usage: what code does to a global.
enum {
    USAGE_WRITTEN = BIT(0),
    USAGE_STORES_TRIPLES = BIT(1), // whole vectors of three, or what may hold them
    USAGE_ATOMIC_MEMBERS = BIT(2), // see `atomic_members`
    USAGE_ATOMIC = BIT(3),         // as in TwinRequest
    USAGE_VIEWED = BIT(4),
};

typedef struct TwinMaker {
    Module *module;
    Map atomic_members; // by member_key

    // Of the global at hand.
    const LayoutScheme *scheme;
    uint32_t scheme_index;
    uint32_t usage;

    Map known; // one more than a place in `twins`
    VECTOR(const Twin *) twins;
    Table struct_table; // one more than a place in `structs`
    VECTOR(Type *) structs;
} TwinMaker;

static inline uint64_t member_key(const Type *structure, uint32_t index) {
    return (uint64_t)structure->id << 32 | index;
}

static inline bool scheme_has(const TwinMaker *maker, uint32_t traits) {
    return maker->scheme->traits & traits;
}

// The largest power of two that divides an offset.
static inline uint32_t alignment_of_offset(uint32_t offset) {
    return offset ? offset & (0 - offset) : BIT(31);
}

// twins.c

// The twin that is nearest to the source's type, needs no more than `alignment`, and keeps within
// `room`. NULL if there is none.
const Twin *fit_twin(TwinMaker *maker, TwinRequest request, uint32_t alignment, uint32_t room);
// A twin whose extent is its size, for one whose extent is less. NULL if there is none.
const Twin *close_twin(TwinMaker *maker, TwinRequest request, const Twin *open);
// For a scheme without a packing.
const Twin *atomic_twin(TwinMaker *maker, TwinRequest request);

TwinRequest part_request(const TwinMaker *maker, TwinRequest whole, uint32_t index);
Twin *keep_twin(const TwinMaker *maker, Twin twin);
// Widens the alignments of what an array or a struct holds to its own.
void align_aggregate(const TwinMaker *maker, Twin *twin);
// The twin of a scalar, a vector or an array of them that needs no change, or NULL.
const Twin *plain_twin(TwinMaker *maker, const Type *type);

// twin_structs.c

// These two need no more than `limit` for their alignment, and take `size` unless that is 0.
const Twin *struct_twin(TwinMaker *maker, TwinRequest request, uint32_t limit, uint32_t size);
const Twin *wrapped_twin(TwinMaker *maker, TwinRequest request, uint32_t limit, uint32_t size);
// One struct for all that are alike.
const Type *intern_twin_struct(TwinMaker *maker, Structure model, uint32_t count);

// twin_accesses.c

// Gives globals their twins, and rewrites the accesses of the buffers that have a type in
// `accesses.source_types`. `twins` goes by the same indexes, and leaves out arrays of blocks.
void apply_twins(AccessLowering accesses, const Twin **twins);

#endif
