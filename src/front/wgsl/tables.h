// WGSL as data. The rows come from the .def files in tables/.
#ifndef SWZ_FRONT_WGSL_TABLES_H
#define SWZ_FRONT_WGSL_TABLES_H

#include "front/overload.h"
#include "front/token.h"

// WGSL has no concrete types of 64 bits, so these stand for the abstract ones.
#define ABSTRACT_INT SCALAR_I64
#define ABSTRACT_FLOAT SCALAR_F64

// In the order of WGSL_EXTENSION_NAMES.
typedef enum WgslExtension {
    WGSL_EXTENSION_F16,
    WGSL_EXTENSION_CLIP_DISTANCES,
    WGSL_EXTENSION_DUAL_SOURCE_BLENDING,
    WGSL_EXTENSION_SUBGROUPS,
    WGSL_EXTENSION_PRIMITIVE_INDEX,
    WGSL_EXTENSION_SUBGROUP_SIZE_CONTROL,
    WGSL_EXTENSION_NONE, // which is always enabled
} WgslExtension;

// Each of these ends with NULL.
extern const char *const WGSL_EXTENSION_NAMES[];
extern const char *const WGSL_LANGUAGE_FEATURES[];

// Sets of stages.
enum {
    WGSL_IN_NOWHERE = 0,
    WGSL_IN_VERTEX = BIT(STAGE_VERTEX),
    WGSL_IN_FRAGMENT = BIT(STAGE_FRAGMENT),
    WGSL_IN_COMPUTE = BIT(STAGE_COMPUTE),
    WGSL_IN_NOT_VERTEX = WGSL_IN_FRAGMENT | WGSL_IN_COMPUTE,
    WGSL_IN_ANY = WGSL_IN_VERTEX | WGSL_IN_NOT_VERTEX,
};

// Sets of the groups of invocations for which uniformity is analysed.
enum {
    WGSL_GROUPS_NONE = 0,
    WGSL_GROUPS_WORKGROUP = BIT(0), // or the whole draw
    WGSL_GROUPS_SUBGROUP = BIT(1),
    WGSL_GROUPS_ALL = WGSL_GROUPS_WORKGROUP | WGSL_GROUPS_SUBGROUP,
};

// Keywords, and what is predeclared

typedef enum WgslWordKind {
    WGSL_WORD_NONE,
    WGSL_WORD_KEYWORD,
    WGSL_WORD_SPACE,
    WGSL_WORD_ACCESS,
    WGSL_WORD_FORMAT,
    // Types, and what makes one from template arguments.
    WGSL_WORD_NUMERIC,
    WGSL_WORD_ARRAY,
    WGSL_WORD_ATOMIC,
    WGSL_WORD_BUFFER,
    WGSL_WORD_POINTER,
    WGSL_WORD_SAMPLER,
    WGSL_WORD_TEXTURE,
} WgslWordKind;

typedef struct WgslPredeclared {
    char name[30];
    uint8_t kind;
    uint8_t value; // a keyword's token, an enumerant's meaning, or a texture's or sampler's shape
    uint8_t scalar;
    uint8_t columns;
    uint8_t rows;
    uint8_t usage;
} WgslPredeclared;

extern const WgslPredeclared WGSL_PREDECLARED[];
extern const uint32_t WGSL_PREDECLARED_COUNT;

// Attributes

typedef enum WgslAttribute {
    WGSL_AT_UNKNOWN,
#define ATTRIBUTE(name, identifier, fewest, most, takes_words) WGSL_AT_##identifier,
#include "front/wgsl/tables/attributes.def"
#undef ATTRIBUTE
    WGSL_ATTRIBUTE_COUNT
} WgslAttribute;

typedef struct WgslAttributeInfo {
    char name[15];
    uint8_t fewest;
    uint8_t most;
    bool takes_words;
} WgslAttributeInfo;

extern const WgslAttributeInfo WGSL_ATTRIBUTES[WGSL_ATTRIBUTE_COUNT];

// Built-in values

typedef enum WgslValueName {
    WGSL_VALUE_NONE,
#define VALUE(name, ...) WGSL_VALUE_##name,
#include "front/wgsl/tables/values.def"
#undef VALUE
    WGSL_VALUE_COUNT
} WgslValueName;

typedef struct WgslBuiltInValue {
    uint8_t scalar;
    uint8_t rows;
    uint8_t built_in;
    uint8_t input_stages;
    uint8_t output_stages;
    uint8_t extension;
    uint8_t uniform_groups;
} WgslBuiltInValue;

extern const WgslBuiltInValue WGSL_VALUES[WGSL_VALUE_COUNT];
// From the first value on, and then NULL.
extern const char *const WGSL_VALUE_NAMES[];

// Operators and built-in functions

