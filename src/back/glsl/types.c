// GLSL's types, and their literals.

#include "back/glsl/glsl.h"
#include "glsl/shapes.h"

#include <math.h>

static const struct {
    char name[14];
    char prefix[8]; // of its vectors and matrices
    char suffix[4]; // of its literals; "(" if they need a constructor
} GLSL_SCALARS[SCALAR_COUNT] = {
    [SCALAR_BOOL] = {"bool", "b", ""},
    [SCALAR_I8] = {"int8_t", "i8", "("},
    [SCALAR_U8] = {"uint8_t", "u8", "("},
    [SCALAR_I16] = {"int16_t", "i16", "s"},
    [SCALAR_U16] = {"uint16_t", "u16", "us"},
    [SCALAR_I32] = {"int", "i", ""},
    [SCALAR_U32] = {"uint", "u", "u"},
    [SCALAR_I64] = {"int64_t", "i64", "l"},
    [SCALAR_U64] = {"uint64_t", "u64", "ul"},
    [SCALAR_BF16] = {"bfloat16_t", "bf16", "("},
    [SCALAR_F16] = {"float16_t", "f16", "hf"},
    [SCALAR_F32] = {"float", "", ""},
    [SCALAR_F64] = {"double", "d", "lf"},
    [SCALAR_E5M2] = {"floate5m2_t", "fe5m2", "("},
    [SCALAR_E4M3] = {"floate4m3_t", "fe4m3", "("},
    [SCALAR_E3M2] = {"floate3m2_t", "fe3m2", "("},
    [SCALAR_E2M3] = {"floate2m3_t", "fe2m3", "("},
    [SCALAR_E2M1] = {"floate2m1_t", "fe2m1", "("},
    [SCALAR_UE8M0] = {"floatue8m0_t", "fue8m0", "("},
    [SCALAR_MXINT8] = {"floatmxint8_t", "fmxint8", "("},
};

typedef struct GlslOpaqueType {
    char word[28];
    uint8_t kind;
    uint8_t usage;
    uint8_t scalar;
    uint8_t shape;
    uint16_t feature;
} GlslOpaqueType;

