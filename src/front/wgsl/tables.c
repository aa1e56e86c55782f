#include "front/wgsl/tables.h"

const char *const WGSL_EXTENSION_NAMES[] = {"f16",       "clip_distances",  "dual_source_blending",
                                            "subgroups", "primitive_index", "subgroup_size_control",
                                            NULL};

const char *const WGSL_LANGUAGE_FEATURES[] = {"readonly_and_readwrite_storage_textures",
                                              "packed_4x8_integer_dot_product",
                                              "unrestricted_pointer_parameters",
                                              "pointer_composite_access",
                                              "uniform_buffer_standard_layout",
                                              "subgroup_id",
                                              "subgroup_uniformity",
                                              "texture_and_sampler_let",
                                              "texture_formats_tier1",
                                              "linear_indexing",
                                              "immediate_address_space",
                                              "fragment_depth",
                                              "buffer_view",
                                              NULL};

// The macros below give each table's notation its meaning.
// clang-format off

// The small floats, which WGSL never meets, are left out.
#define NO RANK_IMPOSSIBLE
#define ONLY_ABSTRACT_CONVERTS {NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO}
const ConversionRanks WGSL_CONVERSIONS = {{
    ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS,
    ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS,
    //                                     i32 u32 aint        f16 f32 afloat
    [ABSTRACT_INT] =   {NO, NO, NO, NO, NO, 3,  4,  0,  NO, NO, 7,  6,  5},
    ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS, ONLY_ABSTRACT_CONVERTS,
    [ABSTRACT_FLOAT] = {NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, 2,  1,  0},
}};
#undef ONLY_ABSTRACT_CONVERTS
#undef NO

#define KEYWORD(word, token) {#word, WGSL_WORD_KEYWORD, .value = TOKEN_##token},
#define NUMERIC(word, of, across, down) \
    {#word, WGSL_WORD_NUMERIC, .scalar = SCALAR_##of, .columns = (across), .rows = (down)},
#define GENERATOR(word, of) {#word, WGSL_WORD_##of, .scalar = SCALAR_NONE},
#define SAMPLER(word, shape) {#word, WGSL_WORD_SAMPLER, .value = (shape)},
#define TEXTURE(word, use, of, shape) \
    {#word, WGSL_WORD_TEXTURE, .value = (shape), .scalar = SCALAR_##of, .usage = IMAGE_##use},
#define ENUMERANT(word, of, meaning) {#word, WGSL_WORD_##of, .value = (meaning)},
const WgslPredeclared WGSL_PREDECLARED[] = {
    {.kind = WGSL_WORD_NONE},
#include "front/wgsl/tables/words.def"
};
const uint32_t WGSL_PREDECLARED_COUNT = COUNT_OF(WGSL_PREDECLARED);
#undef KEYWORD
#undef NUMERIC
#undef GENERATOR
#undef SAMPLER
#undef TEXTURE
#undef ENUMERANT

#define ATTRIBUTE(name, identifier, fewest, most, takes_words) {#name, fewest, most, takes_words},
const WgslAttributeInfo WGSL_ATTRIBUTES[WGSL_ATTRIBUTE_COUNT] = {
    {"", 0, UINT8_MAX, false},
#include "front/wgsl/tables/attributes.def"
};
#undef ATTRIBUTE

#define VALUE(name, scalar, rows, built_in, enters, leaves, extension, uniform) \
    {SCALAR_##scalar, rows, BUILT_IN_##built_in, WGSL_IN_##enters, WGSL_IN_##leaves, \
     WGSL_EXTENSION_##extension, WGSL_GROUPS_##uniform},
const WgslBuiltInValue WGSL_VALUES[WGSL_VALUE_COUNT] = {
    {0},
#include "front/wgsl/tables/values.def"
};
#undef VALUE

#define VALUE(name, ...) #name,
const char *const WGSL_VALUE_NAMES[] = {
#include "front/wgsl/tables/values.def"
    NULL
};
#undef VALUE

// clang-format on

#include "front/wgsl/generated/functions.inc"
#include "front/wgsl/generated/words.inc"

uint16_t find_wgsl_word(const char *text, uint32_t length, uint32_t hash) {
    uint16_t index = WGSL_WORD_SLOTS[perfect_hash_slot(hash, WGSL_WORD_DISPLACEMENTS,
                                                       COUNT_OF(WGSL_WORD_DISPLACEMENTS),
                                                       COUNT_OF(WGSL_WORD_SLOTS))];
    const WgslWord *word = &WGSL_WORDS[index];
    bool matches =
        word->length == length && memcmp(WGSL_WORD_SPELLINGS + word->text, text, length) == 0;
    return matches ? index : 0;
}
