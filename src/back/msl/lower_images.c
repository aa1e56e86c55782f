// Gives the operations on texels the operands that Metal's methods take.

#include "back/msl/msl.h"

typedef struct MslTexels {
    const Type *texture;
    Value image;
    Value places[3]; // the coordinate, and any face and layer
    uint32_t place_count;
    Value named[IMAGE_OPERAND_COUNT];
} MslTexels;

const Type *msl_texture_type(const Module *module, const Function *function, Value image) {
    if (!is_place(function, image))
        image = function->code.items[image].operands[0];
    return value_type(module, function, image);
}

static Value *msl_named(MslTexels *texels, uint32_t bit) {
    return &texels->named[lowest_bit(bit)];
}

// The instruction that gives a value, if it is of this operation.
static const Instruction *msl_made_by(const Builder *builder, Value value, Op op) {
    if (value_kind(value) != VALUE_INSTRUCTION || instruction_at(builder, value)->op != op)
        return NULL;
    return instruction_at(builder, value);
}

// Coordinates

// Takes the last component off a vector, and returns it.
static Value msl_split_last(Builder *builder, Value *vector) {
    const Instruction *made = msl_made_by(builder, *vector, OP_CONSTRUCT);
    if (made && made->count == 2 && type_of(builder, made->operands[1])->rows == 1) {
        *vector = made->operands[0];
        return made->operands[1];
    }
    Value whole = *vector;
    uint32_t last = type_of(builder, whole)->rows - 1U;
    *vector = build_slice(builder, whole, 0, last);
    return build_extract(builder, whole, last);
}

// The nearest layer. Metal clamps it only from above.
static Value msl_sampled_layer(Builder *builder, Value layer) {
    const Instruction *converted = msl_made_by(builder, layer, OP_CONVERT);
    if (converted && is_integer(type_of(builder, converted->operands[0])->scalar))
        layer = converted->operands[0];
    const Type *type = type_of(builder, layer);
    if (is_float(type->scalar))
        layer = build_unary(builder, OP_ROUND_EVEN, type, layer);
    if (is_float(type->scalar) || is_signed(type->scalar))
        layer = build_binary(builder, OP_MAX, type, layer, constant_zero(builder->module, type));
    return build_convert(builder, layer, SCALAR_U32);
}

static void msl_place_sample(Builder *builder, MslTexels *texels, Value coordinate) {
    texels->place_count = 1;
    if (texels->texture->image.shape & SHAPE_ARRAYED)
        texels->places[texels->place_count++] =
            msl_sampled_layer(builder, msl_split_last(builder, &coordinate));
    texels->places[0] = coordinate;
}

static Value msl_fragment_texel(MslLowering *lowering, Builder *builder) {
    Value position = msl_load_built_in(lowering, builder, BUILT_IN_FRAG_COORD, "position",
                                       vector_type(SCALAR_F32, 4));
    return build_slice(builder, position, 0, 2);
}

static void msl_place_texel(MslLowering *lowering, Builder *builder, MslTexels *texels,
                            Value coordinate) {
    Dimension dimension = image_dimension(texels->texture);
    bool is_arrayed = texels->texture->image.shape & SHAPE_ARRAYED;
    if (dimension == DIMENSION_SUBPASS)
        coordinate = msl_fragment_texel(lowering, builder);
    texels->place_count = 1;
    if (is_arrayed || dimension == DIMENSION_CUBE)
        texels->places[texels->place_count++] =
            build_convert(builder, msl_split_last(builder, &coordinate), SCALAR_U32);
    if (is_arrayed && dimension == DIMENSION_CUBE) {
        Value faces = constant_u32(builder->module, 6);
        Value both = texels->places[1];
        texels->places[1] = build_binary(builder, OP_REMAINDER, U32_TYPE, both, faces);
        texels->places[texels->place_count++] =
            build_binary(builder, OP_DIVIDE, U32_TYPE, both, faces);
    }
    coordinate = build_convert(builder, coordinate, SCALAR_U32);
    Value *offset = msl_named(texels, IMAGE_OFFSET);
    if (*offset)
        coordinate = build_binary(builder, OP_ADD, type_of(builder, coordinate), coordinate,
                                  build_convert(builder, *offset, SCALAR_U32));
    *offset = 0;
    texels->places[0] = coordinate;
}

// Operations

