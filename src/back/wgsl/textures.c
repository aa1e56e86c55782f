// Operations on images, as calls of WGSL's texture functions.

#include "back/wgsl/wgsl.h"

// An operation's operands by what they are for, and the call that is made of them.
typedef struct TexelCall {
    WgslRewrite *rewrite;
    Builder *builder;
    const Type *image;
    uint32_t shape; // in WGSL
    Value texture;
    Value sampler;
    Value coordinate;
    Value layer;
    Value named[IMAGE_OPERAND_COUNT];
    Value arguments[8];
    uint32_t count;
} TexelCall;

const char *lacking_image_feature(const Type *image) {
    uint32_t shape = image->image.shape;
    bool is_storage = image->image.usage == IMAGE_STORAGE;
    switch (image_dimension(image)) {
    case DIMENSION_SUBPASS:
        return "subpass inputs";
    case DIMENSION_BUFFER:
        return "texel buffers";
    case DIMENSION_RECT:
        return "rectangle textures";
    default:
        if (shape & SHAPE_MULTISAMPLED && (shape & SHAPE_ARRAYED || is_storage))
            return "multisampled arrays or storage images";
        if (scalar_bits(image->scalar) != 32)
            return "textures of 16-bit or 64-bit numbers";
        return is_storage && !image->image.format ? "storage images without a format" : NULL;
    }
}

uint32_t wgsl_image_shape(const Type *image) {
    uint32_t shape = image->image.shape;
    if (image_dimension(image) == DIMENSION_1D && shape != DIMENSION_1D)
        return shape | DIMENSION_2D; // of one row
    if (image_dimension(image) == DIMENSION_CUBE && image->image.usage == IMAGE_STORAGE)
        return DIMENSION_2D | SHAPE_ARRAYED; // with a layer for each face
    return shape;
}

static Value *texel_operand(TexelCall *call, uint32_t bit) {
    return &call->named[lowest_bit(bit)];
}

static void add_texel_argument(TexelCall *call, Value value) {
    if (value)
        call->arguments[call->count++] = value;
}

static Value finish_texel_call(TexelCall *call, Op op, const char *name, const Type *type) {
    return build_native(call->rewrite, op, name, type, call->arguments, call->count);
}

static bool is_zero_constant(const TexelCall *call, Value value) {
    return is_constant(value) &&
           value == constant_zero(call->builder->module, type_of(call->builder, value));
}

static bool is_one_row(const TexelCall *call) {
    return image_dimension(call->image) == DIMENSION_1D && call->shape != DIMENSION_1D;
}

// Sizes

static Value texture_dimensions(TexelCall *call, Value level) {
    uint32_t dimension = call->shape & SHAPE_DIMENSION_MASK;
    uint32_t rows = dimension == DIMENSION_1D ? 1 : dimension == DIMENSION_3D ? 3 : 2;
    bool has_level = level && !is_zero_constant(call, level) && dimension != DIMENSION_EXTERNAL;
    Value size =
        build_native(call->rewrite, OP_NATIVE, "textureDimensions", vector_type(SCALAR_U32, rows),
                     (Value[]){call->texture, level}, has_level ? 2 : 1);
    return is_one_row(call) ? build_extract(call->builder, size, 0) : size;
}

static Value texture_count(TexelCall *call, const char *name) {
    return build_native(call->rewrite, OP_NATIVE, name, U32_TYPE, &call->texture, 1);
}

static Value lower_image_size(TexelCall *call, const Type *type, Value level) {
    enum {
        CUBE_FACES = 6
    };
    Builder *builder = call->builder;
    Value extents = build_convert(builder, texture_dimensions(call, level), type->scalar);
    if (!(call->image->image.shape & SHAPE_ARRAYED))
        return extents;
    Value layers = texture_count(call, "textureNumLayers");
    if (image_dimension(call->image) == DIMENSION_CUBE && call->image->image.usage == IMAGE_STORAGE)
        layers = build_binary(builder, OP_DIVIDE, U32_TYPE, layers,
                              constant_u32(builder->module, CUBE_FACES));
    return build_binary(builder, OP_CONSTRUCT, type, extents,
                        build_convert(builder, layers, type->scalar));
}

