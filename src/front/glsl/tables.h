// What GLSL predefines, as constant data. The rows are in tables/.
#ifndef SWZ_FRONT_GLSL_TABLES_H
#define SWZ_FRONT_GLSL_TABLES_H

#include "front/glsl/resource_limits.h"
#include "front/overload.h"
#include "front/token.h"
#include "glsl/features.h"

// Keywords

typedef enum Storage {
    STORAGE_NONE,
    STORAGE_IN,
    STORAGE_OUT,
    STORAGE_IN_OUT,
    STORAGE_UNIFORM,
    STORAGE_BUFFER,
    STORAGE_SHARED,
    STORAGE_ATTRIBUTE,
    STORAGE_VARYING,
    STORAGE_TASK_PAYLOAD,
    STORAGE_TASK_BLOCK,
    STORAGE_RAY_PAYLOAD,
    STORAGE_RAY_PAYLOAD_IN,
    STORAGE_HIT_ATTRIBUTE,
    STORAGE_CALLABLE_DATA,
    STORAGE_CALLABLE_DATA_IN,
    STORAGE_HIT_OBJECT_ATTRIBUTE,
    STORAGE_TILE_IMAGE,
    STORAGE_RESOURCE_HEAP,
    STORAGE_SAMPLER_HEAP,
    STORAGE_HIT_OBJECT_ATTRIBUTE_NV,
    STORAGE_INTRINSIC,
    STORAGE_COUNT
} Storage;

// Qualifiers that matter to the checker only.
enum {
    MARK_CONST = BIT(0),
    MARK_SMOOTH = BIT(1),
    MARK_NONUNIFORM = BIT(2),
    MARK_LITERAL = BIT(3),
    MARK_BY_REFERENCE = BIT(4),
    MARK_SUBROUTINE = BIT(5),
    MARK_INTRINSIC = BIT(6),
    MARK_MODE = BIT(7),
    MARK_TASK = BIT(8),
};

typedef enum QualifierClass {
    CLASS_STORAGE,
    CLASS_PRECISION,
    CLASS_TRAIT,
    CLASS_MARK,
    CLASS_ANNOTATION, // its word has a row in ANNOTATION_WORDS
} QualifierClass;

typedef struct Keyword {
    uint8_t token;
    uint16_t feature;
    uint16_t reserved; // a Feature
    uint8_t kind;      // a type's TypeKind (TYPE_SCALAR for any numeric), a qualifier's class
    uint8_t scalar;
    uint8_t columns;
    uint8_t rows;
    Image image;
    uint32_t value; // a qualifier's
} Keyword;

extern const Keyword KEYWORDS[];

// Layout qualifiers

// The first keys are the IR's slots.
typedef enum LayoutKey {
    KEY_LOCATION = SLOT_LOCATION,
    KEY_COMPONENT = SLOT_COMPONENT,
    KEY_INDEX = SLOT_INDEX,
    KEY_SET = SLOT_SET,
    KEY_BINDING = SLOT_BINDING,
    KEY_INPUT_ATTACHMENT = SLOT_INPUT_ATTACHMENT,
    KEY_OFFSET = SLOT_OFFSET,
    KEY_ALIGN = SLOT_ALIGN,
    KEY_XFB_BUFFER = SLOT_XFB_BUFFER,
    KEY_XFB_OFFSET = SLOT_XFB_OFFSET,
    KEY_XFB_STRIDE = SLOT_XFB_STRIDE,
    KEY_STREAM = SLOT_STREAM,
    KEY_HEAP_STRIDE = SLOT_HEAP_STRIDE,
    KEY_PACKING = SLOT_COUNT,
    KEY_ROW_MAJOR,
    KEY_FORMAT,
    KEY_PUSH_CONSTANT,
    KEY_SHADER_RECORD,
    KEY_REFERENCE,
    KEY_REFERENCE_ALIGN,
    KEY_HEAP,
    KEY_HEAP_OFFSET, // its value is a node
    KEY_BUFFER_TYPE,
    KEY_CONSTANT_ID,
    // These say something of the whole stage, so that all declarations must agree on them.
    KEY_SIZE_X,
    KEY_SIZE_Y,
    KEY_SIZE_Z,
    KEY_SIZE_ID_X,
    KEY_SIZE_ID_Y,
    KEY_SIZE_ID_Z,
    KEY_VERTICES,
    KEY_PRIMITIVES,
    KEY_INVOCATIONS,
    KEY_PRIMITIVE_CULLING,
    // And the value of each of these is a Mode.
    KEY_PRIMITIVE,
    KEY_OUTPUT_PRIMITIVE,
    KEY_SPACING,
    KEY_WINDING,
    KEY_POINT_MODE,
    KEY_EARLY_TESTS,
    KEY_POST_DEPTH,
    KEY_FULL_QUADS,
    KEY_QUAD_DERIVATIVES,
    KEY_INTERLOCK,
    KEY_DEPTH,
    KEY_ORIGIN,
    KEY_PIXEL_CENTER,
    KEY_COUNT
} LayoutKey;

