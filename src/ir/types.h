// The types of the IR. They are interned, so two types are the same when their pointers are.
//
// Types are logical: the same struct serves in a buffer and in a local variable. Where bytes lie
// is a property of the block that holds them (see ir/layout.h).
#ifndef SWZ_IR_TYPES_H
#define SWZ_IR_TYPES_H

#include "base/names.h"
#include "base/number.h"
#include "base/source.h"

typedef struct Module Module;

// An operand: see ir/ir.h.
typedef uint32_t Value;

// Each signed integer is followed by its unsigned twin.
typedef enum Scalar {
    SCALAR_BOOL,
    SCALAR_I8,
    SCALAR_U8,
    SCALAR_I16,
    SCALAR_U16,
    SCALAR_I32,
    SCALAR_U32,
    SCALAR_I64,
    SCALAR_U64,
    SCALAR_BF16,
    SCALAR_F16,
    SCALAR_F32,
    SCALAR_F64,
    // The small floats, by their bits of exponent and fraction. They only move and convert.
    SCALAR_E5M2,
    SCALAR_E4M3,
    SCALAR_E3M2,
    SCALAR_E2M3,
    SCALAR_E2M1,
    SCALAR_UE8M0,
    SCALAR_MXINT8,
    SCALAR_COUNT,
    SCALAR_NONE = SCALAR_COUNT
} Scalar;

// Bits of Type.contains. The low ones are BIT(scalar), and these sets of them serve elsewhere too.
enum {
    SCALARS_SIGNED = BIT(SCALAR_I8) | BIT(SCALAR_I16) | BIT(SCALAR_I32) | BIT(SCALAR_I64),
    SCALARS_UNSIGNED = SCALARS_SIGNED << 1,
    SCALARS_INTEGER = SCALARS_SIGNED | SCALARS_UNSIGNED,
    SCALARS_FLOAT8 = BIT(SCALAR_E5M2) | BIT(SCALAR_E4M3),
    SCALARS_SUB_BYTE = BIT(SCALAR_E3M2) | BIT(SCALAR_E2M3) | BIT(SCALAR_E2M1), // have no layout
    SCALARS_MICROSCALING = SCALARS_SUB_BYTE | BIT(SCALAR_UE8M0) | BIT(SCALAR_MXINT8),
    SCALARS_SMALL_FLOAT = SCALARS_FLOAT8 | SCALARS_MICROSCALING,
    SCALARS_WITHOUT_ARITHMETIC = SCALARS_SMALL_FLOAT | BIT(SCALAR_BF16),
    SCALARS_FLOAT =
        SCALARS_WITHOUT_ARITHMETIC | BIT(SCALAR_F16) | BIT(SCALAR_F32) | BIT(SCALAR_F64),
    SCALARS_BYTE_INTEGER = BIT(SCALAR_I8) | BIT(SCALAR_U8),
    SCALARS_8_BIT = SCALARS_BYTE_INTEGER | (SCALARS_SMALL_FLOAT & ~SCALARS_SUB_BYTE),
    SCALARS_16_BIT = BIT(SCALAR_I16) | BIT(SCALAR_U16) | BIT(SCALAR_F16) | BIT(SCALAR_BF16),
    SCALARS_64_BIT = BIT(SCALAR_I64) | BIT(SCALAR_U64) | BIT(SCALAR_F64),
    SCALARS_ALL = BIT(SCALAR_COUNT) - 1,

    CONTAINS_MATRIX = BIT(20),
    CONTAINS_ARRAY = BIT(21),
    CONTAINS_UNSIZED_ARRAY = BIT(22),
    CONTAINS_SPECIALIZED_ARRAY = BIT(23),
    CONTAINS_STRUCT = BIT(24),
    CONTAINS_POINTER = BIT(25),
    CONTAINS_COOPERATIVE = BIT(26), // a type without a layout: also tensor addressing, intrinsics
    CONTAINS_RESOURCE = BIT(27),    // a handle that the application binds
    CONTAINS_RAY_OBJECT = BIT(28),  // a ray query or a hit object
    CONTAINS_ATOMIC = BIT(29),
    CONTAINS_LONG_VECTOR = BIT(30), // or a cooperative one
    CONTAINS_OPAQUE = CONTAINS_RESOURCE | CONTAINS_RAY_OBJECT,
};
#define CONTAINS_HANDLE (UINT32_C(1) << 31) // see is_handle. It is too large for an enumerator

