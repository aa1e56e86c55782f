// Types, struct declarations and literals.

#include "back/wgsl/wgsl.h"
#include "ir/layout.h"

// Numbers

// Refuses the scalars that WGSL lacks.
static const char *wgsl_scalar_name(Printer *printer, Scalar scalar) {
    switch (scalar) {
    case SCALAR_BOOL:
        return "bool";
    case SCALAR_I32:
        return "i32";
    case SCALAR_U32:
        return "u32";
    case SCALAR_F32:
        return "f32";
    case SCALAR_F16:
        wgsl_output(printer)->directives |= ENABLE_F16;
        return "f16";
    case SCALAR_BF16:
        refuse_feature(printer, "bfloat16 numbers");
    default:
        refuse_feature(printer, "%u-bit %s", scalar_bits(scalar),
                       is_float(scalar) ? "floats" : "integers");
    }
}

static void put_wgsl_numeric_type(Printer *printer, const Type *type) {
    const char *scalar = wgsl_scalar_name(printer, type->scalar);
    char letter = (char)(type->scalar == SCALAR_F16 ? 'h' : scalar[0]);
    char rows = (char)('0' + type->rows);
    if (type->kind == TYPE_SCALAR)
        put(printer, scalar);
    else if (type->kind == TYPE_MATRIX)
        put_bytes(printer, (char[]){'m', 'a', 't', (char)('0' + type->columns), 'x', rows, letter},
                  7);
    else if (type->scalar == SCALAR_BOOL)
        put_numbered(printer, "vec", type->rows, "<bool>");
    else
        put_bytes(printer, (char[]){'v', 'e', 'c', rows, letter}, 5);
}

// An abstract number becomes an i32 or an f32 unless something asks otherwise, and nothing does.
void put_wgsl_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context) {
    wgsl_scalar_name(printer, scalar);
    if (is_integer(scalar))
        put_integer(printer, scalar, bits, scalar == SCALAR_U32 ? "u" : "", context);
    else if (!put_float(printer, scalar, bits, scalar == SCALAR_F16 ? "h" : "", context))
        refuse_feature(printer, "infinities or NaNs in overrides");
}

void put_wgsl_attribute(Printer *printer, const char *opening, uint32_t number) {
    put_numbered(printer, opening, number, number > INT32_MAX ? "u) " : ") ");
}

void put_wgsl_zero(Printer *printer, const Type *type, Precedence context) {
    (void)context;
    put_wgsl_type(printer, type);
    put(printer, "()");
}

// Textures

static void put_texel_format(Printer *printer, Format format) {
    static const struct {
        char name[14];
        bool is_core;
    } formats[FORMAT_COUNT] = {
        [FORMAT_RGBA32F] = {"rgba32float", true},
        [FORMAT_RGBA16F] = {"rgba16float", true},
        [FORMAT_RG32F] = {"rg32float", true},
        [FORMAT_RG16F] = {"rg16float", false},
        [FORMAT_R11F_G11F_B10F] = {"rg11b10ufloat", false},
        [FORMAT_R32F] = {"r32float", true},
        [FORMAT_R16F] = {"r16float", false},
        [FORMAT_RGBA16] = {"rgba16unorm", false},
        [FORMAT_RGB10_A2] = {"rgb10a2unorm", false},
        [FORMAT_RGBA8] = {"rgba8unorm", true},
        [FORMAT_RG16] = {"rg16unorm", false},
        [FORMAT_RG8] = {"rg8unorm", false},
        [FORMAT_R16] = {"r16unorm", false},
        [FORMAT_R8] = {"r8unorm", false},
        [FORMAT_RGBA16_SNORM] = {"rgba16snorm", false},
        [FORMAT_RGBA8_SNORM] = {"rgba8snorm", true},
        [FORMAT_RG16_SNORM] = {"rg16snorm", false},
        [FORMAT_RG8_SNORM] = {"rg8snorm", false},
        [FORMAT_R16_SNORM] = {"r16snorm", false},
        [FORMAT_R8_SNORM] = {"r8snorm", false},
        [FORMAT_RGBA32I] = {"rgba32sint", true},
        [FORMAT_RGBA16I] = {"rgba16sint", true},
        [FORMAT_RGBA8I] = {"rgba8sint", true},
        [FORMAT_RG32I] = {"rg32sint", true},
        [FORMAT_RG16I] = {"rg16sint", false},
        [FORMAT_RG8I] = {"rg8sint", false},
        [FORMAT_R32I] = {"r32sint", true},
        [FORMAT_R16I] = {"r16sint", false},
        [FORMAT_R8I] = {"r8sint", false},
        [FORMAT_RGBA32UI] = {"rgba32uint", true},
        [FORMAT_RGBA16UI] = {"rgba16uint", true},
        [FORMAT_RGB10_A2UI] = {"rgb10a2uint", false},
        [FORMAT_RGBA8UI] = {"rgba8uint", true},
        [FORMAT_RG32UI] = {"rg32uint", true},
        [FORMAT_RG16UI] = {"rg16uint", false},
        [FORMAT_RG8UI] = {"rg8uint", false},
        [FORMAT_R32UI] = {"r32uint", true},
        [FORMAT_R16UI] = {"r16uint", false},
        [FORMAT_R8UI] = {"r8uint", false},
        [FORMAT_BGRA8] = {"bgra8unorm", true},
    };
    if (!formats[format].is_core)
        wgsl_output(printer)->directives |= REQUIRE_FORMATS_TIER_1;
    put(printer, formats[format].name);
}

