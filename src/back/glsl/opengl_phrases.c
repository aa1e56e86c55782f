// The operations that GLSL for OpenGL limits, or spells otherwise than Vulkan's.

#include "back/glsl/glsl.h"
#include "pass/rewrite.h"

// Before 4.40, and in ES, a comparison in an array takes an offset only with gradients.
static const Phrase *offset_comparison_phrase(const Printer *printer, const Expression *sample) {
    static const Phrase phrase = {
        OP_SAMPLE, .flags = PHRASE_REPEATS,
        .pattern = "textureGradOffset($0, vec4($1, $2), dFdx(#1.xy), dFdy(#1.xy), $3)"};
    uint32_t shape = printed_type(printer, sample->operands[0])->image.shape;
    bool is_lacking = sample->immediate == (IMAGE_COMPARE | IMAGE_OFFSET) &&
                      shape == (DIMENSION_2D | SHAPE_ARRAYED | SHAPE_DEPTH) &&
                      glsl_output(printer)->version < 440;
    return is_lacking ? &phrase : NULL;
}

// GL_ARB_texture_gather has only the first component.
static void require_gather(Printer *printer, const Expression *gather) {
    if (!glsl_output(printer)->is_es && (gather->immediate & IMAGE_COMPARE ||
                                         integer_of(printer->module, gather->operands[2]) != 0))
        glsl_require(printer, FEATURE_GPU_SHADER5);
}

// A coarse derivative may be any that the device has.
static const Phrase *coarse_derivative_phrase(Op op) {
    static const Phrase phrases[] = {{OP_DPDX, .pattern = "dFdx($0)"},
                                     {OP_DPDY, .pattern = "dFdy($0)"},
                                     {OP_FWIDTH, .pattern = "fwidth($0)"}};
    return &phrases[(op - OP_DPDX) % COUNT_OF(phrases)];
}

// Vulkan counts instances from the first one of the draw.
static const Phrase *instance_phrase(const Printer *printer, Value place) {
    static const Phrase phrases[] = {{OP_LOAD, PRECEDENCE_SUM, .pattern = "$0 + gl_BaseInstance"},
                                     {OP_LOAD, .pattern = "uint($0 + gl_BaseInstance)"}};
    if (value_kind(place) != VALUE_GLOBAL || !glsl_has(printer, FEATURE_V460) ||
        global_at(printer->module, place)->attributes.built_in != BUILT_IN_INSTANCE_INDEX)
        return NULL;
    return &phrases[printed_type(printer, place) == U32_TYPE];
}

// GLSL ES gives these results a low precision, or that of a literal, which has none. It would
// spread to the operations around them, unless they came from a function.
static const Phrase *high_precision_phrase(const Expression *expression) {
    static const Phrase rows[] = {
        {OP_BIT_COUNT, .pattern = "bit_count", .helper = "$I n = bitCount(a);\nreturn $T(n);"},
        {OP_FIND_LSB, .pattern = "find_lsb", .helper = "$I bit = findLSB(a);\nreturn $T(bit);"},
        {OP_FIND_MSB, .pattern = "find_msb", .helper = "$I bit = findMSB(a);\nreturn $T(bit);"},
        {OP_BITFIELD_EXTRACT, .pattern = "extract_bits",
         .helper = "return bitfieldExtract(a, int(b), int(c));"},
        {OP_UNPACK_HALF_2X16, .pattern = "unpack_half", .helper = "return unpackHalf2x16(a);"},
        {OP_UNPACK_UNORM_4X8, .pattern = "unpack_unorm", .helper = "return unpackUnorm4x8(a);"},
        {OP_UNPACK_SNORM_4X8, .pattern = "unpack_snorm", .helper = "return unpackSnorm4x8(a);"},
    };
    if (expression->op == OP_BITFIELD_EXTRACT && !is_constant(expression->operands[0]))
        return NULL;
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].op == expression->op)
            return &rows[i];
    }
    return NULL;
}

const Phrase *glsl_opengl_phrase(Printer *printer, const Expression *expression) {
    // The extensions spell it otherwise than the later core.
    static const Phrase early_lod = {OP_QUERY_LOD, .needs = FEATURE_QUERY_LOD_ARB,
                                     .pattern = "textureQueryLOD($*)"};
    Op op = expression->op;
    if (expression->value && value_kind(expression->value) == VALUE_INSTRUCTION)
        printer->position = printer->function->code.items[expression->value].position;
    if (op == OP_FREXP && printed_type(printer, expression->operands[0])->scalar != SCALAR_F64)
        glsl_require(printer, FEATURE_INTEGER_FUNCTIONS);
    if (op == OP_QUERY_LOD && !glsl_has(printer, FEATURE_QUERY_LOD) &&
        glsl_has(printer, FEATURE_QUERY_LOD_ARB))
        return &early_lod;
    if (op == OP_HANDLE)
        return glsl_handle_phrase(printer, expression);
    if (op == OP_GATHER)
        require_gather(printer, expression);
    if (op == OP_SAMPLE)
        return offset_comparison_phrase(printer, expression);
    if (op >= OP_DPDX && op <= OP_FWIDTH_COARSE && glsl_output(printer)->version == 100)
        glsl_enable(printer, EXTENSION_GL_OES_standard_derivatives);
    if (op >= OP_DPDX_COARSE && op <= OP_FWIDTH_COARSE &&
        !glsl_has(printer, FEATURE_DERIVATIVE_CONTROL))
        return coarse_derivative_phrase(op);
    if (glsl_is_legacy(glsl_output(printer)))
        return glsl_legacy_phrase(printer, expression);
    if (glsl_output(printer)->is_es && op >= OP_BIT_COUNT && op <= OP_UNPACK_HALF_2X16)
        return high_precision_phrase(expression);
    return op == OP_LOAD ? instance_phrase(printer, expression->operands[0]) : NULL;
}
