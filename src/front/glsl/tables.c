#include "front/glsl/tables.h"

#include "ir/annotations.h"

#include "front/glsl/generated/words.inc"

// The macros below give each table's notation its meaning.
// clang-format off

#define KEYWORD(word, kind, needs, held) \
    {.token = TOKEN_##kind, .feature = FEATURE_##needs, .reserved = FEATURE_##held},
#define QUALIFIER(word, class, meaning, needs, held) \
    {TOKEN_QUALIFIER, FEATURE_##needs, FEATURE_##held, CLASS_##class, .value = (meaning)},
#define NUMERIC(word, scalar, columns, rows, needs, held) \
    {TOKEN_TYPE, FEATURE_##needs, FEATURE_##held, TYPE_SCALAR, SCALAR_##scalar, columns, rows, {0}, 0},
#define IMAGE(word, usage, scalar, shape, needs, held) \
    {TOKEN_TYPE, FEATURE_##needs, FEATURE_##held, TYPE_IMAGE, SCALAR_##scalar, \
     .image = {shape, IMAGE_##usage, FORMAT_UNKNOWN, 0}},
#define TYPE(word, kind, shape, needs, held) \
    {TOKEN_TYPE, FEATURE_##needs, FEATURE_##held, TYPE_##kind, SCALAR_NONE, .image = {shape, 0, 0, 0}},
#define RESERVED(word, held) \
    {.token = TOKEN_NAME, .feature = FEATURE_NEVER, .reserved = FEATURE_##held},
const Keyword KEYWORDS[] = {
    {0},
#include "glsl/keywords.def"
};
#undef KEYWORD
#undef QUALIFIER
#undef NUMERIC
#undef IMAGE
#undef TYPE
#undef RESERVED

#define NUMBER LAYOUT_TAKES_NUMBER
#define LAYOUT(word, key, value, targets, storages, input_stages, other_stages, needs) \
    {KEY_##key, value, targets, storages, input_stages, other_stages, FEATURE_##needs},
const LayoutInfo LAYOUTS[] = {
    {0},
#include "front/glsl/tables/layouts.def"
};
#undef LAYOUT
#undef NUMBER

#define SPELLING(word, form, annotation, family, targets, storages, inputs, others, built_in, needs) \
    {{0, 0, targets, storages, inputs, others, FEATURE_##needs}, ANNOTATION_##annotation, \
     ANNOTATION_##family, BUILT_IN_##built_in, SPELT_AS_##form == SPELT_AS_LAYOUT},
const AnnotationWord ANNOTATION_WORDS[] = {
    {.is_layout = false},
#include "glsl/annotations.def"
};
#undef SPELLING

#define SHAPED(s, c, r) .scalar = SCALAR_##s, .columns = (c), .rows = (r)
#define SHAPED_BOOL SHAPED(BOOL, 1, 1)
#define SHAPED_INT SHAPED(I32, 1, 1)
#define SHAPED_UINT SHAPED(U32, 1, 1)
#define SHAPED_FLOAT SHAPED(F32, 1, 1)
#define SHAPED_IVEC2 SHAPED(I32, 1, 2)
#define SHAPED_IVEC3 SHAPED(I32, 1, 3)
#define SHAPED_UVEC2 SHAPED(U32, 1, 2)
#define SHAPED_UVEC3 SHAPED(U32, 1, 3)
#define SHAPED_UVEC4 SHAPED(U32, 1, 4)
#define SHAPED_VEC2 SHAPED(F32, 1, 2)
#define SHAPED_VEC3 SHAPED(F32, 1, 3)
#define SHAPED_VEC4 SHAPED(F32, 1, 4)
#define SHAPED_MAT3 SHAPED(F32, 3, 3)
#define SHAPED_MAT4 SHAPED(F32, 4, 4)
#define SHAPED_MAT4X3 SHAPED(F32, 4, 3)
#define SHAPED_LIMIT SHAPED_INT, .is_limit = true
#define SHAPED_LIMITS SHAPED_IVEC3, .is_limit = true
#define AS_MANY_AS(limit) (BUILT_IN_BY_LIMIT + LIMIT_##limit)
#define UNSIZED BUILT_IN_UNSIZED
#define VARIABLE(word, which, type, count, inputs, outputs, in_es, marks, needs) \
    {SPELLING_OF_##word, FORM_OF_VARIABLE, FEATURE_##needs, NO_BLOCK, BUILT_IN_##which, SHAPED_##type, \
     .length = (count), .precision = PRECISION_##in_es, .input_stages = (inputs), \
     .output_stages = (outputs), .traits = (marks)},
#define MEMBER(word, block, which, type, count, in_es, needs) \
    {SPELLING_OF_##word, FORM_OF_MEMBER, FEATURE_##needs, BLOCK_##block, BUILT_IN_##which, SHAPED_##type, \
     .length = (count), .precision = PRECISION_##in_es, \
     .output_stages = BLOCK_##block == BLOCK_PER_VERTEX ? VERT | TESE | GEOM : 0},
#define BLOCK(word, block, inputs, outputs, needs) \
    {SPELLING_OF_##word, FORM_OF_BLOCK, FEATURE_##needs, BLOCK_##block, .input_stages = (inputs), \
     .output_stages = (outputs)},
#define CONSTANT(word, type, needs, ...) \
    {SPELLING_OF_##word, FORM_OF_CONSTANT, FEATURE_##needs, SHAPED_##type, .input_stages = ANY_STAGE, \
     .components = {__VA_ARGS__}},
#define STATE(word, type, count, needs) \
    {SPELLING_OF_##word, FORM_OF_STATE, FEATURE_##needs, SHAPED_##type, .length = (count), .input_stages = ANY_STAGE},
#define STATE_OF(word, type, count, needs) \
    {SPELLING_OF_##word, FORM_OF_STATE, FEATURE_##needs, .length = (count), .input_stages = ANY_STAGE, .structure = SPELLING_OF_##type},
#define STRUCTURE(word, needs) {SPELLING_OF_##word, FORM_OF_STRUCTURE, FEATURE_##needs, .input_stages = ANY_STAGE},
const BuiltInVariable BUILT_IN_VARIABLES[] = {
    {0},
#include "glsl/variables.def"
};
const uint32_t BUILT_IN_VARIABLE_COUNT = COUNT_OF(BUILT_IN_VARIABLES);
#undef UNSIZED
#undef VARIABLE
#undef MEMBER
#undef BLOCK
#undef CONSTANT
#undef STATE
#undef STATE_OF
#undef STRUCTURE

#define SEMANTICS_EVERYTHING (SEMANTICS_BUFFERS | SEMANTICS_SHARED | SEMANTICS_IMAGES)
#define BARRIER(scope, memory) (SCOPE_##scope << 16 | SEMANTICS_##memory)
#define TENSOR_NUMBERS(each, besides) ((each) << 16 | (besides))
#define PACKED(scalar, count, packs) ((packs) << 16 | (count) << 8 | SCALAR_##scalar)
#include "front/glsl/generated/functions.inc"

// clang-format on

uint16_t find_glsl_word(const char *text, uint32_t length, uint32_t hash) {
    uint16_t index = WORD_SLOTS[perfect_hash_slot(
        hash, WORD_DISPLACEMENTS, COUNT_OF(WORD_DISPLACEMENTS), COUNT_OF(WORD_SLOTS))];
    const Word *word = &WORDS[index];
    bool matches = word->length == length && memcmp(WORD_SPELLINGS + word->text, text, length) == 0;
    return matches ? index : 0;
}