typedef enum TypeKind {
    TYPE_ERROR, // of an expression that has been reported; never in a finished module
    TYPE_VOID,
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ARRAY,              // element, length, size
    TYPE_STRUCT,             // structure, length
    TYPE_POINTER,            // element: a block in SPACE_PHYSICAL
    TYPE_LONG_VECTOR,        // scalar, length, size: see long_vector_type
    TYPE_COOPERATIVE_VECTOR, // the same
    TYPE_COOPERATIVE_MATRIX, // scalar; parameters: see COOPERATIVE_SCOPE
    TYPE_TENSOR_LAYOUT,      // parameters: dimensions, clamp mode
    TYPE_TENSOR_VIEW,        // parameters: dimensions, whether it has sizes, the permutation
    TYPE_INTRINSIC,          // parameters: its index in Module.intrinsics
    TYPE_STRING,
    TYPE_IMAGE, // scalar, image
    TYPE_SAMPLER,
    TYPE_ACCELERATION_STRUCTURE,
    TYPE_BUFFER, // a descriptor in a heap's block. element: its block; length: the Space of that
    // OpenGL's atomic counter. Its global has SLOT_BINDING, which names a buffer that others may
    // share, and SLOT_OFFSET. Each counter of an array takes four bytes.
    TYPE_COUNTER,
    TYPE_TENSOR, // scalar; parameters: rank
    TYPE_RAY_QUERY,
    TYPE_HIT_OBJECT,
    TYPE_HIT_OBJECT_NV, // the earlier kind, which has operations of its own
    TYPE_ATOMIC,        // scalar: one that only atomic operations reach
    TYPE_PLACE,         // element, length: see place_type. Never in a finished module
} TypeKind;

enum {
    COOPERATIVE_SCOPE,
    COOPERATIVE_ROWS,
    COOPERATIVE_COLUMNS,
    COOPERATIVE_USE, // which NVIDIA's older matrices lack
    COOPERATIVE_PARAMETER_COUNT
};

typedef enum CooperativeUse {
    COOPERATIVE_USE_A,
    COOPERATIVE_USE_B,
    COOPERATIVE_USE_ACCUMULATOR
} CooperativeUse;

typedef enum Dimension {
    DIMENSION_1D,
    DIMENSION_2D,
    DIMENSION_3D,
    DIMENSION_CUBE,
    DIMENSION_RECT,
    DIMENSION_BUFFER,
    DIMENSION_SUBPASS,
    DIMENSION_EXTERNAL, // a frame of video, which has two
} Dimension;

// An image's shape is its dimension and any of these bits. tools/glsl_functions.py has the same.
enum {
    SHAPE_DIMENSION_MASK = 7,
    SHAPE_ARRAYED = 8,
    SHAPE_MULTISAMPLED = 16,
    SHAPE_DEPTH = 32, // on a sampler too, where it means that it compares
    // No frame of video has samples, so this stands for one whose colours are read as YUV.
    SHAPE_YUV = DIMENSION_EXTERNAL | SHAPE_MULTISAMPLED,
};

typedef enum ImageUsage {
    IMAGE_COMBINED, // a texture together with its sampler
    IMAGE_TEXTURE,
    IMAGE_STORAGE, // subpass inputs too
} ImageUsage;

typedef enum Format {
    FORMAT_UNKNOWN,
#define FORMAT(identifier, name, scalar, spirv, is_in_es) FORMAT_##identifier,
#include "ir/formats.def"
#undef FORMAT
    FORMAT_COUNT
} Format;

enum {
    ACCESS_READ = 1,
    ACCESS_WRITE = 2,
    ACCESS_READ_WRITE = 3
};