// Coordinates

// A layer or a level as the integer that it was, or else as the nearest.
static Value whole_number(Builder *builder, Value value) {
    if (!value_kind(value) && instruction_at(builder, value)->op == OP_CONVERT) {
        Value source = instruction_at(builder, value)->operands[0];
        if (is_integer(type_of(builder, source)->scalar))
            return source;
    }
    if (type_of(builder, value) != F32_TYPE)
        return value;
    return build_convert(builder, build_unary(builder, OP_ROUND_EVEN, F32_TYPE, value), SCALAR_I32);
}

// Whether WGSL takes an offset as it is.
static bool takes_offset(const TexelCall *call, Op op, Value offset) {
    const Module *module = call->builder->module;
    if (op == OP_FETCH || call->shape == DIMENSION_1D || !is_known(module, offset))
        return false;
    uint64_t components[16];
    constant_components(module, offset, components);
    for (uint32_t i = 0; i < constant_at(module, offset)->type->rows; i++) {
        if (components[i] + 8 > 15)
            return false;
    }
    return true;
}

// This is exact where only one level can be reached: by a fetch, a gather or a 1D texture.
static Value shifted_coordinate(TexelCall *call, Value offset) {
    Builder *builder = call->builder;
    const Type *type = type_of(builder, call->coordinate);
    offset = build_convert(builder, offset, type->scalar);
    if (is_float(type->scalar))
        offset = build_binary(builder, OP_DIVIDE, type, offset,
                              build_convert(builder, texture_dimensions(call, 0), SCALAR_F32));
    return build_binary(builder, OP_ADD, type, call->coordinate, offset);
}

static void add_row(TexelCall *call, Value *value, double row) {
    if (!*value)
        return;
    Scalar scalar = type_of(call->builder, *value)->scalar;
    *value = build_binary(call->builder, OP_CONSTRUCT, vector_type(scalar, 2), *value,
                          constant_number(call->builder->module, scalar, row));
}

static void settle_coordinate(TexelCall *call, Op op) {
    Builder *builder = call->builder;
    if (call->shape & SHAPE_ARRAYED) {
        uint32_t count = type_of(builder, call->coordinate)->rows - 1u;
        call->layer = whole_number(builder, take_components(builder, call->coordinate, count, 1));
        call->coordinate = take_components(builder, call->coordinate, 0, count);
    }
    Value *offset = texel_operand(call, IMAGE_OFFSET);
    if (*offset && !takes_offset(call, op, *offset)) {
        if (op == OP_SAMPLE && call->shape != DIMENSION_1D)
            refuse_rewritten(call->rewrite, "sampling with an offset that is specialized");
        call->coordinate = shifted_coordinate(call, *offset);
        *offset = 0;
    }
    if (!is_one_row(call))
        return;
    add_row(call, &call->coordinate, 0.5); // which as an integer is 0
    add_row(call, offset, 0);
    add_row(call, texel_operand(call, IMAGE_GRADIENT_X), 0);
    add_row(call, texel_operand(call, IMAGE_GRADIENT_Y), 0);
}

// Texels

// Without a comparison, WGSL gives a depth alone, and the IR as the first of four components.
static Value finish_texel_read(TexelCall *call, Op op, const char *name, const Type *type) {
    if (!(call->shape & SHAPE_DEPTH) || type == F32_TYPE)
        return finish_texel_call(call, op, name, type);
    Module *module = call->builder->module;
    Value parts[4] = {finish_texel_call(call, op, name, F32_TYPE)};
    parts[1] = parts[2] = constant_zero(module, F32_TYPE);
    parts[3] = constant_number(module, SCALAR_F32, 1);
    return build(call->builder, OP_CONSTRUCT, type, 0, parts, 4);
}

