// Types, literals, and the declarations of what is no global.

#include "back/msl/msl.h"

#include <math.h>

static void msl_put_scalar_type(Printer *printer, Scalar scalar) {
    static const char names[SCALAR_COUNT][8] = {"bool",   "char",   "uchar", "short",
                                                "ushort", "int",    "uint",  "long",
                                                "ulong",  "bfloat", "half",  "float"};
    if (UNLIKELY(scalar_in(scalar, SCALARS_64_BIT | SCALARS_WITHOUT_ARITHMETIC))) {
        if (scalar_in(scalar, SCALARS_SMALL_FLOAT | BIT(SCALAR_F64)))
            refuse_feature(printer, "%u-bit floats", scalar_bits(scalar));
        msl_require(printer, scalar == SCALAR_BF16 ? MSL_BFLOAT : MSL_LONG_INTEGERS);
    }
    put(printer, names[scalar]);
}

// Textures

static void msl_check_texture(Printer *printer, const Type *type) {
    uint32_t shape = type->image.shape;
    Dimension dimension = image_dimension(type);
    if (dimension == DIMENSION_RECT)
        refuse_feature(printer, "rectangle textures");
    if (shape & SHAPE_DEPTH && dimension != DIMENSION_2D && dimension != DIMENSION_CUBE)
        refuse_feature(printer, "depth textures other than 2D and cube ones");
    if (shape & SHAPE_MULTISAMPLED && type->image.access & ACCESS_WRITE &&
        dimension != DIMENSION_SUBPASS)
        refuse_feature(printer, "multisampled images that can be written");
    if (scalar_bits(type->scalar) != 32)
        refuse_feature(printer, "images of %u-bit texels", scalar_bits(type->scalar));
    if (dimension == DIMENSION_BUFFER)
        msl_require(printer, MSL_TEXTURE_BUFFERS);
    if (shape & SHAPE_MULTISAMPLED && shape & SHAPE_ARRAYED)
        msl_require(printer, MSL_MULTISAMPLED_ARRAYS);
}

static void msl_put_texture_type(Printer *printer, const Type *type, uint32_t traits) {
    static const char dimensions[][8] = {
        [DIMENSION_1D] = "1d",          [DIMENSION_2D] = "2d",      [DIMENSION_3D] = "3d",
        [DIMENSION_CUBE] = "cube",      [DIMENSION_SUBPASS] = "2d", [DIMENSION_EXTERNAL] = "2d",
        [DIMENSION_BUFFER] = "_buffer",
    };
    static const char accesses[][12] = {"read", "read", "write", "read_write"};
    Image image = type->image;
    msl_check_texture(printer, type);
    put(printer, image.shape & SHAPE_DEPTH ? "depth" : "texture");
    put(printer, dimensions[image_dimension(type)]);
    put(printer, image.shape & SHAPE_MULTISAMPLED ? "_ms" : "");
    put(printer, image.shape & SHAPE_ARRAYED ? "_array<" : "<");
    msl_put_scalar_type(printer, type->scalar);
    if (image.usage == IMAGE_STORAGE) {
        put(printer, ", access::");
        put(printer, accesses[image_dimension(type) == DIMENSION_SUBPASS ? 0 : image.access]);
    }
    if (image.usage == IMAGE_STORAGE && traits & MSL_COHERENT_TRAITS) {
        msl_require(printer, MSL_COHERENCE);
        put(printer, ", memory_coherence_device");
    }
    put(printer, ">");
}

// Types

// Pointers can form a ring, so what they refer to is announced here, and declared last.
static const char *msl_announce_pointee(Printer *printer, const Type *block) {
    MslWriter *writer = msl_writer(printer);
    const char *name = name_struct(printer, block);
    if (!map_get(&writer->pointees, block->id)) {
        map_add(printer->arena, &writer->pointees, block->id, 1);
        VECTOR_PUSH(printer->arena, &writer->due_pointees, block);
        Interruption interruption = begin_part(printer);
        put(printer, "struct ");
        put(printer, name);
        put(printer, ";\n");
        end_part(printer, interruption, PART_TYPES);
    }
    return name;
}

static void msl_put_pointer_type(Printer *printer, const Type *block) {
    const char *name = msl_announce_pointee(printer, block);
    msl_require(printer, MSL_POINTERS);
    put(printer, "device ");
    put(printer, name);
    put(printer, "*");
}

void msl_declare_pointees(Printer *printer) {
    MslWriter *writer = msl_writer(printer);
    for (uint32_t i = 0; i < writer->due_pointees.count; i++) {
        Interruption interruption = begin_part(printer);
        msl_put_struct(printer, writer->due_pointees.items[i]);
        end_part(printer, interruption, PART_TYPES);
    }
}

static void msl_put_atomic_type(Printer *printer, Scalar scalar) {
    if (scalar_bits(scalar) != 32)
        refuse_feature(printer, "atomic operations on %u bits", scalar_bits(scalar));
    if (scalar == SCALAR_F32)
        msl_require(printer, MSL_FLOAT_ATOMICS);
    put(printer, "atomic_");
    msl_put_scalar_type(printer, scalar);
}

