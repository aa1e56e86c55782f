// The built-in functions on textures.

#include "front/wgsl/check/checker.h"

// A call's arguments by what they are for.
typedef struct TextureCall {
    const Type *type;
    Value texture;
    Value sampler;
    Value by_role[WGSL_ROLE_COUNT];
} TextureCall;

static bool check_texture_argument(WgslChecker *checker, WgslOperand *argument, WgslRole role) {
    if (role != WGSL_ROLE_OFFSET && role != WGSL_ROLE_COMPONENT)
        return true;
    bool is_offset = role == WGSL_ROLE_OFFSET;
    const char *what = is_offset ? "an offset" : "the component";
    if (!wgsl_require_phase(checker, argument, PHASE_CONST, what))
        return false;
    wgsl_check_range(checker, argument, is_offset ? -8 : 0, is_offset ? 7 : 3, what);
    return true;
}

static bool sort_texture_arguments(WgslChecker *checker, const WgslCall *call,
                                   TextureCall *sorted) {
    *sorted = (TextureCall){.type = ERROR_TYPE};
    for (uint32_t i = 0; i < call->count; i++) {
        WgslOperand *argument = &call->arguments[i];
        if (!check_texture_argument(checker, argument, call->parameters[i].role))
            return false;
        if (argument->type->kind == TYPE_IMAGE) {
            sorted->type = argument->type;
            sorted->texture = argument->value;
        } else if (argument->type->kind == TYPE_SAMPLER) {
            sorted->sampler = argument->value;
        }
        sorted->by_role[call->parameters[i].role] = argument->value;
    }
    if (call->function->immediate)
        sorted->by_role[lowest_bit(call->function->immediate) + 1] =
            constant_u32(checker->module, 0);
    return true;
}

// Sizes

static uint32_t extent_count(const Type *texture) {
    Dimension dimension = image_dimension(texture);
    return dimension == DIMENSION_1D ? 1 : dimension == DIMENSION_3D ? 3 : 2;
}

static Value bounded_level(WgslChecker *checker, const TextureCall *call) {
    Value level = call->by_role[WGSL_ROLE_LEVEL];
    if (!level || (is_known(checker->module, level) && integer_of(checker->module, level) == 0))
        return constant_u32(checker->module, 0);
    if (!checker->unit->options.has_guards)
        return level;
    return wgsl_bound(checker, level,
                      build_unary(&checker->builder, OP_IMAGE_LEVELS, U32_TYPE, call->texture));
}

// The extents, and then the count of any layers.
static Value texture_size(WgslChecker *checker, const TextureCall *call, Value level) {
    uint32_t shape = call->type->image.shape;
    const Type *type =
        vector_type(SCALAR_U32, extent_count(call->type) + ((shape & SHAPE_ARRAYED) != 0));
    bool has_levels = call->type->image.usage == IMAGE_TEXTURE && !(shape & SHAPE_MULTISAMPLED);
    return build(&checker->builder, OP_IMAGE_SIZE, type, 0, (Value[]){call->texture, level},
                 has_levels ? 2 : 1);
}

// Texels

static Value coordinate_with_layer(WgslChecker *checker, const TextureCall *call) {
    Builder *builder = &checker->builder;
    Value coordinate = call->by_role[WGSL_ROLE_COORDS];
    if (!call->by_role[WGSL_ROLE_ARRAY_INDEX])
        return coordinate;
    const Type *type = type_of(builder, coordinate);
    Value layer = build_convert(builder, call->by_role[WGSL_ROLE_ARRAY_INDEX], type->scalar);
    return build_binary(builder, OP_CONSTRUCT, vector_type(type->scalar, type->rows + 1u),
                        coordinate, layer);
}

// Without a comparison, a depth comes as the first of four components.
static Value build_texel_operation(WgslChecker *checker, const WgslCall *call,
                                   const TextureCall *sorted, Value image, Value coordinate) {
    Value operands[2 + IMAGE_OPERAND_COUNT] = {image, coordinate};
    uint32_t count = 2;
    uint32_t mask = 0;
    for (uint32_t role = WGSL_ROLE_DEPTH_REF; role <= WGSL_ROLE_SAMPLE_INDEX; role++) {
        if (sorted->by_role[role]) {
            operands[count++] = sorted->by_role[role];
            mask |= BIT(role - 1);
        }
    }
    bool is_widened = call->result == F32_TYPE && !(mask & IMAGE_COMPARE);
    const Type *type = is_widened ? vector_type(SCALAR_F32, 4) : call->result;
    Value result = build(&checker->builder, call->function->op, type, mask, operands, count);
    return is_widened ? build_extract(&checker->builder, result, 0) : result;
}

