// GL_EXT_YUV_target's conversions of colours, which become plain arithmetic.
//
// A 'yuvCscStandardEXT' is a struct of what the formulas need: the weights of red, green and blue
// in the luma, and whether the values use the full range.

#include "front/glsl/check/opengl/opengl.h"

enum {
    STANDARD_WEIGHTS,
    STANDARD_IS_FULL_RANGE,
    STANDARD_MEMBER_COUNT
};

const Type *color_standard_type(Checker *checker) {
    if (checker->color_standard)
        return checker->color_standard;
    Member *members = NEW_ARRAY(checker->arena, Member, STANDARD_MEMBER_COUNT);
    members[STANDARD_WEIGHTS] = (Member){.type = vector_type(SCALAR_F32, 3),
                                         .name = intern_string(checker->names, "weights"),
                                         .attributes.precision = PRECISION_HIGH};
    members[STANDARD_IS_FULL_RANGE] =
        (Member){.type = BOOL_TYPE, .name = intern_string(checker->names, "is_full_range")};
    Type *type =
        struct_type_create(checker->module, intern_string(checker->names, "yuvCscStandardEXT"));
    struct_type_define(type, members, STANDARD_MEMBER_COUNT);
    checker->color_standard = type;
    return type;
}

static Value color_constant(Module *module, double x, double y, double z) {
    Value parts[] = {constant_number(module, SCALAR_F32, x), constant_number(module, SCALAR_F32, y),
                     constant_number(module, SCALAR_F32, z)};
    return constant_composite(module, vector_type(SCALAR_F32, 3), parts, 3);
}

Operand color_standard(Checker *checker, NodeId node) {
    Module *module = checker->module;
    const char *name = text_at(checker, node_at(checker, node)->token);
    Value parts[] = {strcmp(name, "itu_709") == 0 ? color_constant(module, 0.2126, 0.7152, 0.0722)
                                                  : color_constant(module, 0.299, 0.587, 0.114),
                     constant_bool(module, strcmp(name, "itu_601_full_range") == 0)};
    Value value = constant_composite(module, color_standard_type(checker), parts, COUNT_OF(parts));
    return make_operand(checker, value, node, PRECISION_NONE);
}

// A YUV colour is `scale * (luma, blue - luma, red - luma) + offset`.
typedef struct YuvCoding {
    Value weights;
    Value scale;
    Value offset;
} YuvCoding;

static YuvCoding yuv_coding(Builder *builder, Value standard) {
    enum {
        GREEN_BLUE_RED = 1 | 2 << 2 | 0 << 4
    };
    Module *module = builder->module;
    const Type *type = vector_type(SCALAR_F32, 3);
    Value weights = build_extract(builder, standard, STANDARD_WEIGHTS);
    Value is_full =
        build_splat(builder, build_extract(builder, standard, STANDARD_IS_FULL_RANGE), type);
    Value ranges[] = {color_constant(module, 219 / 255.0, 224 / 255.0, 224 / 255.0),
                      color_constant(module, 1, 1, 1), is_full};
    Value offsets[] = {color_constant(module, 16 / 255.0, 128 / 255.0, 128 / 255.0),
                       color_constant(module, 0, 128 / 255.0, 128 / 255.0), is_full};
    // The spans of the luma and of the two differences: 1, 2 - 2 * blue's weight, and red's alike.
    Value spans = build_binary(builder, OP_MULTIPLY, type, color_constant(module, 0, 2, 2),
                               build_swizzle(builder, weights, GREEN_BLUE_RED, 3));
    spans = build_binary(builder, OP_SUBTRACT, type, color_constant(module, 1, 2, 2), spans);
    Value range = build(builder, OP_SELECT, type, 0, ranges, 3);
    return (YuvCoding){weights, build_binary(builder, OP_DIVIDE, type, range, spans),
                       build(builder, OP_SELECT, type, 0, offsets, 3)};
}

static Value encode_yuv(Builder *builder, Value rgb, YuvCoding coding) {
    const Type *type = type_of(builder, rgb);
    Value luma = build_binary(builder, OP_DOT, F32_TYPE, rgb, coding.weights);
    Value parts[] = {
        luma, build_binary(builder, OP_SUBTRACT, F32_TYPE, build_extract(builder, rgb, 2), luma),
        build_binary(builder, OP_SUBTRACT, F32_TYPE, build_extract(builder, rgb, 0), luma)};
    Value plain = build(builder, OP_CONSTRUCT, type, 0, parts, 3);
    return build_binary(builder, OP_ADD, type,
                        build_binary(builder, OP_MULTIPLY, type, plain, coding.scale),
                        coding.offset);
}

static Value decode_yuv(Builder *builder, Value yuv, YuvCoding coding) {
    const Type *type = type_of(builder, yuv);
    Value plain =
        build_binary(builder, OP_DIVIDE, type,
                     build_binary(builder, OP_SUBTRACT, type, yuv, coding.offset), coding.scale);
    // The weighted differences from the luma add up to zero, which gives green's.
    Value parts[] = {build_extract(builder, plain, 2), constant_zero(builder->module, F32_TYPE),
                     build_extract(builder, plain, 1)};
    Value others = build_binary(builder, OP_DOT, F32_TYPE,
                                build(builder, OP_CONSTRUCT, type, 0, parts, 3), coding.weights);
    parts[1] = build_binary(builder, OP_DIVIDE, F32_TYPE,
                            build_unary(builder, OP_NEGATE, F32_TYPE, others),
                            build_extract(builder, coding.weights, 1));
    Value differences = build(builder, OP_CONSTRUCT, type, 0, parts, 3);
    return build_binary(builder, OP_ADD, type, differences,
                        build_splat(builder, build_extract(builder, plain, 0), type));
}

Operand lower_yuv_call(Checker *checker, const BuiltInCall *call) {
    Builder *builder = &checker->builder;
    const Operand *color = &call->arguments[0];
    const Operand *standard = &call->arguments[1];
    if (standard->type != color_standard_type(checker))
        return error_in(checker, standard->node, CODE_ARGUMENT,
                        "this argument must be 'yuvCscStandardEXT', not '%s'",
                        type_name(checker, standard->type));
    YuvCoding coding = yuv_coding(builder, standard->value);
    Value value = call->function->immediate ? decode_yuv(builder, color->value, coding)
                                            : encode_yuv(builder, color->value, coding);
    return make_operand(checker, value, call->node, color->precision);
}