void msl_put_resource_type(Printer *printer, const Type *type, uint32_t traits) {
    if (type->kind == TYPE_IMAGE) {
        msl_put_texture_type(printer, type, traits);
    } else if (type->kind != TYPE_ARRAY) {
        msl_put_type(printer, type);
    } else {
        put(printer, "array<");
        msl_put_resource_type(printer, type->element, traits);
        put(printer, ", ");
        put_length(printer, type, PRECEDENCE_SUM);
        put(printer, ">");
    }
}

void msl_put_type(Printer *printer, const Type *type) {
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR:
    case TYPE_MATRIX:
        if (is_packed_vector(type))
            put(printer, "packed_");
        msl_put_scalar_type(printer, type->scalar);
        if (type->kind == TYPE_MATRIX)
            put_bytes(printer, (char[]){(char)('0' + type->columns), 'x'}, 2);
        if (type->kind != TYPE_SCALAR)
            put_bytes(printer, (char[]){(char)('0' + type->rows)}, 1);
        break;
    case TYPE_VOID:
        put(printer, "void");
        break;
    case TYPE_ARRAY:
    case TYPE_IMAGE:
        msl_put_resource_type(printer, type, 0);
        break;
    case TYPE_STRUCT:
        put(printer, type->structure->is_referred_to ? msl_announce_pointee(printer, type)
                                                     : struct_name(printer, type));
        break;
    case TYPE_POINTER:
        msl_put_pointer_type(printer, type->element);
        break;
    case TYPE_SAMPLER:
        put(printer, "sampler");
        break;
    case TYPE_ATOMIC:
        msl_put_atomic_type(printer, type->scalar);
        break;
    default:
        refuse_feature(printer, type->contains & CONTAINS_COOPERATIVE ? "cooperative matrices"
                                : type->kind == TYPE_TENSOR           ? "tensors"
                                                                      : "ray tracing of this kind");
    }
}

void msl_put_struct(Printer *printer, const Type *type) {
    const char **names = member_names(printer, type);
    Position outer = printer->position;
    put(printer, "struct ");
    put(printer, name_struct(printer, type));
    put(printer, " {\n");
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        printer->position = member->position ? member->position : outer;
        put(printer, "    ");
        if (!msl_put_stage_member(printer, type, i)) {
            bool is_open = is_unsized_array(member->type);
            put_type(printer, is_open ? member->type->element : member->type);
            put(printer, " ");
            put(printer, names[i]);
            put(printer, is_open ? "[1]" : "");
        }
        put(printer, ";\n");
    }
    put(printer, "};\n");
    printer->position = outer;
}

// Literals

static void msl_put_float(Printer *printer, Scalar scalar, uint64_t bits, Precedence context) {
    double number = number_from_bits(scalar, bits);
    if (scalar != SCALAR_F32 && (scalar != SCALAR_F16 || !isfinite(number))) {
        msl_put_scalar_type(printer, scalar);
        put(printer, "(");
        msl_put_float(printer, SCALAR_F32, bits_from_number(SCALAR_F32, number), PRECEDENCE_ANY);
        put(printer, ")");
    } else if (!put_float(printer, scalar, bits, scalar == SCALAR_F16 ? "h" : "f", context)) {
        const char *end = open_precedence(printer, PRECEDENCE_UNARY, context);
        put(printer, isnan(number) ? "NAN" : number < 0 ? "-INFINITY" : "INFINITY");
        put(printer, end);
    }
}

void msl_put_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context) {
    if (is_float(scalar)) {
        msl_put_float(printer, scalar, bits, context);
    } else if (scalar_bits(scalar) == 32) {
        put_integer(printer, scalar, bits, is_signed(scalar) ? "" : "u", context);
    } else if (scalar_bits(scalar) == 64) {
        msl_require(printer, MSL_LONG_INTEGERS);
        put_integer(printer, scalar, bits, is_signed(scalar) ? "L" : "UL", context);
    } else {
        msl_put_scalar_type(printer, scalar);
        put(printer, "(");
        put_integer(printer, SCALAR_I32, bits, "", PRECEDENCE_ANY);
        put(printer, ")");
    }
}

void msl_put_zero(Printer *printer, const Type *type, Precedence context) {
    (void)context;
    put(printer, type->kind == TYPE_POINTER ? "static_cast<" : "");
    put_type(printer, type);
    put(printer, type->kind == TYPE_POINTER ? ">(nullptr)" : "{}");
}

// Declarators

void msl_put_declarator(Printer *printer, const Declarator *declarator) {
    DeclaratorKind kind = declarator->kind;
    if (kind == DECLARATOR_SPECIALIZED) {
        msl_put_specialized(printer, declarator);
        return;
    }
    const Type *type = declarator->type;
    bool is_reference = kind == DECLARATOR_PLACE_PARAMETER && !(type->contains & CONTAINS_RESOURCE);
    const char *qualifier = is_reference                  ? "thread"
                            : kind >= DECLARATOR_CONSTANT ? "constant"
                            : kind == DECLARATOR_VALUE    ? "const"
                                                          : NULL;
    // Before a pointer's type, it would speak of what that refers to.
    if (qualifier && type->kind != TYPE_POINTER) {
        put(printer, qualifier);
        put(printer, " ");
    }
    put_type(printer, type);
    if (qualifier && type->kind == TYPE_POINTER) {
        put(printer, " ");
        put(printer, qualifier);
    }
    put(printer, is_reference ? "& " : " ");
    put(printer, declarator->name);
}