// clang-format off
static const GlslOpaqueType GLSL_OPAQUE_TYPES[] = {
#define KEYWORD(...)
#define QUALIFIER(...)
#define NUMERIC(...)
#define RESERVED(...)
#define IMAGE(word, usage, scalar, shape, needs, held) \
    {#word, TYPE_IMAGE, IMAGE_##usage, SCALAR_##scalar, shape, FEATURE_##needs},
#define TYPE(word, kind, shape, needs, held) {#word, TYPE_##kind, 0, 0, shape, FEATURE_##needs},
#include "glsl/keywords.def"
#undef KEYWORD
#undef QUALIFIER
#undef NUMERIC
#undef RESERVED
#undef IMAGE
#undef TYPE
};
// clang-format on

// Types

static void put_glsl_numeric_type(Printer *printer, Scalar scalar, uint32_t columns,
                                  uint32_t rows) {
    if (scalar == SCALAR_U32 && glsl_is_legacy(glsl_output(printer)))
        scalar = SCALAR_I32;
    if (SCALAR_FEATURES[scalar] != FEATURE_ALWAYS)
        glsl_require_word(printer, SCALAR_FEATURES[scalar], "type", GLSL_SCALARS[scalar].name);
    if (columns > 1 && columns != rows)
        glsl_require_version(printer, 120, 300, "kind of matrix that is not square");
    if (rows <= 1) {
        put(printer, GLSL_SCALARS[scalar].name);
        return;
    }
    put(printer, GLSL_SCALARS[scalar].prefix);
    if (columns > 1 && columns != rows)
        put_numbered(printer, "mat", columns, "x");
    else
        put(printer, columns > 1 ? "mat" : "vec");
    put_number(printer, rows);
}

// Only a combined sampler says that it compares, and a frame of video is a plain 2D texture.
static uint32_t glsl_image_shape(const Type *type) {
    uint32_t shape = keyword_shape(type);
    if (type->kind == TYPE_IMAGE && type->image.usage != IMAGE_COMBINED)
        shape &= ~(uint32_t)SHAPE_DEPTH;
    if (type->kind == TYPE_IMAGE && type->image.shape == DIMENSION_EXTERNAL)
        shape = DIMENSION_2D;
    return shape;
}

static void put_glsl_opaque_type(Printer *printer, const Type *type) {
    if (glsl_put_external_sampler(printer, type))
        return;
    if (glsl_is_legacy(glsl_output(printer)) && glsl_put_legacy_sampler(printer, type))
        return;
    uint32_t shape = glsl_image_shape(type);
    for (uint32_t i = 0; i < COUNT_OF(GLSL_OPAQUE_TYPES); i++) {
        const GlslOpaqueType *row = &GLSL_OPAQUE_TYPES[i];
        if (row->kind != type->kind || row->shape != shape ||
            (row->kind == TYPE_IMAGE &&
             (row->usage != type->image.usage || row->scalar != type->scalar)))
            continue;
        glsl_require_word(printer, row->feature, "type", row->word);
        put(printer, row->word);
        return;
    }
    refuse_feature(printer, "image of this kind");
}

static void put_glsl_type_parameters(Printer *printer, const Type *type) {
    static const char uses[][26] = {"gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator"};
    bool is_matrix = type->kind == TYPE_COOPERATIVE_MATRIX;
    bool has_scalar = is_matrix || type->kind == TYPE_TENSOR;
    if (is_matrix)
        glsl_require(printer, FEATURE_MEMORY_SCOPES);
    if (type->kind == TYPE_TENSOR)
        glsl_require(printer, TENSOR_FEATURES[type->scalar]);
    put(printer, "<");
    if (is_matrix_without_use(type)) {
        glsl_require(printer, FEATURE_MATRIX_WITHOUT_USE);
        glsl_require(printer, SCALAR_FEATURES[type->scalar]);
        put_number(printer, scalar_bits(type->scalar));
    } else if (has_scalar) {
        glsl_put_type(printer, scalar_type(type->scalar));
    }
    for (uint32_t i = 0; i < type->length; i++) {
        Value parameter = type->parameters[i];
        int64_t number =
            is_known(printer->module, parameter) ? integer_of(printer->module, parameter) : -1;
        put(printer, i || has_scalar ? ", " : "");
        if (is_matrix && i == COOPERATIVE_USE && number >= 0)
            put(printer, uses[number]);
        else if (is_matrix && i == COOPERATIVE_SCOPE && number >= 0)
            put(printer, number == SCOPE_WORKGROUP ? "gl_ScopeWorkgroup" : "gl_ScopeSubgroup");
        else if (number >= 0 && printed_type(printer, parameter) != BOOL_TYPE)
            put_number(printer, (uint64_t)number);
        else
            put_value(printer, parameter, PRECEDENCE_POSTFIX);
    }
    put(printer, ">");
}

static void put_glsl_vector_parameters(Printer *printer, const Type *type) {
    put(printer, "<");
    glsl_put_type(printer, scalar_type(type->scalar));
    put(printer, ", ");
    put_length(printer, type, PRECEDENCE_POSTFIX);
    put(printer, ">");
}

GlslReferent *glsl_referent(Printer *printer, const Type *block) {
    GlslOutput *output = glsl_output(printer);
    if (!map_get(&output->referent_places, block->id)) {
        VECTOR_PUSH(printer->arena, &output->referents, (GlslReferent){block, 0});
        map_add(printer->arena, &output->referent_places, block->id, output->referents.count);
        glsl_require(printer, FEATURE_BUFFERS);
        glsl_require(printer, FEATURE_REFERENCES);
        Interruption interruption = begin_part(printer);
        put(printer, "layout(buffer_reference) buffer ");
        put(printer, name_struct(printer, block));
        put(printer, ";\n");
        end_part(printer, interruption, PART_TYPES);
    }
    return &output->referents.items[map_get(&output->referent_places, block->id) - 1];
}

void glsl_put_array_sizes(Printer *printer, const Type *type) {
    // Only the inputs of GL_ARB_geometry_shader4 can lack the outer size, and it has such arrays.
    if (type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY &&
        (type->length || !glsl_output(printer)->entry->lacks_layouts))
        glsl_require(printer, FEATURE_ARRAYS_OF_ARRAYS);
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        put(printer, "[");
        put_length(printer, type, PRECEDENCE_ANY);
        put(printer, "]");
    }
}

void glsl_put_type(Printer *printer, const Type *type) {
    if (is_numeric(type) || type->kind == TYPE_ATOMIC) {
        put_glsl_numeric_type(printer, type->scalar, type->columns, type->rows);
    } else if (type->kind == TYPE_ARRAY) {
        glsl_put_type(printer, without_arrays(type));
        glsl_put_array_sizes(printer, type);
    } else if (type->kind == TYPE_STRUCT) {
        put(printer, struct_name(printer, type));
    } else if (type->kind == TYPE_ACCELERATION_STRUCTURE) {
        glsl_put_acceleration_structure(printer);
    } else if (type->kind == TYPE_INTRINSIC) {
        glsl_spell_intrinsic(printer, intrinsic_of_type(printer->module, type));
    } else if (type->kind == TYPE_BUFFER) {
        put(printer, glsl_buffer_type_name(printer, type));
    } else if (type->kind == TYPE_POINTER) {
        put(printer, name_struct(printer, glsl_referent(printer, type->element)->block));
    } else {
        put_glsl_opaque_type(printer, type);
        if (is_long_vector(type))
            put_glsl_vector_parameters(printer, type);
        else if (type->contains & CONTAINS_COOPERATIVE || type->kind == TYPE_TENSOR)
            put_glsl_type_parameters(printer, type);
    }
}

void glsl_put_typed_name(Printer *printer, const Type *type, const char *name) {
    const Type *inner = without_arrays(type);
    if (!is_block(inner))
        glsl_put_type(printer, inner);
    put(printer, " ");
    put(printer, name);
    glsl_put_array_sizes(printer, type);
}

