// Textures and storage images: their types, their texels and their sizes.

#include "back/hlsl/hlsl.h"

// Types

static bool is_hlsl_writable(const Type *image) {
    return image->image.usage == IMAGE_STORAGE && image_dimension(image) != DIMENSION_SUBPASS;
}

// Only images that are declared with one component have atomics, and loads on every device.
static bool has_hlsl_scalar_texels(const Type *image) {
    return is_hlsl_writable(image) && format_has_atomics(image->image.format);
}

// As HLSL has it: a cube that is written is an array of its faces.
static uint32_t hlsl_image_shape(const Type *image) {
    uint32_t rest = image->image.shape & (SHAPE_ARRAYED | SHAPE_MULTISAMPLED);
    Dimension dimension = image_dimension(image);
    if (dimension == DIMENSION_CUBE && is_hlsl_writable(image))
        return DIMENSION_2D | SHAPE_ARRAYED;
    return rest | (dimension >= DIMENSION_SUBPASS ? DIMENSION_2D : dimension);
}

static const char *hlsl_normalization(Format format) {
    if (format >= FORMAT_RGBA16_SNORM && format <= FORMAT_R8_SNORM)
        return "snorm ";
    return (format >= FORMAT_RGBA16 && format <= FORMAT_R8) || format == FORMAT_BGRA8 ? "unorm "
                                                                                      : "";
}

static void put_hlsl_image_kind(Printer *printer, const Type *type) {
    static const char kinds[][12] = {[DIMENSION_1D] = "Texture1D",
                                     [DIMENSION_2D] = "Texture2D",
                                     [DIMENSION_3D] = "Texture3D",
                                     [DIMENSION_CUBE] = "TextureCube",
                                     [DIMENSION_BUFFER] = "Buffer"};
    uint32_t shape = hlsl_image_shape(type);
    if (image_dimension(type) == DIMENSION_RECT)
        refuse_feature(printer, "rectangle textures");
    if (is_hlsl_writable(type) && shape & SHAPE_MULTISAMPLED)
        hlsl_require(printer, HLSL_NEEDS_MULTISAMPLED_STORAGE);
    put(printer, is_hlsl_writable(type) ? "RW" : "");
    put(printer, kinds[shape & SHAPE_DIMENSION_MASK]);
    put(printer, shape & SHAPE_MULTISAMPLED ? "MS" : "");
    put(printer, shape & SHAPE_ARRAYED ? "Array" : "");
}

void hlsl_put_image_type(Printer *printer, const Type *type) {
    put_hlsl_image_kind(printer, type);
    put(printer, "<");
    put(printer, hlsl_normalization(type->image.format));
    if (type->scalar == SCALAR_F16)
        refuse_feature(printer, "images of 16-bit texels");
    hlsl_put_type(printer, vector_type(type->scalar, has_hlsl_scalar_texels(type) ? 1 : 4));
    put(printer, ">");
}

// Operands

typedef struct HlslTexels {
    const Expression *expression;
    const Type *type;
    Value image;
    Value sampler;
    Value coordinate;
    Value named[IMAGE_OPERAND_COUNT];
} HlslTexels;

static Value hlsl_operand(const HlslTexels *texels, uint32_t bit) {
    return texels->named[lowest_bit(bit)];
}

static HlslTexels hlsl_texels_of(const Printer *printer, const Expression *expression) {
    HlslTexels texels = {expression, .image = expression->operands[0]};
    if (!is_place(printer->function, texels.image)) {
        const Instruction *pair = &printer->function->code.items[texels.image];
        texels.image = pair->operands[0];
        texels.sampler = pair->operands[1];
    }
    texels.type = printed_type(printer, texels.image);
    texels.coordinate = expression->count > 1 ? expression->operands[1] : 0;
    uint32_t next = 2;
    for (uint32_t i = 0; i < IMAGE_OPERAND_COUNT; i++) {
        if (expression->immediate >> i & 1)
            texels.named[i] = expression->operands[next++];
    }
    return texels;
}