typedef enum WgslProperty {
    WGSL_FOLDS = BIT(0), // it is '@const'
    WGSL_MUST_USE = BIT(1),
    WGSL_ONLY_FRAGMENT = BIT(2),
    WGSL_ONLY_COMPUTE = BIT(3),
    WGSL_NOT_VERTEX = BIT(4),
    // These three must be called in uniform control flow.
    WGSL_DERIVES = BIT(5),
    WGSL_SYNCHRONIZES = BIT(6),
    WGSL_COOPERATES = BIT(7),
    // Its result may differ between invocations, whatever its arguments are.
    WGSL_VARIES = BIT(8),
    WGSL_VARIES_BY_SUBGROUP = BIT(9),
} WgslProperty;

// What an argument is for. The first ones are one more than the number of their IMAGE_ bit.
typedef enum WgslRole {
    WGSL_ROLE_NONE,
    WGSL_ROLE_DEPTH_REF,
    WGSL_ROLE_COMPONENT,
    WGSL_ROLE_VALUE,
    WGSL_ROLE_BIAS,
    WGSL_ROLE_LEVEL,
    WGSL_ROLE_DDX,
    WGSL_ROLE_DDY,
    WGSL_ROLE_OFFSET,
    WGSL_ROLE_SAMPLE_INDEX = WGSL_ROLE_OFFSET + 2,
    WGSL_ROLE_COORDS,
    WGSL_ROLE_ARRAY_INDEX,
    WGSL_ROLE_ID,
    WGSL_ROLE_COUNT
} WgslRole;

// How a call becomes IR.
typedef enum WgslLowering {
    WGSL_LOWER_PLAIN, // as its operation; NOP gives the argument back
    WGSL_LOWER_SWAPPED,
    // check/arithmetic.c
    WGSL_LOWER_DIVISION,
    WGSL_LOWER_SHIFT,
    WGSL_LOWER_POWER,
    WGSL_LOWER_CLAMP,
    WGSL_LOWER_SATURATE,
    WGSL_LOWER_SMOOTH_STEP,
    WGSL_LOWER_LDEXP,
    WGSL_LOWER_PAIR,
    WGSL_LOWER_HALVING,
    // check/bits.c
    WGSL_LOWER_INTEGER_DOT,
    WGSL_LOWER_COUNT_ZEROS,
    WGSL_LOWER_BIT_FIELD,
    WGSL_LOWER_PACK_BYTES,
    WGSL_LOWER_UNPACK_BYTES,
    WGSL_LOWER_PACKED_DOT,
    WGSL_LOWER_BITCAST,
    // check/textures.c
    WGSL_LOWER_SAMPLE,
    WGSL_LOWER_SAMPLE_INSIDE,
    WGSL_LOWER_TEXEL,
    WGSL_LOWER_SIZE,
    WGSL_LOWER_LAYERS,
    // check/sharing.c
    WGSL_LOWER_ATOMIC,
    WGSL_LOWER_ATOMIC_SUBTRACT,
    WGSL_LOWER_BARRIER,
    WGSL_LOWER_UNIFORM_LOAD,
    WGSL_LOWER_LANE,
    // check/buffers.c
    WGSL_LOWER_ARRAY_LENGTH,
    WGSL_LOWER_BUFFER_LENGTH,
    WGSL_LOWER_VIEW,
} WgslLowering;

typedef struct WgslBuiltInFunction {
    Signature signature; // with ANY_OPERANDS as its count, the lowering checks the arguments
    uint16_t op;
    uint16_t properties;
    uint8_t extension;
    uint8_t lowering;
    uint16_t immediate;
} WgslBuiltInFunction;

typedef struct WgslRows {
    uint16_t first;
    uint16_t count;
} WgslRows;

extern const WgslBuiltInFunction WGSL_BUILT_IN_FUNCTIONS[];
extern const uint64_t WGSL_SHAPE_SETS[];
extern const Pattern WGSL_BUILT_IN_PATTERNS[];
extern const WgslRows WGSL_OPERATORS[]; // by token
extern const ConversionRanks WGSL_CONVERSIONS;

// Words

// Every meaning that a spelling has. Rows count from 1, and 0 is none.
typedef struct WgslWord {
    uint16_t text; // in WGSL_WORD_SPELLINGS
    uint16_t function;
    uint8_t function_count;
    uint8_t length;
    uint8_t predeclared;
    uint8_t attribute;
    bool is_reserved;
} WgslWord;

extern const WgslWord WGSL_WORDS[];
extern const uint32_t WGSL_WORD_COUNT;
extern const char WGSL_WORD_SPELLINGS[];

uint16_t find_wgsl_word(const char *text, uint32_t length, uint32_t hash);

static inline const WgslWord *wgsl_word(const Names *names, Name name) {
    return &WGSL_WORDS[name_entry(names, name)->word];
}

#endif