typedef struct Image {
    uint8_t shape;
    uint8_t usage;  // ImageUsage
    uint8_t format; // Format
    uint8_t access; // where the type says how it may be used: ACCESS_READ and ACCESS_WRITE
} Image;

typedef enum Precision {
    PRECISION_NONE,
    PRECISION_LOW,
    PRECISION_MEDIUM,
    PRECISION_HIGH,
} Precision;

typedef enum BuiltIn {
    BUILT_IN_NONE,
#define BUILT_IN(identifier, spirv) BUILT_IN_##identifier,
#include "ir/built_ins.def"
#undef BUILT_IN
    BUILT_IN_COUNT
} BuiltIn;

// Bits of Attributes.traits.
enum {
    TRAIT_FLAT = BIT(0),
    TRAIT_NO_PERSPECTIVE = BIT(1),
    TRAIT_CENTROID = BIT(2),
    TRAIT_SAMPLE = BIT(3),
    TRAIT_PATCH = BIT(4),
    TRAIT_PER_VERTEX = BIT(5),
    TRAIT_PER_PRIMITIVE = BIT(6),
    TRAIT_INVARIANT = BIT(7),
    TRAIT_PRECISE = BIT(8),
    TRAIT_READ_ONLY = BIT(9),
    TRAIT_WRITE_ONLY = BIT(10),
    TRAIT_RESTRICT = BIT(11),
    TRAIT_VOLATILE = BIT(12),
    TRAIT_COHERENT = BIT(13), // across the queue family
    TRAIT_DEVICE_COHERENT = BIT(14),
    TRAIT_WORKGROUP_COHERENT = BIT(15),
    TRAIT_SUBGROUP_COHERENT = BIT(16),
    TRAIT_SHADER_CALL_COHERENT = BIT(17),
    TRAIT_NON_PRIVATE = BIT(18),
    TRAIT_ROW_MAJOR = BIT(19), // on a block's member: every matrix within it
    TRAIT_HEAP = BIT(20),      // an array of resources that lies in a descriptor heap
    TRAIT_SMOOTH = BIT(21),    // on a fixed function's colour: whatever the shading model is
    TRAIT_NONTEMPORAL = BIT(22),
    TRAIT_TILE = BIT(23),     // an image that lies in the memory of the tile being drawn
    TRAIT_PER_VIEW = BIT(24), // of a mesh: within any array of vertices, it has one of views
    TRAIT_FETCHED = BIT(25),  // a fragment's output that starts as what the framebuffer holds
    TRAIT_COUNT = 26,

    TRAITS_OF_INTERPOLATION = TRAIT_FLAT | TRAIT_NO_PERSPECTIVE | TRAIT_CENTROID | TRAIT_SAMPLE,
    TRAITS_COHERENCE = TRAIT_COHERENT | TRAIT_DEVICE_COHERENT | TRAIT_WORKGROUP_COHERENT |
                       TRAIT_SUBGROUP_COHERENT | TRAIT_SHADER_CALL_COHERENT,
    TRAITS_MEMORY = TRAIT_READ_ONLY | TRAIT_WRITE_ONLY | TRAIT_RESTRICT | TRAIT_VOLATILE |
                    TRAITS_COHERENCE | TRAIT_NON_PRIVATE | TRAIT_NONTEMPORAL,
    TRAITS_OF_HANDLES =
        TRAIT_READ_ONLY | TRAIT_WRITE_ONLY | TRAIT_RESTRICT | TRAIT_VOLATILE | TRAIT_COHERENT,
};

// The attributes that have a number.
typedef enum Slot {
    SLOT_LOCATION,
    SLOT_COMPONENT,
    SLOT_INDEX,
    SLOT_SET,
    SLOT_BINDING,
    SLOT_INPUT_ATTACHMENT,
    SLOT_OFFSET, // of a member or a counter, in bytes
    SLOT_ALIGN,  // of a member, where it is more than its type's
    SLOT_XFB_BUFFER,
    SLOT_XFB_OFFSET,
    SLOT_XFB_STRIDE,
    SLOT_STREAM,
    SLOT_HEAP_STRIDE,
    SLOT_COUNT
} Slot;