static void put_hlsl_argument(Printer *printer, Value value) {
    if (!value)
        return;
    put(printer, ", ");
    put_value(printer, value, PRECEDENCE_ARGUMENT);
}

static void put_hlsl_sampling_start(Printer *printer, const HlslTexels *texels, const char *method,
                                    const char *variant) {
    put_value(printer, texels->image, PRECEDENCE_POSTFIX);
    put(printer, method);
    put(printer, hlsl_operand(texels, IMAGE_COMPARE) ? "Cmp" : "");
    put(printer, variant);
    put(printer, "(");
    put_value(printer, texels->sampler, PRECEDENCE_ARGUMENT);
    put_hlsl_argument(printer, texels->coordinate);
    put_hlsl_argument(printer, hlsl_operand(texels, IMAGE_COMPARE));
}

static const char *hlsl_sparse_status(Printer *printer) {
    static const char wanted[] = "sparse_status";
    return hlsl_scratch_variable(printer, wanted, U32_TYPE);
}

// The operands that end every method. Each needs those before it.
static void put_hlsl_texel_options(Printer *printer, const HlslTexels *texels, bool has_clamp) {
    Value offset = hlsl_operand(texels, IMAGE_OFFSET);
    Value least = hlsl_operand(texels, IMAGE_MIN_LOD);
    bool is_sparse = texels->expression->immediate & IMAGE_SPARSE;
    bool has_offset = image_dimension(texels->type) != DIMENSION_CUBE &&
                      !is_hlsl_writable(texels->type) && !hlsl_operand(texels, IMAGE_OFFSETS);
    put_hlsl_argument(printer, offset);
    if (!offset && has_offset && (least || is_sparse))
        put(printer, ", 0");
    put_hlsl_argument(printer, least);
    if (is_sparse) {
        put(printer, has_clamp && !least ? ", 0.0f, " : ", ");
        put(printer, hlsl_sparse_status(printer));
    }
    put(printer, ")");
}

// Texels

static void put_hlsl_sample(Printer *printer, const HlslTexels *texels) {
    Value level = hlsl_operand(texels, IMAGE_LOD);
    Value bias = hlsl_operand(texels, IMAGE_BIAS);
    Value gradient = hlsl_operand(texels, IMAGE_GRADIENT_X);
    bool compares = hlsl_operand(texels, IMAGE_COMPARE);
    bool is_at_zero = compares && level == constant_zero(printer->module, F32_TYPE);
    if (is_integer(texels->type->scalar))
        hlsl_require(printer, HLSL_NEEDS_INTEGER_SAMPLING);
    if (compares && !is_at_zero && (level || bias || gradient))
        hlsl_require(printer, level ? HLSL_NEEDS_COMPARED_LEVEL : HLSL_NEEDS_COMPARED_GRADIENT);
    put_hlsl_sampling_start(printer, texels, ".Sample",
                            is_at_zero ? "LevelZero"
                            : level    ? "Level"
                            : bias     ? "Bias"
                            : gradient ? "Grad"
                                       : "");
    put_hlsl_argument(printer, is_at_zero ? 0 : level);
    put_hlsl_argument(printer, bias);
    put_hlsl_argument(printer, gradient);
    put_hlsl_argument(printer, hlsl_operand(texels, IMAGE_GRADIENT_Y));
    put_hlsl_texel_options(printer, texels, !level);
}

