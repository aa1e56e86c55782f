// HLSL's types, and their literals.

#include "back/hlsl/hlsl.h"

static const struct {
    char name[10];  // empty if HLSL lacks it
    char suffix[4]; // of its literals; "(" if they need a constructor
    uint8_t need;
} HLSL_SCALARS[SCALAR_COUNT] = {
    [SCALAR_BOOL] = {"bool", "", HLSL_NEEDS_NOTHING},
    [SCALAR_I16] = {"int16_t", "(", HLSL_NEEDS_16_BITS},
    [SCALAR_U16] = {"uint16_t", "(", HLSL_NEEDS_16_BITS},
    [SCALAR_I32] = {"int", "", HLSL_NEEDS_NOTHING},
    [SCALAR_U32] = {"uint", "u", HLSL_NEEDS_NOTHING},
    [SCALAR_I64] = {"int64_t", "ll", HLSL_NEEDS_INT64},
    [SCALAR_U64] = {"uint64_t", "ull", HLSL_NEEDS_INT64},
    [SCALAR_F16] = {"float16_t", "h", HLSL_NEEDS_16_BITS},
    // Without its suffix, DXC may compute with a literal as a double.
    [SCALAR_F32] = {"float", "f", HLSL_NEEDS_NOTHING},
    [SCALAR_F64] = {"double", "L", HLSL_NEEDS_NOTHING},
};

// Types

static void require_hlsl_scalar(Printer *printer, Scalar scalar) {
    if (!HLSL_SCALARS[scalar].name[0])
        refuse_feature(printer, "%s",
                       scalar == SCALAR_BF16 ? "bfloat16 type"
                       : is_float(scalar)    ? "floats of 8 bits or fewer"
                                             : "8-bit integers");
    if (HLSL_SCALARS[scalar].need)
        hlsl_require(printer, HLSL_SCALARS[scalar].need);
}

static void put_hlsl_numeric_type(Printer *printer, const Type *type) {
    require_hlsl_scalar(printer, type->scalar);
    put(printer, HLSL_SCALARS[type->scalar].name);
    if (type->columns > 1)
        put_numbered(printer, "", type->columns, "x");
    if (type->rows > 1)
        put_number(printer, type->rows);
}

void hlsl_put_type(Printer *printer, const Type *type) {
    switch (type->kind) {
    case TYPE_VOID:
        put(printer, "void");
        break;
    case TYPE_SCALAR:
    case TYPE_VECTOR:
    case TYPE_MATRIX:
    case TYPE_ATOMIC:
        put_hlsl_numeric_type(printer, type);
        break;
    case TYPE_ARRAY:
        hlsl_put_type(printer, without_arrays(type));
        hlsl_put_sized_name(printer, type, "");
        break;
    case TYPE_STRUCT:
        put(printer, struct_name(printer, type));
        break;
    case TYPE_IMAGE:
        hlsl_put_image_type(printer, type);
        break;
    case TYPE_SAMPLER:
        put(printer, type->image.shape & SHAPE_DEPTH ? "SamplerComparisonState" : "SamplerState");
        break;
    case TYPE_ACCELERATION_STRUCTURE:
    case TYPE_RAY_QUERY:
        hlsl_require(printer, HLSL_NEEDS_RAY_QUERIES);
        put(printer, type->kind == TYPE_RAY_QUERY ? "RayQuery<RAY_FLAG_NONE>"
                                                  : "RaytracingAccelerationStructure");
        break;
    default:
        refuse_feature(printer, "%s",
                       type->kind == TYPE_POINTER ? "buffer references"

                       : type->contains & CONTAINS_RAY_OBJECT ? "hit objects"
                                                              : "cooperative matrices or tensors");
    }
}

void hlsl_put_count(Printer *printer, Value count) {
    if (is_known(printer->module, count))
        put_number(printer, (uint64_t)integer_of(printer->module, count));
    else
        put_value(printer, count, PRECEDENCE_ARGUMENT);
}

void hlsl_put_sized_name(Printer *printer, const Type *type, const char *name) {
    put(printer, name);
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        put(printer, "[");
        if (type->size)
            hlsl_put_count(printer, type->size);
        else if (type->length)
            put_number(printer, type->length);
        put(printer, "]");
    }
}

void hlsl_put_typed_name(Printer *printer, const Type *type, const char *name) {
    hlsl_put_type(printer, without_arrays(type));
    put(printer, " ");
    hlsl_put_sized_name(printer, type, name);
}

// Structs

void hlsl_put_member(Printer *printer, const Type *type, uint32_t index) {
    const Member *member = member_of(type, index);
    put(printer, "    ");
    if (member->attributes.traits & TRAIT_PRECISE)
        put(printer, "precise ");
    if (without_arrays(member->type)->kind == TYPE_MATRIX) {
        put(printer, "row_major ");
        hlsl_output(printer)->has_matrix_members = true;
    }
    hlsl_put_typed_name(printer, member->type, member_names(printer, type)[index]);
}

void hlsl_put_struct(Printer *printer, const Type *type) {
    uint32_t number = map_get(&hlsl_output(printer)->stage_structs, type->id);
    const EntryPoint *entry = number ? &printer->module->entry_points.items[number - 1] : NULL;
    put(printer, "struct ");
    put(printer, struct_name(printer, type));
    put(printer, " {\n");
    for (uint32_t i = 0; i < type->length; i++) {
        if (entry) {
            put(printer, "    ");
            hlsl_put_stage_member(printer, member_of(type, i), member_names(printer, type)[i],
                                  entry->stage == STAGE_FRAGMENT &&
                                      type == entry->signature->outputs);
        } else {
            hlsl_put_member(printer, type, i);
        }
        put(printer, ";\n");
    }
    put(printer, "};\n");
}

// Literals

// An infinity or a NaN.
static void put_hlsl_float_bits(Printer *printer, Scalar scalar, uint64_t bits) {
    put(printer, scalar == SCALAR_F64   ? "asdouble("
                 : scalar == SCALAR_F32 ? "asfloat("
                                        : "asfloat16(");
    hlsl_put_scalar(printer, scalar == SCALAR_F16 ? SCALAR_U16 : SCALAR_U32, (uint32_t)bits,
                    PRECEDENCE_ANY);
    if (scalar == SCALAR_F64) {
        put(printer, ", ");
        hlsl_put_scalar(printer, SCALAR_U32, bits >> 32, PRECEDENCE_ANY);
    }
    put(printer, ")");
}

void hlsl_put_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context) {
    const char *suffix = HLSL_SCALARS[scalar].suffix;
    require_hlsl_scalar(printer, scalar);
    if (is_float(scalar)) {
        if (!put_float(printer, scalar, bits, suffix, context))
            put_hlsl_float_bits(printer, scalar, bits);
    } else if (*suffix == '(') {
        put(printer, HLSL_SCALARS[scalar].name);
        put(printer, "(");
        put_integer(printer, is_signed(scalar) ? SCALAR_I32 : SCALAR_U32, bits, "", PRECEDENCE_ANY);
        put(printer, ")");
    } else {
        put_integer(printer, scalar, bits, suffix, context);
    }
}

void hlsl_put_zero(Printer *printer, const Type *type, Precedence context) {
    const char *end = open_precedence(printer, PRECEDENCE_UNARY, context);
    put(printer, "(");
    hlsl_put_type(printer, type);
    put(printer, ")0");
    put(printer, end);
}