// What is said about a variable or a member besides its type.
typedef struct Attributes {
    uint32_t traits;
    uint8_t precision;
    uint8_t built_in;
    uint16_t filled; // BIT(slot) for each number that is given
    uint32_t numbers[SLOT_COUNT];
    uint32_t annotations; // a list: see ir/annotations.h
} Attributes;

static inline bool has_slot(const Attributes *attributes, Slot slot) {
    return attributes->filled >> slot & 1;
}

static inline void set_slot(Attributes *attributes, Slot slot, uint32_t number) {
    attributes->filled |= (uint16_t)BIT(slot);
    attributes->numbers[slot] = number;
}

// The rules by which a block's contents are laid out in memory.
typedef enum Packing {
    PACKING_NONE,
    PACKING_STD140,
    PACKING_STD430,
    PACKING_SCALAR,
    PACKING_COUNT,
    // These leave the layout to OpenGL's driver. std140 is one that it could choose.
    PACKING_SHARED = PACKING_COUNT,
    PACKING_PACKED,
} Packing;

typedef struct Type Type;

typedef struct Member {
    const Type *type;
    Name name;
    Position position;
    Attributes attributes;
    Value initializer; // of a uniform that a port has gathered, for the application to store; or 0
} Member;

typedef struct Structure {
    Member *members;
    Name name;
    bool is_block;        // the whole of an interface variable or a buffer
    bool is_wrapper;      // a block that the source lacks, around the type that it declared
    bool is_incomplete;   // a front end has left out a faulty member
    bool is_referred_to;  // by a pointer type
    uint8_t packing;      // of a block in memory
    uint8_t open_packing; // PACKING_SHARED or PACKING_PACKED, if std140 stands in for that
    uint32_t alignment;   // of the addresses of a block that pointers refer to
    uint32_t annotations; // of such a block, which has no variable to bear them
    // If not 0, these hold under every packing, and each member has its SLOT_OFFSET.
    uint32_t fixed_size;
    uint32_t fixed_alignment;
    const Type *original; // of a twin that a lowering made for a buffer: the struct it stands for
} Structure;

struct Type {
    uint8_t kind;    // TypeKind
    uint8_t scalar;  // Scalar
    uint8_t rows;    // of a scalar (1), a vector or a matrix
    uint8_t columns; // 1 for a scalar or a vector
    uint32_t id;     // small and dense within a module, for side tables
    uint32_t contains;
    uint32_t length; // of an array (0 if unsized), or the count of members or parameters
    Value size;      // an array's length, where that is a specialization constant
    uint16_t depth;  // of nested arrays and structs
    uint32_t weight; // how many members it has, nested ones too; arrays count once
    Image image;
    union {
        const Type *element;
        Structure *structure;
        const Value *parameters; // constants
    };
};

// Front ends refuse types beyond these, so that walking a type is always cheap.
enum {
    MAX_TYPE_WEIGHT = 1 << 16,
    MAX_STRUCT_MEMBERS = 16383,
};

// Types that need no module: one of each kind without parts, and all scalars, vectors and matrices.
enum {
    SIMPLE_TYPE_COUNT = TYPE_PLACE + 1,
    FIRST_MODULE_TYPE = SIMPLE_TYPE_COUNT + SCALAR_COUNT * 16
};
extern const Type SIMPLE_TYPES[SIMPLE_TYPE_COUNT];
extern const Type NUMERIC_TYPES[SCALAR_COUNT][4][4];

// A scalar, a vector (one column), or a matrix.
static inline const Type *numeric_type(Scalar scalar, uint32_t columns, uint32_t rows) {
    return &NUMERIC_TYPES[scalar][columns - 1][rows - 1];
}

// With one row, a scalar.
static inline const Type *vector_type(Scalar scalar, uint32_t rows) {
    return numeric_type(scalar, 1, rows);
}

static inline const Type *scalar_type(Scalar scalar) {
    return numeric_type(scalar, 1, 1);
}