// What a layout qualifier may stand on.
enum {
    ON_DEFAULT = BIT(0), // a storage qualifier alone, as in 'layout(triangles) in;'
    ON_VARIABLE = BIT(1),
    ON_BLOCK = BIT(2),
    ON_MEMBER = BIT(3),
    ON_BUILT_IN = BIT(4), // a redeclared built-in variable
    ON_ANYTHING = BIT(5) - 1,
};

// And with which storage.
enum {
    FOR_IN = BIT(0),
    FOR_OUT = BIT(1),
    FOR_UNIFORM = BIT(2),
    FOR_BUFFER = BIT(3),
    FOR_RAY_DATA = BIT(4),
    FOR_CONST = BIT(5),
    FOR_NO_STORAGE = BIT(6),
    FOR_SHARED = BIT(7),
    FOR_HEAP = BIT(8),
    FOR_MEMORY = FOR_UNIFORM | FOR_BUFFER,
    FOR_LAID_OUT = FOR_MEMORY | FOR_SHARED,
};

enum {
    LAYOUT_TAKES_NUMBER = UINT8_MAX
};

typedef struct LayoutInfo {
    uint8_t key;
    uint8_t value;
    uint8_t targets;
    uint16_t storages;
    uint16_t input_stages;
    uint16_t other_stages;
    uint16_t feature;
} LayoutInfo;

extern const LayoutInfo LAYOUTS[];

// A qualifier that stands for an annotation.
typedef struct AnnotationWord {
    LayoutInfo placement; // without a key or a value
    uint8_t annotation;
    uint8_t family;
    uint8_t built_in;
    bool is_layout;
} AnnotationWord;

extern const AnnotationWord ANNOTATION_WORDS[];

// Built-in variables

typedef enum BuiltInBlock {
    NO_BLOCK,
    BLOCK_PER_VERTEX,
    BLOCK_PER_PRIMITIVE,
    BLOCK_NV_VERTEX,
    BLOCK_NV_PRIMITIVE,
    BLOCK_COUNT
} BuiltInBlock;

typedef enum VariableForm {
    FORM_OF_VARIABLE,
    FORM_OF_MEMBER,
    FORM_OF_BLOCK,
    FORM_OF_CONSTANT,
    FORM_OF_STATE,
    FORM_OF_STRUCTURE,
} VariableForm;

enum {
    BUILT_IN_UNSIZED = UINT8_MAX,
    BUILT_IN_BY_LIMIT, // and those after it: a Limit is added
};

// The names are offsets in WORD_SPELLINGS, as pointers would be relocated at every start.
typedef struct BuiltInVariable {
    uint16_t spelling;
    uint8_t form;
    uint16_t feature;
    uint8_t block;
    uint8_t built_in;
    uint8_t scalar;
    uint8_t columns;
    uint8_t rows;
    uint16_t length; // of an array, or 0
    uint8_t precision;
    uint16_t input_stages;
    uint16_t output_stages;
    uint32_t traits;
    int32_t components[3];
    bool is_limit;      // the components are Limits
    uint16_t structure; // the name of its type, if that is a struct; or 0
} BuiltInVariable;

extern const BuiltInVariable BUILT_IN_VARIABLES[];
extern const uint32_t BUILT_IN_VARIABLE_COUNT;

// Built-in functions