static void put_texture_type(Printer *printer, const Type *type) {
    static const char dimensions[][9] = {"1d", "2d", "3d",
                                         "cube", [DIMENSION_EXTERNAL] = "external"};
    static const char accesses[][14] = {"", ", read>", ", write>", ", read_write>"};
    if (lacking_image_feature(type))
        refuse_feature(printer, "%s", lacking_image_feature(type));
    uint32_t shape = wgsl_image_shape(type);
    bool is_storage = type->image.usage == IMAGE_STORAGE;
    put(printer, is_storage            ? "texture_storage_"
                 : shape & SHAPE_DEPTH ? "texture_depth_"
                                       : "texture_");
    put(printer, shape & SHAPE_MULTISAMPLED ? "multisampled_" : "");
    put(printer, dimensions[shape & SHAPE_DIMENSION_MASK]);
    put(printer, shape & SHAPE_ARRAYED ? "_array" : "");
    if (shape & SHAPE_DEPTH || shape == DIMENSION_EXTERNAL)
        return;
    put(printer, "<");
    if (!is_storage) {
        put(printer, wgsl_scalar_name(printer, type->scalar));
        put(printer, ">");
        return;
    }
    put_texel_format(printer, type->image.format);
    put(printer, accesses[type->image.access]);
    if (type->image.access & ACCESS_READ)
        wgsl_output(printer)->directives |= REQUIRE_READABLE_STORAGE_TEXTURES;
}

// All types

static void refuse_huge_type(Printer *printer, const Type *type) {
    if (layout_of(type, (LayoutRules){PACKING_STD430, false}).size == UINT32_MAX)
        refuse_feature(printer, "types of 4 GiB or more");
}

void put_wgsl_type(Printer *printer, const Type *type) {
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR:
    case TYPE_MATRIX:
        put_wgsl_numeric_type(printer, type);
        break;
    case TYPE_ARRAY:
        put(printer, "array<");
        put_wgsl_type(printer, type->element);
        if (type->length) {
            put(printer, ", ");
            put_array_length(printer, type, 1);
        }
        put(printer, ">");
        refuse_huge_type(printer, type);
        break;
    case TYPE_STRUCT:
        put(printer, struct_name(printer, type));
        break;
    case TYPE_ATOMIC:
        put(printer, type->scalar == SCALAR_I32 ? "atomic<i32>" : "atomic<u32>");
        break;
    case TYPE_IMAGE:
        put_texture_type(printer, type);
        break;
    case TYPE_SAMPLER:
        put(printer, type->image.shape & SHAPE_DEPTH ? "sampler_comparison" : "sampler");
        break;
    case TYPE_POINTER:
        refuse_feature(printer, "buffer references");
    default:
        refuse_feature(printer, type->kind == TYPE_TENSOR || type->contains & CONTAINS_COOPERATIVE
                                    ? "cooperative matrices or tensors"
                                    : "ray tracing");
    }
}

void put_wgsl_struct(Printer *printer, const Type *type) {
    const char **names = member_names(printer, type);
    const LayoutMarks *marks = find_layout_marks(printer, type);
    Position outer = printer->position;
    put(printer, "struct ");
    put(printer, struct_name(printer, type));
    put(printer, " {\n");
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        printer->position = member->position ? member->position : outer;
        put(printer, "    ");
        put_stage_attributes(printer, member, type);
        put_layout_marks(printer, marks[i]);
        put(printer, names[i]);
        put(printer, ": ");
        put_wgsl_type(printer, member->type);
        put(printer, ",\n");
    }
    put(printer, "}\n");
    refuse_huge_type(printer, type);
    printer->position = outer;
}