#define ERROR_TYPE (&SIMPLE_TYPES[TYPE_ERROR])
#define VOID_TYPE (&SIMPLE_TYPES[TYPE_VOID])
#define BOOL_TYPE (&NUMERIC_TYPES[SCALAR_BOOL][0][0])
#define I32_TYPE (&NUMERIC_TYPES[SCALAR_I32][0][0])
#define U32_TYPE (&NUMERIC_TYPES[SCALAR_U32][0][0])
#define F32_TYPE (&NUMERIC_TYPES[SCALAR_F32][0][0])

static inline bool scalar_in(Scalar scalar, uint32_t set) {
    return set >> scalar & 1;
}

static inline bool is_float(Scalar scalar) {
    return scalar_in(scalar, SCALARS_FLOAT);
}

static inline bool is_integer(Scalar scalar) {
    return scalar_in(scalar, SCALARS_INTEGER);
}

static inline bool is_signed(Scalar scalar) {
    return scalar_in(scalar, SCALARS_SIGNED);
}

// A bool takes 32 bits in memory.
static inline uint32_t scalar_bits(Scalar scalar) {
    static const uint8_t bits[SCALAR_COUNT + 1] = {32, 8,  8, 16, 16, 32, 32, 64, 64, 16, 16,
                                                   32, 64, 8, 8,  6,  6,  4,  8,  8,  32};
    return bits[scalar];
}

static inline Scalar unsigned_twin(Scalar integer) {
    return is_signed(integer) ? (Scalar)(integer + 1) : integer;
}

FloatFormat float_format(Scalar scalar);
double largest_float(Scalar scalar); // that is finite
Scalar format_scalar(Format format);

// These are the formats whose texel is one whole scalar.
static inline bool format_has_atomics(Format format) {
    return format == FORMAT_R32F || format == FORMAT_R32I || format == FORMAT_R32UI ||
           format == FORMAT_R64I || format == FORMAT_R64UI;
}

// Whether atomic operations on a type can reach the texels of a format.
static inline bool format_suits_atomic(Format format, const Type *type) {
    if (type->scalar != SCALAR_F16)
        return format_has_atomics(format);
    return type->rows > 1 && format == (type->rows == 2 ? FORMAT_RG16F : FORMAT_RGBA16F);
}

// The formats that suit, for messages.
static inline const char *atomic_formats(const Type *texel) {
    return texel->rows == 2   ? "'rg16f'"
           : texel->rows == 4 ? "'rgba16f'"
                              : "'r32i', 'r32ui' or 'r32f'";
}

// A scalar, a vector or a matrix, of bools too.
static inline bool is_numeric(const Type *type) {
    return type->rows != 0;
}

static inline bool is_scalar_or_vector(const Type *type) {
    return type->columns == 1;
}

// A cooperative vector too.
static inline bool is_long_vector(const Type *type) {
    return type->kind == TYPE_LONG_VECTOR || type->kind == TYPE_COOPERATIVE_VECTOR;
}

static inline bool is_matrix_without_use(const Type *type) {
    return type->kind == TYPE_COOPERATIVE_MATRIX && type->length == COOPERATIVE_USE;
}

static inline bool is_packed_vector(const Type *type) {
    return type->kind == TYPE_VECTOR && type->element;
}

static inline bool is_integer_scalar(const Type *type) {
    return type->kind == TYPE_SCALAR && is_integer(type->scalar);
}

static inline bool is_unsized_array(const Type *type) {
    return type->kind == TYPE_ARRAY && type->length == 0;
}

static inline bool is_block(const Type *type) {
    return type->kind == TYPE_STRUCT && type->structure->is_block;
}

static inline uint32_t component_count(const Type *numeric) {
    return (uint32_t)numeric->rows * numeric->columns;
}

// Takes a long vector too.
static inline const Type *with_scalar(const Type *numeric, Scalar scalar) {
    if (UNLIKELY(!is_numeric(numeric))) {
        assert(is_long_vector(numeric));
        return numeric - numeric->scalar + scalar;
    }
    return numeric_type(scalar, numeric->columns, numeric->rows);
}

