// Kage's words, types and built-in functions, as constant data made from tables/.
#ifndef SWZ_FRONT_KAGE_TABLES_H
#define SWZ_FRONT_KAGE_TABLES_H

#include "front/overload.h"
#include "front/token.h"

typedef enum KageSpecial {
    KAGE_SPECIAL_NONE,
#define SPECIAL(name, identifier) KAGE_SPECIAL_##identifier,
#include "front/kage/tables/specials.def"
#undef SPECIAL
} KageSpecial;

// A predefined spelling, and its rows in each table. They count from 1, and 0 is none.
typedef struct KageWord {
    uint16_t text; // where it starts in KAGE_WORD_SPELLINGS
    uint8_t length;
    uint8_t keyword;
    uint8_t type;
    uint8_t special;
    uint8_t function;
    uint8_t function_count;
} KageWord;

extern const KageWord KAGE_WORDS[];
extern const uint32_t KAGE_WORD_COUNT;
extern const char KAGE_WORD_SPELLINGS[];

// A WordFinder.
uint16_t kage_find_word(const char *text, uint32_t length, uint32_t hash);

typedef struct KageKeyword {
    TokenKind token;
    const char *lack; // the part of Go that it begins, if Kage lacks that
    const char *help; // what to write instead, or NULL
} KageKeyword;

// Row 0 is for every other name.
extern const KageKeyword KAGE_KEYWORDS[];

// What a binary operator takes.
typedef enum KageOperatorClass {
    KAGE_OPERATOR_LOGIC,
    KAGE_OPERATOR_EQUALITY,
    KAGE_OPERATOR_ORDER,
    KAGE_OPERATOR_ARITHMETIC,
    // From here on, only integers.
    KAGE_OPERATOR_BITS,
    KAGE_OPERATOR_REMAINDER,
    KAGE_OPERATOR_SHIFT,
} KageOperatorClass;

typedef struct KageOperator {
    uint8_t precedence; // higher binds tighter; 0 if the token is no binary operator
    uint8_t class;
    uint16_t op;
} KageOperator;

extern const KageOperator KAGE_OPERATORS[TOKEN_KIND_COUNT];

// NULL if the word names no type.
const Type *kage_word_type(const KageWord *word);
// How Kage spells a type.
const char *kage_type_name(Arena *arena, const Type *type);

// How a call of a built-in function becomes IR.
typedef enum KageLowering {
    KAGE_LOWER_PLAIN,   // the detail is the operation
    KAGE_LOWER_EXTREME, // as that, and it also takes any number of arguments of one type
    KAGE_LOWER_ARRAY_LENGTH,
    KAGE_LOWER_FRONT_FACING,
    KAGE_LOWER_DISCARD,
    // From here on, the detail is an image.
    KAGE_LOWER_TEXTURE_SIZE,
    KAGE_LOWER_ORIGIN,
    KAGE_LOWER_SIZE,
    KAGE_LOWER_REGION, // the origin and the size
    KAGE_LOWER_AT,
    KAGE_LOWER_UNSAFE_AT,
} KageLowering;

enum {
    KAGE_SOURCE_COUNT = 4,
    KAGE_DESTINATION = KAGE_SOURCE_COUNT,
    KAGE_MOST_BUILT_IN_PARAMETERS = 3
};

typedef struct KageBuiltIn {
    Signature signature;
    Pattern patterns[1 + KAGE_MOST_BUILT_IN_PARAMETERS];
    uint16_t lowering;
    uint16_t detail;
} KageBuiltIn;

extern const KageBuiltIn KAGE_BUILT_INS[];

// The engine declares these in Kage, which sets them apart from the other built-in functions.
static inline bool kage_is_image_function(const KageWord *word) {
    return KAGE_BUILT_INS[word->function].lowering >= KAGE_LOWER_TEXTURE_SIZE;
}

// What to write for a word that other languages have and Kage lacks, or NULL.
const char *kage_advice_on(const char *word);

#endif