// Keeps a coordinate half a texel from the edges.
static Value coordinate_inside(WgslChecker *checker, const TextureCall *call) {
    Builder *builder = &checker->builder;
    const Type *type = vector_type(SCALAR_F32, 2);
    Value size = build_convert(
        builder, texture_size(checker, call, constant_u32(checker->module, 0)), SCALAR_F32);
    Value operands[3] = {call->by_role[WGSL_ROLE_COORDS]};
    operands[1] = build_binary(builder, OP_DIVIDE, type, wgsl_number(checker, type, 0.5), size);
    operands[2] =
        build_binary(builder, OP_SUBTRACT, type, wgsl_number(checker, type, 1), operands[1]);
    return build(builder, OP_CLAMP, type, 0, operands, 3);
}

static Value lower_sampling(WgslChecker *checker, const WgslCall *call, TextureCall *sorted) {
    Builder *builder = &checker->builder;
    Value *level = &sorted->by_role[WGSL_ROLE_LEVEL];
    Value *bias = &sorted->by_role[WGSL_ROLE_BIAS];
    if (*level)
        *level = build_convert(builder, *level, SCALAR_F32);
    if (*bias && !checker->unit->options.is_for_wgsl)
        *bias = wgsl_clamp(checker, *bias, -16, 15.99);
    Value coordinate = call->function->lowering == WGSL_LOWER_SAMPLE_INSIDE
                           ? coordinate_inside(checker, sorted)
                           : coordinate_with_layer(checker, sorted);
    Image image = {.shape = sorted->type->image.shape, .usage = IMAGE_COMBINED};
    const Type *combined = image_type(checker->module, TYPE_IMAGE, sorted->type->scalar, image);
    Value pair = build_binary(builder, OP_COMBINE, combined, sorted->texture, sorted->sampler);
    return build_texel_operation(checker, call, sorted, pair, coordinate);
}

// A store outside the texture is skipped.
static void store_texel_inside(WgslChecker *checker, const WgslCall *call,
                               const TextureCall *sorted, Value coordinate, Value size) {
    Builder *builder = &checker->builder;
    const Type *truths = with_scalar(type_of(builder, size), SCALAR_BOOL);
    coordinate = build_convert(builder, coordinate, SCALAR_U32);
    Value is_inside = build_binary(builder, OP_LESS, truths, coordinate, size);
    if (truths != BOOL_TYPE)
        is_inside = build_unary(builder, OP_ALL_TRUE, BOOL_TYPE, is_inside);
    build_control(builder, OP_IF, FORM_STATEMENT, is_inside);
    build_texel_operation(checker, call, sorted, sorted->texture, coordinate);
    build_control(builder, OP_END, 0, 0);
}

static Value lower_texel(WgslChecker *checker, WgslCall *call, TextureCall *sorted) {
    bool is_store = call->function->op == OP_IMAGE_STORE;
    if (sorted->type->image.usage == IMAGE_STORAGE &&
        !(sorted->type->image.access & (is_store ? ACCESS_WRITE : ACCESS_READ))) {
        wgsl_error(checker, call->node, is_store ? CODE_NOT_WRITABLE : CODE_NOT_READABLE,
                   "'%s' cannot be %s", wgsl_type_name(checker, sorted->type),
                   is_store ? "written" : "read");
        return wgsl_refuse(call);
    }
    Value coordinate = coordinate_with_layer(checker, sorted);
    if (!checker->unit->options.has_guards)
        return build_texel_operation(checker, call, sorted, sorted->texture, coordinate);

    Value level = bounded_level(checker, sorted);
    Value size = texture_size(checker, sorted, level);
    if (is_store) {
        store_texel_inside(checker, call, sorted, coordinate, size);
        return 0;
    }
    Value *sample = &sorted->by_role[WGSL_ROLE_SAMPLE_INDEX];
    if (*sample)
        *sample =
            wgsl_bound(checker, *sample,
                       build_unary(&checker->builder, OP_IMAGE_SAMPLES, U32_TYPE, sorted->texture));
    if (sorted->by_role[WGSL_ROLE_LEVEL])
        sorted->by_role[WGSL_ROLE_LEVEL] = level;
    return build_texel_operation(checker, call, sorted, sorted->texture,
                                 wgsl_bound(checker, coordinate, size));
}

Value wgsl_lower_texture(WgslChecker *checker, WgslCall *call) {
    TextureCall sorted;
    if (!sort_texture_arguments(checker, call, &sorted))
        return wgsl_refuse(call);
    WgslLowering lowering = call->function->lowering;
    if (lowering == WGSL_LOWER_TEXEL)
        return lower_texel(checker, call, &sorted);
    if (lowering != WGSL_LOWER_SIZE && lowering != WGSL_LOWER_LAYERS)
        return lower_sampling(checker, call, &sorted);
    Value size = texture_size(checker, &sorted, bounded_level(checker, &sorted));
    uint32_t first = lowering == WGSL_LOWER_LAYERS ? extent_count(sorted.type) : 0;
    return build_slice(&checker->builder, size, first, call->result->rows);
}