void glsl_put_precision(Printer *printer, const Type *type, uint32_t precision) {
    const GlslOutput *output = glsl_output(printer);
    type = without_arrays(type);
    if (is_handle(type))
        glsl_put_handle_qualifiers(printer, type);
    bool is_opaque = type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER;
    uint32_t scalars = BIT(SCALAR_I32) | BIT(SCALAR_U32) | BIT(SCALAR_F32);
    if ((!is_opaque && !(is_numeric(type) && scalar_in(type->scalar, scalars))) ||
        (!output->is_es && output->version < 130))
        return;
    if (precision == PRECISION_LOW || precision == PRECISION_MEDIUM)
        put(printer, precision == PRECISION_LOW ? "lowp " : "mediump ");
    else if (is_opaque && output->is_es)
        put(printer, glsl_is_legacy(output) ? "mediump " : "highp ");
}

void glsl_put_struct(Printer *printer, const Type *type) {
    put(printer, "struct ");
    put(printer, struct_name(printer, type));
    put(printer, " {\n");
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        put(printer, "    ");
        glsl_layout_end_annotated(&(GlslLayout){printer, false}, member->attributes.annotations);
        glsl_put_precision(printer, member->type, member->attributes.precision);
        glsl_put_typed_name(printer, member->type, member_names(printer, type)[i]);
        put(printer, ";\n");
    }
    put(printer, "};\n");
}

// Literals

static void put_glsl_special_float(Printer *printer, Scalar scalar, uint64_t bits) {
    if (glsl_is_legacy(glsl_output(printer)) ||
        (glsl_output(printer)->is_matched_by_name && !glsl_has(printer, FEATURE_BIT_ENCODING))) {
        double number = number_from_bits(scalar, bits);
        put(printer, number > 0 ? "(1.0 / 0.0)" : number < 0 ? "(-1.0 / 0.0)" : "(0.0 / 0.0)");
        return;
    }
    glsl_require(printer, FEATURE_BIT_ENCODING);
    const char *end = glsl_open_result(printer, scalar_type(scalar), SCALAR_F32);
    put(printer, "uintBitsToFloat(");
    if (scalar != SCALAR_F32)
        bits = bits_from_number(SCALAR_F32, number_from_bits(scalar, bits));
    put_integer(printer, SCALAR_U32, bits, "u", PRECEDENCE_ANY);
    put(printer, ")");
    put(printer, end);
}

static bool is_made_by_conversion(Scalar scalar, uint64_t bits) {
    double number = number_from_bits(scalar, bits);
    return isfinite(number) && bits_from_number(scalar, number) == bits;
}

void glsl_put_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context) {
    if (scalar == SCALAR_U32 && glsl_is_legacy(glsl_output(printer))) {
        if (bits > INT32_MAX)
            refuse_feature(printer, "integer as large as %u", (uint32_t)bits);
        scalar = SCALAR_I32;
    }
    const char *suffix = GLSL_SCALARS[scalar].suffix;
    glsl_require(printer, SCALAR_FEATURES[scalar]);
    if (scalar_in(scalar, SCALARS_SMALL_FLOAT) && !is_made_by_conversion(scalar, bits)) {
        Value byte = constant_bits(printer->module, SCALAR_U8, bits);
        glsl_put_bitcast(printer, &(Expression){.op = OP_BITCAST,
                                                .type = scalar_type(scalar),
                                                .operands = &byte,
                                                .count = 1});
    } else if (*suffix == '(') {
        Scalar wide = is_float(scalar) ? SCALAR_F32 : SCALAR_I32;
        put(printer, GLSL_SCALARS[scalar].name);
        put(printer, "(");
        glsl_put_scalar(printer, wide, bits_from_number(wide, number_from_bits(scalar, bits)),
                        PRECEDENCE_ANY);
        put(printer, ")");
    } else if (is_integer(scalar)) {
        put_integer(printer, scalar, bits, suffix, context);
    } else if (scalar == SCALAR_F16 && isfinite(number_from_bits(scalar, bits))) {
        put_half_for_truncation(printer, bits, suffix, context); // which glslang does
    } else if (!put_float(printer, scalar, bits, suffix, context)) {
        put_glsl_special_float(printer, scalar, bits);
    }
}

void glsl_put_zero(Printer *printer, const Type *type, Precedence context) {
    enum {
        MOST_CONSTANT_ZEROS = 1 << 16
    };
    (void)context;
    if (scalar_total(type) > MOST_CONSTANT_ZEROS)
        refuse_feature(printer, "short way to write a constant of so many zeros");
    glsl_put_type(printer, type);
    put(printer, "(");
    if (type->kind == TYPE_POINTER) {
        glsl_require(printer, FEATURE_REFERENCE_UVEC2);
        put(printer, "uvec2(0u)");
    }
    uint32_t count =
        type->kind == TYPE_COOPERATIVE_MATRIX || is_long_vector(type) ? 1 : part_count(type);
    for (uint32_t i = 0; i < count && type->kind != TYPE_POINTER; i++) {
        put(printer, i ? ", " : "");
        put_value(printer, constant_zero(printer->module, part_type(type, i)), PRECEDENCE_ANY);
    }
    put(printer, ")");
}
