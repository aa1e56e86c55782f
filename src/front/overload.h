// Overload resolution, for built-in functions given as patterns and for the user's own alike.
//
// A pattern may hold a scalar variable T and size variables N and M, as in
// `(vec<N,T>, T) -> vec<N,T>`. Each value of T counts as an overload of its own. The best overload
// is no worse than any other in every argument, and better in one.
#ifndef SWZ_FRONT_OVERLOAD_H
#define SWZ_FRONT_OVERLOAD_H

#include "ir/ir.h"

enum {
    RANK_EXACT = 0,
    RANK_IMPOSSIBLE = UINT8_MAX
};

// How good a language's implicit conversion from one scalar to another is. Lower is better.
typedef struct ConversionRanks {
    uint8_t of[SCALAR_COUNT][SCALAR_COUNT];
} ConversionRanks;

static inline uint32_t conversion_rank(const ConversionRanks *ranks, const Type *from,
                                       const Type *to) {
    if (from == to)
        return RANK_EXACT;
    if (!is_numeric(from) || from->rows != to->rows || from->columns != to->columns)
        return RANK_IMPOSSIBLE;
    return ranks->of[from->scalar][to->scalar];
}

typedef enum Passing {
    PASS_IN,
    PASS_OUT,
    PASS_IN_OUT,
    PASS_PLACE, // the very place, so its type must be exact
} Passing;

enum {
    PATTERN_T = UINT8_MAX,         // as a scalar
    PATTERN_INDEX = UINT8_MAX - 1, // as a scalar: i32 or u32, each argument by itself
    PATTERN_N = 5,                 // as a size
    PATTERN_M = 6,
    MOST_PATTERN_PARAMETERS = 16,
};

typedef struct Pattern {
    uint8_t kind; // a TypeKind; TYPE_SCALAR stands for vectors and matrices too
    uint8_t scalar;
    uint8_t columns;
    uint8_t rows;
    uint8_t length; // if not 0, an array of so many
    uint8_t usage;  // of an image; of a sampler, 1 if it compares
    uint8_t passing;
    uint8_t role; // for the language's own use
} Pattern;

typedef struct Signature {
    unsigned shapes : 8;   // those that its image may have, in Overloads.shape_sets
    unsigned scalars : 24; // what T may be; 0 if it has no T
    uint16_t patterns;     // where its result, and then its parameters, lie in the language's table
    uint8_t count;         // of parameters
    uint8_t smallest_size; // that N may be
} Signature;

static_assert(SCALAR_COUNT <= 24, "a Signature has a bit for each scalar");

typedef struct Match {
    uint32_t id;    // as it was offered
    uint32_t ranks; // where they start in Overloads.ranks
    uint8_t scalar; // T
    uint8_t sizes[2];
} Match;

// One call being resolved. It keeps its memory from one call to the next.
typedef struct Overloads {
    Module *module;
    const ConversionRanks *conversions;
    const uint64_t *shape_sets; // each has BIT64(shape) for its shapes
    const Type *const *arguments;
    uint32_t count;
    VECTOR(Match) matches;
    VECTOR(uint8_t) ranks;
} Overloads;

// An image has the format that it was declared with, whatever its parameter says.
bool differ_only_in_format(const Type *a, const Type *b);

void overloads_begin(Overloads *overloads, const Type *const *arguments, uint32_t count);

// Offers a function with as many parameters as the call has arguments. True if it fits exactly.
bool overloads_offer(Overloads *overloads, uint32_t id, const Type *const *parameters,
                     const uint8_t *passing);

// A quick test for the common case: whether a signature takes the arguments as they are.
bool signature_fits_exactly(const Overloads *overloads, const Signature *signature,
                            const Pattern *table, Match *match);
// Offers each instance whose T is among `scalars`. The signature has a parameter for each argument.
void overloads_offer_signature(Overloads *overloads, uint32_t id, const Signature *signature,
                               const Pattern *table, uint32_t scalars);

typedef enum Resolution {
    RESOLVED,
    NO_MATCH,
    AMBIGUOUS
} Resolution;

Resolution overloads_choose(const Overloads *overloads, Match *best);

// The type that a pattern stands for in a match. Not for images and samplers.
const Type *pattern_type(Module *module, const Pattern *pattern, const Match *match);
// The type that an argument takes as its parameter, in a match that has its form.
const Type *parameter_type(Module *module, const Pattern *pattern, const Match *match,
                           const Type *argument);

#endif