static void put_hlsl_gather(Printer *printer, const HlslTexels *texels) {
    static const char channels[][6] = {"Red", "Green", "Blue", "Alpha"};
    Value component = hlsl_operand(texels, IMAGE_COMPONENT);
    Value offsets = hlsl_operand(texels, IMAGE_OFFSETS);
    if (hlsl_operand(texels, IMAGE_BIAS) || hlsl_operand(texels, IMAGE_LOD))
        refuse_feature(printer, "gathering from a chosen level");
    put_hlsl_sampling_start(printer, texels, ".Gather",
                            component ? channels[integer_of(printer->module, component)]
                            : offsets ? "Red"
                                      : "");
    for (uint32_t i = 0; offsets && i < 4; i++)
        put_hlsl_argument(printer, constant_part(printer->module, offsets, i));
    put_hlsl_texel_options(printer, texels, false);
}

// The level is the coordinate's last component.
static void put_hlsl_load(Printer *printer, const HlslTexels *texels) {
    uint32_t shape = hlsl_image_shape(texels->type);
    Value level = hlsl_operand(texels, IMAGE_LOD);
    bool has_levels = !is_hlsl_writable(texels->type) && !(shape & SHAPE_MULTISAMPLED) &&
                      shape != DIMENSION_BUFFER;
    bool is_widened = has_hlsl_scalar_texels(texels->type);
    if (is_widened) {
        hlsl_put_type(printer, vector_type(texels->type->scalar, 4));
        put(printer, "(");
    }
    put_value(printer, texels->image, PRECEDENCE_POSTFIX);
    put(printer, ".Load(");
    if (has_levels)
        put_numbered(printer, "int", printed_type(printer, texels->coordinate)->rows + 1U, "(");
    put_value(printer, texels->coordinate, PRECEDENCE_ARGUMENT);
    if (has_levels) {
        put_hlsl_argument(printer, level ? level : constant_i32(printer->module, 0));
        put(printer, ")");
    }
    put_hlsl_argument(printer, hlsl_operand(texels, IMAGE_SAMPLE));
    put_hlsl_texel_options(printer, texels, false);
    put(printer, is_widened ? ", 0, 0, 1)" : "");
}

static void put_hlsl_store(Printer *printer, const HlslTexels *texels) {
    bool is_narrowed = has_hlsl_scalar_texels(texels->type);
    put_pattern(printer, hlsl_operand(texels, IMAGE_SAMPLE) ? "#0.sample[$3][$1]" : "#0[$1]",
                texels->expression);
    put_pattern(printer, is_narrowed ? " = #2.x" : " = $2", texels->expression);
}

// Sizes

// Declares the numbers that GetDimensions gives, in `size` and `count`, and calls it.
static void put_hlsl_dimensions(Printer *printer, const Type *image, bool has_level) {
    static const uint8_t extents[] = {[DIMENSION_1D] = 1,
                                      [DIMENSION_2D] = 2,
                                      [DIMENSION_3D] = 3,
                                      [DIMENSION_CUBE] = 2,
                                      [DIMENSION_BUFFER] = 1};
    uint32_t shape = hlsl_image_shape(image);
    uint32_t rows = extents[shape & SHAPE_DIMENSION_MASK] + (shape & SHAPE_ARRAYED ? 1U : 0U);
    bool has_count = has_level || shape & SHAPE_MULTISAMPLED;
    put(printer, "    ");
    hlsl_put_typed_name(printer, vector_type(SCALAR_U32, rows), "size");
    put(printer, has_count ? ";\n    uint count;\n" : ";\n");
    put(printer, has_level ? "    image.GetDimensions(level, " : "    image.GetDimensions(");
    for (uint32_t i = 0; i < rows; i++) {
        put(printer, i ? ", size" : "size");
        if (rows > 1)
            put_swizzle(printer, i, 1);
    }
    put(printer, has_count ? ", count);\n" : ");\n");
}

static const char *hlsl_size_expression(const Type *image) {
    if (image_dimension(image) != DIMENSION_CUBE || !is_hlsl_writable(image))
        return "size";
    return image->image.shape & SHAPE_ARRAYED ? "uint3(size.xy, size.z / 6u)" : "size.xy";
}

