// Calls that sample, fetch, load and store texels.

#include "front/glsl/check/extensions/extensions.h"

// The operands of a texel operation, by the index of their IMAGE_ bit.
typedef struct TexelOperands {
    Value coordinate;
    Value named[IMAGE_OPERAND_COUNT];
    const Operand *output; // of a sparse operation
} TexelOperands;

static Value *named_operand(TexelOperands *operands, uint32_t bit) {
    return &operands->named[lowest_bit(bit)];
}

static bool check_texel_argument(Checker *checker, const BuiltInCall *call, const Operand *argument,
                                 Role role) {
    switch (role) {
    case ROLE_BIAS:
        if (has_derivatives(checker))
            return true;
        error_in(checker, argument->node, CODE_STAGE, "only a fragment shader can give a bias");
        HELP(checker, "choose the level with 'textureLod'");
        return false;
    case ROLE_COMPONENT:
        return check_known_argument(checker, argument, "the component", 0, 3);
    case ROLE_OFFSETS:
        if (is_constant(argument->value) ||
            (has(checker, FEATURE_NV_GPU_SHADER5) && call->result->kind == TYPE_VECTOR))
            return true;
        error_in(checker, argument->node, CODE_NOT_CONSTANT, "the offsets must be constant");
        return false;
    case ROLE_OFFSET:
        if (call->function->immediate & IMAGE_GATHERS_OTHERS)
            return true;
        if (call->function->op == OP_GATHER)
            return is_constant(argument->value) || require(checker, FEATURE_GPU_SHADER5, call->name,
                                                           "an offset that is not constant");
        if (!is_constant(argument->value) && has(checker, FEATURE_VARIABLE_OFFSET)) {
            note_unportable_at(checker, call->name);
            return true;
        }
        return is_specialized(checker->module, argument->value) ||
               check_known_argument(checker, argument, "the offset",
                                    checker->unit->options.limits[LIMIT_MinProgramTexelOffset],
                                    limit_of(checker, LIMIT_MaxProgramTexelOffset));
    default:
        return true;
    }
}

// GLSL packs the reference of a comparison and the divisor of a projection into the coordinate,
// with gaps. The IR has the reference apart, and no gaps.
static void unpack_coordinate(Builder *builder, const BuiltInCall *call, TexelOperands *operands) {
    static const uint8_t sizes[] = {
        [DIMENSION_1D] = 1,   [DIMENSION_2D] = 2,   [DIMENSION_3D] = 3,
        [DIMENSION_CUBE] = 3, [DIMENSION_RECT] = 2, [DIMENSION_EXTERNAL] = 2};
    const Type *image = call->arguments[0].type;
    Value packed = build_convert(builder, operands->coordinate, SCALAR_F32);
    uint32_t last = type_of(builder, packed)->rows - 1u;
    uint32_t count = sizes[image_dimension(image)] + (image->image.shape & SHAPE_ARRAYED ? 1u : 0u);
    bool is_projected = call->function->immediate & IMAGE_PROJECTED;
    Value *compare = named_operand(operands, IMAGE_COMPARE);
    if (image->image.shape & SHAPE_DEPTH && !*compare)
        *compare = build_extract(builder, packed, is_projected ? 2 : last);
    uint32_t swizzle = 0;
    for (uint32_t i = 0; i < count + is_projected; i++)
        swizzle |= (i < count ? i : last) << (2 * i);
    operands->coordinate = build_swizzle(builder, packed, swizzle, count + is_projected);
}

static void supply_defaults(Checker *checker, const BuiltInCall *call, TexelOperands *operands) {
    Module *module = checker->module;
    Op op = call->function->op;
    if (!operands->coordinate) // a subpass input is read where the fragment is
        operands->coordinate = constant_zero(module, vector_type(SCALAR_I32, 2));
    if (op == OP_GATHER && !*named_operand(operands, IMAGE_COMPARE) &&
        !*named_operand(operands, IMAGE_COMPONENT))
        *named_operand(operands, IMAGE_COMPONENT) = constant_i32(module, 0);
    // A level is found from derivatives.
    Value *level = named_operand(operands, IMAGE_LOD);
    if (op == OP_SAMPLE && !*level && !*named_operand(operands, IMAGE_GRADIENT_X) &&
        !has_derivatives(checker)) {
        Value *least = named_operand(operands, IMAGE_MIN_LOD);
        *level = *least ? *least : constant_zero(module, F32_TYPE);
        *least = 0;
    }
}

