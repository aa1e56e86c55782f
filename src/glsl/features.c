#include "glsl/features.h"

// clang-format off
#define EXTENT_WHOLE false
#define EXTENT_OPENGL true
#define EXTENSION(name, desktop, es, extent) {#name, {desktop, es}, EXTENT_##extent},
const ExtensionInfo EXTENSIONS[EXTENSION_COUNT] = {
    {"", {0, 0}, false},
#include "glsl/extensions.def"
};
#undef EXTENSION

#define EXT(name) EXTENSION_GL_##name
#define FEATURE(identifier, desktop, es, ...) {{desktop, es}, 0, {__VA_ARGS__}},
#define FEATURE_UNLESS(identifier, unless, desktop, es, ...) {{desktop, es}, unless, {__VA_ARGS__}},
const FeatureInfo FEATURES[FEATURE_COUNT] = {
#include "glsl/features.def"
};
#undef FEATURE
#undef FEATURE_UNLESS
#undef EXT
// clang-format on

static_assert(FEATURE_ALWAYS == 0, "what these tables leave out needs nothing");

const uint16_t STAGE_FEATURES[STAGE_COUNT] = {[STAGE_TESS_CONTROL] = FEATURE_TESSELLATION,
                                              [STAGE_TESS_EVALUATION] = FEATURE_TESSELLATION,
                                              [STAGE_GEOMETRY] = FEATURE_GEOMETRY,
                                              [STAGE_COMPUTE] = FEATURE_COMPUTE,
                                              [STAGE_TASK] = FEATURE_MESH,
                                              [STAGE_MESH] = FEATURE_MESH};

const uint16_t SUBGROUP_FEATURES[SCALAR_COUNT] = {
    [SCALAR_I8] = FEATURE_SUBGROUP_INT8,    [SCALAR_U8] = FEATURE_SUBGROUP_INT8,
    [SCALAR_I16] = FEATURE_SUBGROUP_INT16,  [SCALAR_U16] = FEATURE_SUBGROUP_INT16,
    [SCALAR_I64] = FEATURE_SUBGROUP_INT64,  [SCALAR_U64] = FEATURE_SUBGROUP_INT64,
    [SCALAR_F16] = FEATURE_SUBGROUP_FLOAT16};

const uint16_t SCALAR_FEATURES[SCALAR_COUNT] = {[SCALAR_I8] = FEATURE_INT8,
                                                [SCALAR_U8] = FEATURE_INT8,
                                                [SCALAR_I16] = FEATURE_INT16,
                                                [SCALAR_U16] = FEATURE_INT16,
                                                [SCALAR_U32] = FEATURE_SHADER_MODEL_4,
                                                [SCALAR_I64] = FEATURE_INT64,
                                                [SCALAR_U64] = FEATURE_INT64,
                                                [SCALAR_BF16] = FEATURE_BFLOAT16,
                                                [SCALAR_F16] = FEATURE_FLOAT16,
                                                [SCALAR_F64] = FEATURE_DOUBLE,
                                                [SCALAR_E5M2] = FEATURE_FLOAT_E5M2,
                                                [SCALAR_E4M3] = FEATURE_FLOAT_E4M3,
                                                [SCALAR_E3M2] = FEATURE_FLOAT_E3M2,
                                                [SCALAR_E2M3] = FEATURE_FLOAT_E2M3,
                                                [SCALAR_E2M1] = FEATURE_FLOAT_E2M1,
                                                [SCALAR_UE8M0] = FEATURE_FLOAT_UE8M0,
                                                [SCALAR_MXINT8] = FEATURE_FLOAT_MXINT8};

const uint16_t TENSOR_FEATURES[SCALAR_COUNT] = {[SCALAR_BF16] = FEATURE_TENSORS_BFLOAT16,
                                                [SCALAR_E5M2] = FEATURE_TENSORS_E5M2,
                                                [SCALAR_E4M3] = FEATURE_TENSORS_E4M3};

Feature float_atomic_feature(Op op, Scalar scalar, bool is_texel) {
    bool is_extreme = op == OP_ATOMIC_MIN || op == OP_ATOMIC_MAX;
    if (scalar != SCALAR_F32)
        return is_extreme || scalar == SCALAR_F16 ? FEATURE_ATOMIC_FLOAT2 : FEATURE_ATOMIC_FLOAT;
    if (is_extreme)
        return is_texel ? FEATURE_ATOMIC_FLOAT2 : FEATURE_FLOAT_ATOMIC_EXTREMES;
    if (op == OP_ATOMIC_EXCHANGE)
        return is_texel ? FEATURE_FLOAT_TEXEL_EXCHANGE : FEATURE_FLOAT_ATOMIC_EXCHANGE;
    if (op == OP_ATOMIC_COMPARE_EXCHANGE)
        return FEATURE_FLOAT_ATOMIC_COMPARE;
    return op == OP_ATOMIC_ADD ? FEATURE_FLOAT_ATOMIC_ADD : FEATURE_ATOMIC_FLOAT;
}