static const char *hlsl_query_helper(Printer *printer, const Expression *query, const Type *image,
                                     bool has_level) {
    static const char nouns[][12] = {"size_of", "levels_of", "samples_of"};
    const char *noun = nouns[query->op - OP_IMAGE_SIZE];
    const char *name = find_helper(printer, noun, image);
    if (name)
        return name;
    Interruption interruption = begin_part(printer);
    put(printer, noun);
    put(printer, "_");
    put_hlsl_image_kind(printer, image);
    name = add_helper(printer, noun, image, text_string(&printer->out));
    printer->out.bytes.count = 0;
    hlsl_put_typed_name(printer, with_scalar(query->type, SCALAR_U32), name);
    put(printer, "(");
    hlsl_put_typed_name(printer, image, "image");
    put(printer, has_level ? ", uint level) {\n" : ") {\n");
    put_hlsl_dimensions(printer, image, has_level);
    put(printer, "    return ");
    put(printer, query->op == OP_IMAGE_SIZE ? hlsl_size_expression(image) : "count");
    put(printer, ";\n}\n");
    end_part(printer, interruption, PART_HELPERS);
    return name;
}

static void put_hlsl_query(Printer *printer, const HlslTexels *texels) {
    const Expression *query = texels->expression;
    bool has_level = query->op == OP_IMAGE_LEVELS || query->count == 2;
    put_pattern(printer, is_signed(query->type->scalar) ? "$T(" : "", query);
    put(printer, hlsl_query_helper(printer, query, texels->type, has_level));
    put(printer, "(");
    put_value(printer, texels->image, PRECEDENCE_ARGUMENT);
    put_pattern(printer, query->count == 2 ? ", $1)" : has_level ? ", 0u)" : ")", query);
    put(printer, is_signed(query->type->scalar) ? ")" : "");
}

static void put_hlsl_level_query(Printer *printer, const HlslTexels *texels) {
    if (printed_type(printer, texels->sampler)->image.shape & SHAPE_DEPTH)
        hlsl_require(printer, HLSL_NEEDS_COMPARED_LOD_QUERY);
    put(printer, "float2(");
    put_hlsl_sampling_start(printer, texels, ".CalculateLevelOfDetail", "");
    put(printer, "), ");
    put_hlsl_sampling_start(printer, texels, ".CalculateLevelOfDetail", "Unclamped");
    put(printer, "))");
}

const Phrase *hlsl_image_phrase(const Expression *expression) {
    static const Phrase plain = {OP_SAMPLE, .flags = 0};
    static const Phrase repeating = {OP_QUERY_LOD, .flags = PHRASE_REPEATS};
    static const Phrase sparse = {OP_SAMPLE, .flags = PHRASE_STATEMENT};
    return expression->op == OP_QUERY_LOD         ? &repeating
           : expression->immediate & IMAGE_SPARSE ? &sparse
                                                  : &plain;
}

void hlsl_put_image_operation(Printer *printer, const Expression *expression) {
    HlslTexels texels = hlsl_texels_of(printer, expression);
    if (expression->immediate & IMAGE_SPARSE)
        put_pattern(printer, "$R.second = ", expression);
    switch (expression->op) {
    case OP_SAMPLE:
        put_hlsl_sample(printer, &texels);
        break;
    case OP_GATHER:
        put_hlsl_gather(printer, &texels);
        break;
    case OP_FETCH:
    case OP_IMAGE_LOAD:
        put_hlsl_load(printer, &texels);
        break;
    case OP_IMAGE_STORE:
        put_hlsl_store(printer, &texels);
        break;
    case OP_QUERY_LOD:
        put_hlsl_level_query(printer, &texels);
        break;
    default:
        put_hlsl_query(printer, &texels);
        break;
    }
    if (expression->immediate & IMAGE_SPARSE) { // a status may be given to nothing else
        put_pattern(printer, ";\n$R.first = CheckAccessFullyMapped(", expression);
        put(printer, hlsl_sparse_status(printer));
        put(printer, ")");
    }
}
