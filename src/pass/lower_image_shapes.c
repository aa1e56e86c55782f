#include "pass/lower_image_shapes.h"

#include "pass/idioms.h"
#include "pass/replace.h"

typedef struct ImageReshaper {
    Module *module;
    uint32_t dimensions;
} ImageReshaper;

static bool is_reshaped(const ImageReshaper *reshaper, const Type *type) {
    type = without_arrays(type);
    return type->kind == TYPE_IMAGE && reshaper->dimensions >> image_dimension(type) & 1;
}

static const Type *reshaped_type(Module *module, const Type *type) {
    const Type *held = without_arrays(type);
    Image image = held->image;
    if (image_dimension(held) == DIMENSION_SUBPASS)
        image = (Image){.shape = image.shape, .usage = IMAGE_TEXTURE};
    image.shape = (uint8_t)((image.shape & ~SHAPE_DIMENSION_MASK) | DIMENSION_2D);
    return with_innermost(module, type, image_type(module, TYPE_IMAGE, held->scalar, image));
}

// Subpass inputs

static Value fetch_at_fragment(Builder *builder, const Instruction *load, Value *operands) {
    Module *module = builder->module;
    Value position =
        build_load(builder, built_in_input(module, module->entry_points.items, BUILT_IN_FRAG_COORD,
                                           "position", vector_type(SCALAR_F32, 4), 0));
    operands[1] = build_convert(builder, build_slice(builder, position, 0, 2), SCALAR_I32);
    if (!(load->immediate & IMAGE_SAMPLE))
        operands[2] = constant_i32(module, 0);
    return build(builder, OP_FETCH, load->type, load->immediate ? load->immediate : IMAGE_LOD,
                 operands, 3);
}

// Rows

// Puts `y` after the first component.
static Value with_second_component(Builder *builder, Value value, Value y) {
    const Type *type = type_of(builder, value);
    Value parts[3] = {build_extract(builder, value, 0), y};
    if (type->rows > 1)
        parts[2] = build_slice(builder, value, 1, type->rows - 1u);
    return build(builder, OP_CONSTRUCT, vector_type(type->scalar, type->rows + 1u), 0, parts,
                 type->rows > 1 ? 3 : 2);
}

static Value access_row(Builder *builder, const Instruction *access, Value *operands) {
    Module *module = builder->module;
    if (access->op == OP_IMAGE_SIZE) {
        enum {
            SWIZZLE_XZ = 2 << 2
        };
        const Type *type = vector_type(access->type->scalar, access->type->rows + 1u);
        Value size = build(builder, OP_IMAGE_SIZE, type, 0, operands, access->count);
        return build_swizzle(builder, size, SWIZZLE_XZ, access->type->rows);
    }
    Value middle = constant_number(module, type_of(builder, operands[1])->scalar, 0.5);
    if (access->immediate & IMAGE_PROJECTED)
        middle = build_binary(builder, OP_MULTIPLY, F32_TYPE, middle,
                              build_extract(builder, operands[1], 1));
    operands[1] = with_second_component(builder, operands[1], middle);
    for (uint32_t bit = 0, next = 2; bit < IMAGE_OPERAND_COUNT; bit++) {
        Value *operand = &operands[next];
        next += access->immediate >> bit & 1;
        if (access->immediate & BIT(bit) & (IMAGE_GRADIENT_X | IMAGE_GRADIENT_Y | IMAGE_OFFSET))
            *operand = with_second_component(builder, *operand,
                                             constant_zero(module, type_of(builder, *operand)));
    }
    return build(builder, access->op, access->type, access->immediate, operands, access->count);
}

// Rectangles

static Value access_rectangle(Builder *builder, const Instruction *access, Value *operands) {
    Op op = access->op;
    uint32_t count = access->count;
    uint32_t mask = access->immediate;
    Value level = constant_i32(builder->module, 0);
    if (op == OP_SAMPLE || op == OP_GATHER) {
        const Type *pair = vector_type(SCALAR_F32, 2);
        Value size =
            build_binary(builder, OP_IMAGE_SIZE, vector_type(SCALAR_I32, 2), operands[0], level);
        size = build_convert(builder, size, SCALAR_F32);
        Value texels = operands[1];
        operands[1] =
            build_binary(builder, OP_DIVIDE, pair, build_slice(builder, texels, 0, 2), size);
        if (mask & IMAGE_PROJECTED)
            operands[1] = build_binary(builder, OP_CONSTRUCT, type_of(builder, texels), operands[1],
                                       build_extract(builder, texels, 2));
        Value *gradients = &operands[mask & IMAGE_COMPARE ? 3 : 2];
        for (uint32_t i = 0; mask & IMAGE_GRADIENT_X && i < 2; i++)
            gradients[i] = build_binary(builder, OP_DIVIDE, pair, gradients[i], size);
    } else if (op == OP_FETCH && !(mask & IMAGE_LOD)) {
        operands[count++] = operands[2]; // any offset
        operands[2] = level;
        mask |= IMAGE_LOD;
    } else if (op == OP_IMAGE_SIZE && type_of(builder, operands[0])->image.usage != IMAGE_STORAGE) {
        operands[count++] = level;
    }
    Value result = build(builder, op, access->type, mask, operands, count);
    instruction_at(builder, result)->flags = access->flags;
    return result;
}

// The pass

static bool needs_reshaping(void *state, const Function *function, const Instruction *instruction) {
    const ImageReshaper *reshaper = state;
    Op op = instruction->op;
    bool has_shape =
        (op >= OP_SAMPLE && op <= OP_IMAGE_SIZE) || op == OP_QUERY_LOD || op == OP_TEXEL;
    return is_reshaped(reshaper, instruction->type) ||
           (has_shape && is_reshaped(reshaper, value_type(reshaper->module, function,
                                                          operands_of(function, instruction)[0])));
}

static Value reshape_instruction(void *state, Rewriter *rewriter, Value old) {
    const ImageReshaper *reshaper = state;
    Builder *builder = &rewriter->builder;
    const Instruction *instruction = &rewriter->old.code.items[old];
    if (is_reshaped(reshaper, instruction->type)) {
        Value copy = rewrite_copy(rewriter, old);
        instruction_at(builder, copy)->type = reshaped_type(reshaper->module, instruction->type);
        return copy;
    }
    Value operands[3 + IMAGE_OPERAND_COUNT] = {0};
    for (uint32_t i = 0; i < instruction->count; i++)
        operands[i] = rewritten_operand(rewriter, instruction, i);
    const Type *image =
        value_type(reshaper->module, &rewriter->old, operands_of(&rewriter->old, instruction)[0]);
    if (image_dimension(image) == DIMENSION_RECT)
        return access_rectangle(builder, instruction, operands);
    return (image_dimension(image) == DIMENSION_1D ? access_row : fetch_at_fragment)(
        builder, instruction, operands);
}

void lower_image_shapes(Module *module, uint32_t dimensions) {
    ImageReshaper reshaper = {module, dimensions};
    bool has_any = false;
    for (uint32_t i = 0; i < module->globals.count; i++)
        has_any |= is_reshaped(&reshaper, module->globals.items[i]->type);
    if (!has_any)
        return;
    replace_instructions(module, (Replacement){&reshaper, needs_reshaping, reshape_instruction});
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (is_reshaped(&reshaper, global->type))
            global->type = reshaped_type(module, global->type);
    }
}
