#include "front/kage/tables.h"

#include "front/kage/generated/words.inc"

uint16_t kage_find_word(const char *text, uint32_t length, uint32_t hash) {
    uint16_t index = KAGE_WORD_SLOTS[perfect_hash_slot(hash, KAGE_WORD_DISPLACEMENTS,
                                                       COUNT_OF(KAGE_WORD_DISPLACEMENTS),
                                                       COUNT_OF(KAGE_WORD_SLOTS))];
    const KageWord *word = &KAGE_WORDS[index];
    bool is_same =
        word->length == length && memcmp(KAGE_WORD_SPELLINGS + word->text, text, length) == 0;
    return is_same ? index : 0;
}

const KageKeyword KAGE_KEYWORDS[] = {
    {TOKEN_NAME, NULL, NULL},
#define KEYWORD(word, token) {TOKEN_##token, NULL, NULL},
#define LACKING(word, token, lack, help) {TOKEN_##token, lack, help},
#include "front/kage/tables/keywords.def"
#undef KEYWORD
#undef LACKING
};

const KageOperator KAGE_OPERATORS[TOKEN_KIND_COUNT] = {
#define OPERATOR(token, precedence, class, op) \
    [TOKEN_##token] = {precedence, KAGE_OPERATOR_##class, OP_##op},
#include "front/kage/tables/operators.def"
#undef OPERATOR
};

static const struct {
    char name[6];
    uint8_t scalar;
    uint8_t columns;
    uint8_t rows;
} KAGE_TYPES[] = {
#define TYPE(name, scalar, columns, rows) {#name, SCALAR_##scalar, columns, rows},
#include "front/kage/tables/types.def"
#undef TYPE
};

const Type *kage_word_type(const KageWord *word) {
    if (!word->type)
        return NULL;
    uint32_t row = word->type - 1u;
    return numeric_type(KAGE_TYPES[row].scalar, KAGE_TYPES[row].columns, KAGE_TYPES[row].rows);
}

const char *kage_type_name(Arena *arena, const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return format_string(arena, "[%u]%s", type->length, kage_type_name(arena, type->element));
    for (uint32_t row = 0; row < COUNT_OF(KAGE_TYPES); row++) {
        if (KAGE_TYPES[row].scalar == type->scalar && KAGE_TYPES[row].columns == type->columns &&
            KAGE_TYPES[row].rows == type->rows)
            return KAGE_TYPES[row].name;
    }
    return "?";
}

// clang-format off
#define KAGE_SCALARS_FLOAT BIT(SCALAR_F32)
#define KAGE_SCALARS_NUMBER (BIT(SCALAR_F32) | BIT(SCALAR_I32))
#define T {.kind = TYPE_SCALAR, .scalar = PATTERN_T, .columns = 1, .rows = 1}
#define ANY_T {.kind = TYPE_SCALAR, .scalar = PATTERN_T, .columns = 1, .rows = PATTERN_N}
#define MATRIX_T {.kind = TYPE_SCALAR, .scalar = PATTERN_T, .columns = PATTERN_N, .rows = PATTERN_N}
#define VEC(size) {.kind = TYPE_SCALAR, .scalar = SCALAR_F32, .columns = 1, .rows = (size)}
#define ARRAY {.kind = TYPE_ARRAY, .scalar = SCALAR_NONE}
#define UNMATCHED {.kind = TYPE_VOID}

const KageBuiltIn KAGE_BUILT_INS[] = {
    {.lowering = KAGE_LOWER_PLAIN},
#define FUNCTION(name, lowering, detail, set, ...)                 \
    {{.scalars = KAGE_SCALARS_##set,                                    \
      .count = sizeof((Pattern[]){__VA_ARGS__}) / sizeof(Pattern) - 1,  \
      .smallest_size = 1},                                              \
     {__VA_ARGS__}, KAGE_LOWER_##lowering, detail},
#include "front/kage/tables/functions.def"
#undef FUNCTION
};
// clang-format on

#undef T
#undef ANY_T
#undef MATRIX_T
#undef VEC
#undef ARRAY
#undef UNMATCHED