// What an argument is for, where it needs more than to be converted and passed on.
typedef enum Role {
    ROLE_NONE,
    // The operands of images, in the order of their IMAGE_ bits.
    ROLE_COMPARE,
    ROLE_COMPONENT,
    ROLE_TEXEL,
    ROLE_BIAS,
    ROLE_LOD,
    ROLE_DX,
    ROLE_DY,
    ROLE_OFFSET,
    ROLE_OFFSETS,
    ROLE_SAMPLE,
    ROLE_MIN_LOD,
    // Those that must be constant.
    ROLE_CONSTANT,
    ROLE_SCOPE,
    ROLE_CLUSTER,
    ROLE_COMMITTED,
    // The location of a variable, which is passed in its stead.
    ROLE_PAYLOAD,
    ROLE_CALLABLE,
    ROLE_ATTRIBUTES,
    ROLE_NV_ATTRIBUTES,
    ROLE_HINT, // goes last in the IR
} Role;

// How a call becomes IR. Those from LOWER_COOPERATIVE_MEMORY on check their own arguments.
typedef enum Lowering {
    LOWER_PLAIN,
    LOWER_PAIR,
    LOWER_OUTPUT,
    LOWER_TEXEL,
    LOWER_ATOMIC,
    LOWER_BARRIER,
    LOWER_INTERPOLATION,
    LOWER_SIZED_BITS,
    LOWER_TRINARY,
    LOWER_INTERLOCK,
    LOWER_MESH_TASKS,
    LOWER_SUBGROUP,
    LOWER_CLOCK,
    LOWER_VENDOR,
    LOWER_DRIVER,
    LOWER_YUV,
    LOWER_FIXED_TRANSFORM,
    LOWER_NOISE,
    LOWER_COOPERATIVE_MEMORY,
    LOWER_COOPERATIVE_MULTIPLY,
    LOWER_COOPERATIVE_TENSOR,
    LOWER_COOPERATIVE_MAP,
    LOWER_COOPERATIVE_ARRAY,
    LOWER_COOPERATIVE_VECTOR,
    LOWER_TENSOR_CREATE,
    LOWER_TENSOR_UPDATE,
    LOWER_TENSOR_ACCESS,
    LOWER_PRINT,
    LOWER_SATURATION,
    LOWER_LONG_PACKING,
} Lowering;

typedef struct BuiltInFunction {
    Signature signature;
    unsigned op : 9;
    unsigned stages : STAGE_COUNT;
    unsigned feature : 9;
    unsigned lowering : 8;
    unsigned immediate : 24;
} BuiltInFunction;

static_assert(OP_COUNT <= 1 << 9 && FEATURE_COUNT <= 1 << 9, "a BuiltInFunction holds any of them");

extern const uint64_t SHAPE_SETS[];
extern const Pattern BUILT_IN_PATTERNS[];
extern const BuiltInFunction BUILT_IN_FUNCTIONS[];

// Words

typedef enum Special {
    NOT_SPECIAL,
#define SPECIAL(word, identifier) SPECIAL_##identifier,
#include "front/glsl/tables/specials.def"
#undef SPECIAL
} Special;

// All that a spelling can mean. Rows count from 1 in every table, and 0 is none. The C
// compiler warns when a field gets too narrow.
typedef struct Word {
    unsigned text : 16; // in WORD_SPELLINGS
    unsigned length : 8;
    unsigned layout : 8;
    unsigned keyword : 10;
    unsigned function : 12;
    unsigned variable : 10;
    // Bits for the arguments that some overload takes by value, and that some takes as a place.
    unsigned value_arguments : 16;
    unsigned place_arguments : 9;
    unsigned special : 7;
    unsigned function_count : 6;
    unsigned variable_count : 3;
    unsigned spelling : 7;
    unsigned format : 7;
    unsigned extension : 9;
} Word;

extern const char WORD_SPELLINGS[];
extern const Word WORDS[];
extern const uint32_t WORD_COUNT;

uint16_t find_glsl_word(const char *text, uint32_t length, uint32_t hash);

static inline const char *variable_name(const BuiltInVariable *row) {
    return WORD_SPELLINGS + row->spelling;
}

static inline const Word *word_of(const Names *names, Name name) {
    return &WORDS[name_entry(names, name)->word];
}

#endif