static bool check_image_access(Checker *checker, const BuiltInCall *call) {
    const Operand *image = &call->arguments[0];
    if (call->function->op != OP_IMAGE_STORE)
        return check_is_readable(checker, image);
    if (image->traits & TRAIT_READ_ONLY)
        error_in(checker, image->node, CODE_NOT_WRITABLE,
                 "the image cannot be written, as it is 'readonly'");
    return !(image->traits & TRAIT_READ_ONLY);
}

// Only one offset may vary, so each of four gives its own gather's last texel. They are the last
// operand.
static Value gather_at_each_offset(Builder *builder, const Type *type, uint32_t mask,
                                   Value *operands, uint32_t count) {
    Value offsets = operands[count - 1];
    Value texels[4];
    for (uint32_t i = 0; i < COUNT_OF(texels); i++) {
        operands[count - 1] = build_extract(builder, offsets, i);
        Value four =
            build(builder, OP_GATHER, type, mask ^ (IMAGE_OFFSET | IMAGE_OFFSETS), operands, count);
        texels[i] = build_extract(builder, four, 3);
    }
    return build(builder, OP_CONSTRUCT, type, 0, texels, COUNT_OF(texels));
}

Operand lower_texel_call(Checker *checker, const BuiltInCall *call) {
    Builder *builder = &checker->builder;
    TexelOperands named = {0};
    bool is_sound = check_image_access(checker, call);
    for (uint32_t i = 1; i < call->count; i++) {
        const Operand *argument = &call->arguments[i];
        Role role = call->patterns[i].role;
        is_sound &= check_texel_argument(checker, call, argument, role);
        if (call->patterns[i].passing == PASS_OUT)
            named.output = argument;
        else if (role == ROLE_NONE)
            named.coordinate = argument->value;
        else
            named.named[role - ROLE_COMPARE] = argument->value;
    }
    if (!is_sound)
        return faulty(call->node);
    Op op = call->function->op;
    if (op == OP_SAMPLE)
        unpack_coordinate(builder, call, &named);
    supply_defaults(checker, call, &named);

    const Operand *image = &call->arguments[0];
    Value operands[2 + IMAGE_OPERAND_COUNT] = {image->value, named.coordinate};
    uint32_t count = 2;
    uint32_t mask = call->function->immediate;
    for (uint32_t i = 0; i < IMAGE_OPERAND_COUNT; i++) {
        if (named.named[i]) {
            operands[count++] = named.named[i];
            mask |= BIT(i);
        }
    }
    if (mask & IMAGE_GATHERS_OTHERS ||
        (op != OP_SAMPLE && op != OP_FETCH && mask & (IMAGE_LOD | IMAGE_BIAS)))
        note_unportable_at(checker, call->name);
    if (op == OP_SAMPLE && image->type->image.shape & SHAPE_DEPTH && call->result->rows == 4) {
        // The old 'shadow' functions give what a texture of luminance does.
        Value lit = build(builder, op, F32_TYPE, mask, operands, count);
        Value parts[] = {build_splat(builder, lit, vector_type(SCALAR_F32, 3)),
                         constant_number(checker->module, SCALAR_F32, 1)};
        return make_operand(checker,
                            build(builder, OP_CONSTRUCT, call->result, AS_FIXED_FUNCTION, parts, 2),
                            call->node, image->precision);
    }
    if (UNLIKELY(mask & IMAGE_OFFSETS) && !is_constant(operands[count - 1]))
        return make_operand(checker,
                            gather_at_each_offset(builder, call->result, mask, operands, count),
                            call->node, image->precision);
    if (!named.output)
        return make_operand(checker, build(builder, op, call->result, mask, operands, count),
                            call->node, op == OP_IMAGE_STORE ? PRECISION_NONE : image->precision);

    const Type *texel = with_scalar(named.output->type, image->type->scalar);
    const Type *pair = pair_type(checker->module, I32_TYPE, texel);
    Value both = build(builder, op, pair, mask | IMAGE_SPARSE, operands, count);
    write_output(checker, named.output, build_extract(builder, both, 1));
    return make_operand(checker, build_extract(builder, both, 0), call->node, PRECISION_HIGH);
}