static Value msl_build_texels(Builder *builder, Op op, const Type *type, const MslTexels *texels) {
    Value operands[1 + COUNT_OF(texels->places) + IMAGE_OPERAND_COUNT] = {texels->image};
    uint32_t count = 1;
    uint32_t mask = 0;
    for (uint32_t i = 0; i < texels->place_count; i++)
        operands[count++] = texels->places[i];
    for (uint32_t i = 0; i < IMAGE_OPERAND_COUNT; i++) {
        if (texels->named[i]) {
            operands[count++] = texels->named[i];
            mask |= BIT(i);
        }
    }
    return build(builder, op, type, mask, operands, count);
}

// Each offset has a gather of its own, whose last component is the texel at that offset.
static Value msl_gather_at_offsets(Builder *builder, const Type *type, MslTexels *texels) {
    Value offsets = *msl_named(texels, IMAGE_OFFSETS);
    *msl_named(texels, IMAGE_OFFSETS) = 0;
    Value parts[4];
    for (uint32_t i = 0; i < COUNT_OF(parts); i++) {
        *msl_named(texels, IMAGE_OFFSET) = build_extract(builder, offsets, i);
        parts[i] = build_extract(builder, msl_build_texels(builder, OP_GATHER, type, texels), 3);
    }
    return build(builder, OP_CONSTRUCT, type, 0, parts, COUNT_OF(parts));
}

// Metal's 1D textures have one level.
static void msl_drop_levels(const MslLowering *lowering, const Builder *builder,
                            MslTexels *texels) {
    if (*msl_named(texels, IMAGE_OFFSET))
        msl_refuse(lowering, builder, "offsets in sampling 1D textures");
    for (uint32_t rest =
             IMAGE_BIAS | IMAGE_LOD | IMAGE_GRADIENT_X | IMAGE_GRADIENT_Y | IMAGE_MIN_LOD;
         rest; rest &= rest - 1)
        texels->named[lowest_bit(rest)] = 0;
}

// The place of a texel has one operand for all of its coordinate.
static Value msl_lower_texel_place(MslLowering *lowering, Builder *builder, const Type *type,
                                   const Value *operands) {
    const Type *texture = type_of(builder, operands[0]);
    if (image_dimension(texture) == DIMENSION_CUBE)
        msl_refuse(lowering, builder, "atomic operations on cube images");
    Value coordinate = build_convert(builder, operands[1], SCALAR_U32);
    Value layer =
        texture->image.shape & SHAPE_ARRAYED ? msl_split_last(builder, &coordinate) : operands[2];
    return build(builder, OP_TEXEL, type, 0, (Value[]){operands[0], coordinate, layer}, 3);
}

Value msl_lower_texels(MslLowering *lowering, Builder *builder, const Instruction *instruction,
                       const Value *operands) {
    Module *module = lowering->module;
    Op op = instruction->op;
    const Type *type = instruction->type;
    if (op == OP_TEXEL)
        return msl_lower_texel_place(lowering, builder, type, operands);
    if (instruction->immediate & IMAGE_SPARSE)
        msl_refuse(lowering, builder, "residency codes of sparse textures");

    MslTexels texels = {msl_texture_type(module, builder->function, operands[0]),
                        .image = operands[0]};
    for (uint32_t i = 0, next = 2; i < IMAGE_OPERAND_COUNT; i++)
        texels.named[i] = instruction->immediate >> i & 1 ? operands[next++] : 0;
    Value *level = msl_named(&texels, IMAGE_LOD);
    if (op == OP_SAMPLE || op == OP_GATHER) {
        msl_place_sample(builder, &texels, operands[1]);
    } else {
        msl_place_texel(lowering, builder, &texels, operands[1]);
        if (*level && *level == constant_zero(module, type_of(builder, *level)))
            *level = 0;
    }
    if (image_dimension(texels.texture) == DIMENSION_1D)
        msl_drop_levels(lowering, builder, &texels);
    if (*msl_named(&texels, IMAGE_OFFSETS))
        return msl_gather_at_offsets(builder, type, &texels);
    if (!(texels.texture->image.shape & SHAPE_DEPTH) || op == OP_GATHER || type->rows == 1)
        return msl_build_texels(builder, op, type, &texels);

    Value zero = constant_zero(module, F32_TYPE);
    Value parts[] = {0, zero, zero, constant_number(module, SCALAR_F32, 1)};
    parts[0] = msl_build_texels(builder, op, F32_TYPE, &texels);
    return build(builder, OP_CONSTRUCT, type, 0, parts, COUNT_OF(parts));
}