static void add_position_arguments(TexelCall *call) {
    add_texel_argument(call, call->texture);
    add_texel_argument(call, call->sampler);
    add_texel_argument(call, call->coordinate);
    add_texel_argument(call, call->layer);
    add_texel_argument(call, *texel_operand(call, IMAGE_COMPARE));
}

// Leaves only the ways to choose a level that WGSL has for the texture.
static void settle_level(TexelCall *call) {
    Value *level = texel_operand(call, IMAGE_LOD);
    Value *bias = texel_operand(call, IMAGE_BIAS);
    Value *across = texel_operand(call, IMAGE_GRADIENT_X);
    Value *down = texel_operand(call, IMAGE_GRADIENT_Y);
    bool has_one_level = call->shape == DIMENSION_1D;
    if (!has_one_level && !(call->shape & SHAPE_DEPTH))
        return;
    if (has_one_level || is_zero_constant(call, *bias))
        *bias = 0;
    if (*across &&
        (has_one_level || (is_zero_constant(call, *across) && is_zero_constant(call, *down)))) {
        *across = *down = 0;
        *level = constant_zero(call->builder->module, F32_TYPE);
    }
    if (*bias || *across)
        refuse_rewritten(call->rewrite, "bias or gradients for sampling a depth texture");
    if (*level && *texel_operand(call, IMAGE_COMPARE) && !is_zero_constant(call, *level))
        refuse_rewritten(call->rewrite, "depth comparison at a level other than 0");
    if (*level && !has_one_level)
        *level = whole_number(call->builder, *level);
}

static Value lower_sample(TexelCall *call, const Type *type) {
    if (call->image->scalar != SCALAR_F32)
        refuse_rewritten(call->rewrite, "sampling of textures that hold integers");
    settle_level(call);
    add_position_arguments(call);
    if (call->shape == DIMENSION_EXTERNAL)
        return finish_texel_call(call, OP_NATIVE, "textureSampleBaseClampToEdge", type);
    Value level = *texel_operand(call, IMAGE_LOD);
    Value bias = *texel_operand(call, IMAGE_BIAS);
    Value across = *texel_operand(call, IMAGE_GRADIENT_X);
    const char *name = level    ? "textureSampleLevel"
                       : across ? "textureSampleGrad"
                       : bias   ? "textureSampleBias"
                                : "textureSample";
    if (*texel_operand(call, IMAGE_COMPARE))
        name = level ? "textureSampleCompareLevel" : "textureSampleCompare";
    else
        add_texel_argument(call, level);
    add_texel_argument(call, bias);
    add_texel_argument(call, across);
    add_texel_argument(call, *texel_operand(call, IMAGE_GRADIENT_Y));
    add_texel_argument(call, *texel_operand(call, IMAGE_OFFSET));
    return finish_texel_read(call, level || across ? OP_NATIVE : OP_NATIVE_DERIVATIVE, name, type);
}

static Value lower_gather(TexelCall *call, const Type *type) {
    Value component = *texel_operand(call, IMAGE_COMPONENT);
    if (*texel_operand(call, IMAGE_BIAS) || *texel_operand(call, IMAGE_LOD))
        refuse_rewritten(call->rewrite, "gathering at a level other than 0");
    if (!(call->shape & SHAPE_DEPTH))
        add_texel_argument(call, component);
    else if (component && !is_zero_constant(call, component))
        refuse_rewritten(call->rewrite, "gathering of a depth texture's other components");
    add_position_arguments(call);
    add_texel_argument(call, *texel_operand(call, IMAGE_OFFSET));
    return finish_texel_call(call, OP_NATIVE, component ? "textureGather" : "textureGatherCompare",
                             type);
}