static inline const Type *without_arrays(const Type *type) {
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type;
}

static inline Member *member_of(const Type *structure, uint32_t index) {
    return &structure->structure->members[index];
}

// All views share their locations.
static inline const Type *type_in_one_view(const Member *member) {
    return member->attributes.traits & TRAIT_PER_VIEW ? member->type->element : member->type;
}

static inline Dimension image_dimension(const Type *image) {
    return (Dimension)(image->image.shape & SHAPE_DIMENSION_MASK);
}

// A subpass texture is no input, but a colour attachment that is being drawn to.
static inline bool is_attachment(const Type *type) {
    return type->kind == TYPE_IMAGE && image_dimension(type) == DIMENSION_SUBPASS &&
           type->image.usage == IMAGE_TEXTURE;
}

// A combined sampler or a storage image as a 64-bit value, which is not opaque.
static inline bool is_handle(const Type *type) {
    return type->kind == TYPE_IMAGE && type->contains & CONTAINS_HANDLE;
}

// Its TRAITS_OF_HANDLES, which are part of its type.
static inline uint32_t handle_traits(const Type *handle) {
    return handle->image.access * (uint32_t)TRAIT_READ_ONLY;
}

// How many components, columns, elements or members a composite has.
static inline uint32_t part_count(const Type *type) {
    if (is_numeric(type))
        return type->kind == TYPE_MATRIX ? type->columns : type->rows;
    return type->length;
}

// The type of one of them.
static inline const Type *part_type(const Type *type, uint32_t index) {
    switch (type->kind) {
    case TYPE_ARRAY:
        return type->element;
    case TYPE_STRUCT:
        return member_of(type, index)->type;
    case TYPE_MATRIX:
        return vector_type(type->scalar, type->rows);
    default:
        return scalar_type(type->scalar);
    }
}

// How many scalars a value holds, or UINT32_MAX if more.
uint32_t scalar_total(const Type *type);
// Anywhere in it. Arrays whose lengths are specialized don't count.
bool has_array_longer_than(const Type *type, uint32_t length);

// `size` is 0, or a specialization constant whose default is `length`.
const Type *array_type(Module *module, const Type *element, uint32_t length, Value size);
// A vector of any length. It has no rows, and is not numeric. Operations take it as they do a
// TYPE_VECTOR, but it has no swizzles, and is constructed from scalars alone. `size` is as above.
const Type *long_vector_type(Module *module, TypeKind kind, Scalar scalar, uint32_t length,
                             Value size);
// `type` with its arrays kept, and what they hold replaced.
const Type *with_innermost(Module *module, const Type *type, const Type *innermost);
const Type *pointer_type(Module *module, const Type *block);
const Type *buffer_type(Module *module, const Type *block, uint32_t space);
const Type *atomic_type(Module *module, Scalar scalar);
// A vector that lies in memory as an array of its scalars would. Only lower_layout makes one, and
// only loads it, stores it, takes its ELEMENT, and CONVERTs it from and to `vector`.
const Type *packed_vector_type(Module *module, const Type *vector);
// What a language's pointer to a place is typed as. `kind` tells such pointers apart, and becomes
// the type's length.
const Type *place_type(Module *module, const Type *element, uint32_t kind);
// For TYPE_IMAGE and TYPE_SAMPLER.
const Type *image_type(Module *module, TypeKind kind, Scalar scalar, Image image);
const Type *handle_type(Module *module, const Type *image, Format format, uint32_t traits);
const Type *parameterized_type(Module *module, TypeKind kind, Scalar scalar,
                               const Value *parameters, uint32_t count);
// The nameless struct in which an operation gives two results.
const Type *pair_type(Module *module, const Type *first, const Type *second);

// A new struct without members, distinct from all others.
Type *struct_type_create(Module *module, Name name);
// Gives a struct its members. Call it again after changing one's type.
void struct_type_define(Type *type, Member *members, uint32_t count);

#endif