// Each offset gives the texel that a gather there has last.
static Value lower_gather_with_offsets(const TexelCall *call, const Type *type, Value offsets) {
    Value texels[4];
    for (uint32_t i = 0; i < 4; i++) {
        TexelCall single = *call;
        *texel_operand(&single, IMAGE_OFFSET) = build_extract(call->builder, offsets, i);
        settle_coordinate(&single, OP_GATHER);
        texels[i] = build_extract(call->builder, lower_gather(&single, type), 3);
    }
    return build(call->builder, OP_CONSTRUCT, type, 0, texels, 4);
}

static Value lower_texel_operation(TexelCall *call, const Instruction *instruction) {
    Rewriter *rewriter = &call->rewrite->rewriter;
    uint32_t mask = instruction->immediate;
    if (mask & (IMAGE_SPARSE | IMAGE_MIN_LOD))
        refuse_rewritten(call->rewrite,
                         mask & IMAGE_SPARSE ? "sparse textures" : "clamp on the level of detail");
    call->coordinate = rewritten_operand(rewriter, instruction, 1);
    for (uint32_t i = 0, next = 2; i < IMAGE_OPERAND_COUNT; i++)
        call->named[i] = mask >> i & 1 ? rewritten_operand(rewriter, instruction, next++) : 0;
    if (mask & IMAGE_OFFSETS)
        return lower_gather_with_offsets(call, instruction->type,
                                         *texel_operand(call, IMAGE_OFFSETS));
    settle_coordinate(call, instruction->op);
    if (instruction->op == OP_SAMPLE)
        return lower_sample(call, instruction->type);
    if (instruction->op == OP_GATHER)
        return lower_gather(call, instruction->type);

    add_position_arguments(call);
    if (call->shape != DIMENSION_EXTERNAL)
        add_texel_argument(call, *texel_operand(call, IMAGE_LOD));
    add_texel_argument(call, *texel_operand(call, IMAGE_SAMPLE));
    add_texel_argument(call, *texel_operand(call, IMAGE_TEXEL));
    if (instruction->op == OP_IMAGE_STORE)
        return finish_texel_call(call, OP_NATIVE_WRITE, "textureStore", VOID_TYPE);
    Op op = call->image->image.access & ACCESS_WRITE ? OP_NATIVE_READ : OP_NATIVE;
    return finish_texel_read(call, op, "textureLoad", instruction->type);
}

Value lower_wgsl_image_operation(WgslRewrite *rewrite, Value old) {
    Rewriter *rewriter = &rewrite->rewriter;
    const Instruction *instruction = &rewriter->old.code.items[old];
    Value source = operands_of(&rewriter->old, instruction)[0];
    TexelCall call = {rewrite, rewrite->builder, .texture = rewritten(rewriter, source)};
    if (!is_place(&rewriter->old, source)) {
        call.texture = rewritten_operand(rewriter, &rewriter->old.code.items[source], 0);
        call.sampler = rewritten_operand(rewriter, &rewriter->old.code.items[source], 1);
    }
    call.image = type_of(call.builder, call.texture);
    if (lacking_image_feature(call.image))
        refuse_rewritten(rewrite, lacking_image_feature(call.image));
    call.shape = wgsl_image_shape(call.image);
    const Type *type = instruction->type;
    switch (instruction->op) {
    case OP_IMAGE_SIZE:
        return lower_image_size(
            &call, type, instruction->count > 1 ? rewritten_operand(rewriter, instruction, 1) : 0);
    case OP_QUERY_LOD:
        refuse_rewritten(rewrite, "query of the level of detail");
    case OP_IMAGE_LEVELS:
        return build_convert(call.builder, texture_count(&call, "textureNumLevels"), type->scalar);
    case OP_IMAGE_SAMPLES:
        return build_convert(call.builder, texture_count(&call, "textureNumSamples"), type->scalar);
    default:
        return lower_texel_operation(&call, instruction);
    }
}
