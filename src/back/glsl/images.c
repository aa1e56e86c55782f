// GLSL's functions on textures and images. A name and its arguments follow from the operands.

#include "back/glsl/glsl.h"

// An operation on texels, with its operands by the index of their IMAGE_ bit.
typedef struct GlslTexelCall {
    const Expression *expression;
    const Type *image;
    uint32_t mask;
    Value named[IMAGE_OPERAND_COUNT];
} GlslTexelCall;

static Value glsl_texel_operand(const GlslTexelCall *call, uint32_t bit) {
    return call->named[lowest_bit(bit)];
}

// Images

// A sampler is made to compare only where the operation does.
static void put_glsl_image(Printer *printer, Value image, bool compares) {
    const Instruction *pair = inlined_instruction(printer, image);
    const Type *type = printed_type(printer, image);
    if (!pair || pair->op != OP_COMBINE) {
        if (type->image.usage == IMAGE_TEXTURE && image_dimension(type) != DIMENSION_BUFFER)
            glsl_require(printer, FEATURE_SAMPLERLESS);
        put_value(printer, image, PRECEDENCE_ANY);
        return;
    }
    Image kind = type->image;
    if (!compares)
        kind.shape &= (uint8_t)~SHAPE_DEPTH;
    if (pair->flags & FLAG_NONUNIFORM) {
        glsl_require(printer, FEATURE_NONUNIFORM);
        put(printer, "nonuniformEXT(");
    }
    glsl_put_type(printer, image_type(printer->module, TYPE_IMAGE, type->scalar, kind));
    put_call_arguments(printer, pair->operands, 2);
    put(printer, pair->flags & FLAG_NONUNIFORM ? ")" : "");
}

static void put_glsl_image_query(Printer *printer, const Expression *query) {
    const Type *image = printed_type(printer, query->operands[0]);
    const char *end = glsl_open_result(printer, query->type, SCALAR_I32);
    if (image->image.usage == IMAGE_STORAGE && query->op == OP_IMAGE_SIZE)
        glsl_require(printer, FEATURE_IMAGE_SIZE);
    if (image->image.usage == IMAGE_TEXTURE)
        glsl_require(printer, FEATURE_SAMPLERLESS);
    put(printer, image->image.usage == IMAGE_STORAGE ? "image" : "texture");
    put(printer, query->op == OP_IMAGE_SIZE     ? "Size("
                 : query->op == OP_IMAGE_LEVELS ? "QueryLevels("
                                                : "Samples(");
    put_glsl_image(printer, query->operands[0], false);
    if (query->count > 1) {
        put(printer, ", ");
        glsl_put_as(printer, query->operands[1], SCALAR_I32);
    }
    put(printer, ")");
    put(printer, end);
}

// Texels

static void put_glsl_texel_name(Printer *printer, const GlslTexelCall *call) {
    static const struct {
        uint32_t bit;
        char text[8];
    } parts[] = {{IMAGE_GATHERS_ROW, "4x1"},   {IMAGE_GATHERS_DIAMOND, "D"},
                 {IMAGE_GATHERS_ACROSS, "H2"}, {IMAGE_GATHERS_DOWN, "V2"},
                 {IMAGE_PROJECTED, "Proj"},    {IMAGE_LOD, "Lod"},
                 {IMAGE_GRADIENT_X, "Grad"},   {IMAGE_OFFSET, "Offset"},
                 {IMAGE_OFFSETS, "Offsets"},   {IMAGE_MIN_LOD, "Clamp"}};
    static const char stems[][2][20] = {{"texture", "sparseTexture"},
                                        {"textureGather", "sparseTextureGather"},
                                        {"texelFetch", "sparseTexelFetch"},
                                        {"imageLoad", "sparseImageLoad"},
                                        {"imageStore", ""}};
    Op op = call->expression->op;
    uint32_t mask = op == OP_FETCH ? call->mask & ~(uint32_t)IMAGE_LOD : call->mask;
    if (mask & IMAGE_SPARSE)
        glsl_require(printer, FEATURE_SPARSE);
    if (mask & IMAGE_MIN_LOD)
        glsl_require(printer, FEATURE_LOD_CLAMP);
    Value offset = glsl_texel_operand(call, IMAGE_OFFSET);
    if (mask & IMAGE_OFFSETS || (offset && !is_constant(offset)))
        glsl_require(printer, op == OP_GATHER ? FEATURE_GPU_SHADER5 : FEATURE_VARIABLE_OFFSET);
    const char *end = mask & (IMAGE_SPARSE | IMAGE_MIN_LOD) ? "ARB(" : "(";
    if (op != OP_SAMPLE && mask & (IMAGE_LOD | IMAGE_BIAS)) {
        glsl_require(printer, op == OP_GATHER ? FEATURE_GATHER_LOD : FEATURE_IMAGE_LOD);
        end = mask & IMAGE_LOD ? "AMD(" : end;
    }
    if (mask & IMAGE_GATHERS_OTHERS) {
        glsl_require(printer, FEATURE_IMAGE_PROCESSING3);
        end = "QCOM(";
    }
    put(printer, stems[op - OP_SAMPLE][(mask & IMAGE_SPARSE) != 0]);
    for (uint32_t i = 0; i < COUNT_OF(parts); i++) {
        if (mask & parts[i].bit)
            put(printer, parts[i].text);
    }
    put(printer, end);
}

// GLSL packs a comparison's reference into the coordinate, where there is room for it.
static void put_glsl_coordinate(Printer *printer, GlslTexelCall *call) {
    Value coordinate = call->expression->operands[1];
    Value *compare = &call->named[lowest_bit(IMAGE_COMPARE)];
    uint32_t is_projected = (call->mask & IMAGE_PROJECTED) != 0;
    uint32_t count = printed_type(printer, coordinate)->rows - is_projected;
    if (!*compare || call->expression->op != OP_SAMPLE || count == 4) {
        glsl_put_as(printer, coordinate, SCALAR_I32);
        return;
    }
    put_numbered(printer, "vec", max_u32(count, 2) + 1 + is_projected, "(");
    put_slice(printer, coordinate, 0, count);
    put(printer, count == 1 ? ", 0.0, " : ", ");
    put_value(printer, *compare, PRECEDENCE_ANY);
    if (is_projected) {
        put(printer, ", ");
        put_slice(printer, coordinate, count, 1);
    }
    put(printer, ")");
    *compare = 0;
}

// The core language gives no level to a cube or an array that compares. Zero gradients give level
// 0.
static void adapt_glsl_shadow_level(Printer *printer, GlslTexelCall *call) {
    Module *module = printer->module;
    Dimension dimension = image_dimension(call->image);
    bool is_arrayed = call->image->image.shape & SHAPE_ARRAYED;
    bool is_awkward = dimension == DIMENSION_CUBE || (dimension == DIMENSION_2D && is_arrayed);
    if (call->expression->op != OP_SAMPLE || !(call->mask & IMAGE_COMPARE) || !is_awkward ||
        !(call->mask & (IMAGE_LOD | (is_arrayed ? IMAGE_BIAS : 0))))
        return;
    if (glsl_texel_operand(call, IMAGE_LOD) != constant_zero(module, F32_TYPE) ||
        (dimension == DIMENSION_CUBE && is_arrayed)) {
        glsl_require(printer, FEATURE_SHADOW_LOD);
        return;
    }
    Value zero = constant_zero(module, vector_type(SCALAR_F32, is_arrayed ? 2 : 3));
    call->named[lowest_bit(IMAGE_LOD)] = 0;
    call->named[lowest_bit(IMAGE_GRADIENT_X)] = call->named[lowest_bit(IMAGE_GRADIENT_Y)] = zero;
    call->mask ^= IMAGE_LOD | IMAGE_GRADIENT_X | IMAGE_GRADIENT_Y;
}

static void put_glsl_texel_arguments(Printer *printer, const GlslTexelCall *call) {
    // IMAGE_SPARSE stands for where the texel goes.
    static const uint32_t order[] = {IMAGE_COMPARE,    IMAGE_LOD,        IMAGE_SAMPLE,
                                     IMAGE_GRADIENT_X, IMAGE_GRADIENT_Y, IMAGE_OFFSET,
                                     IMAGE_OFFSETS,    IMAGE_MIN_LOD,    IMAGE_TEXEL,
                                     IMAGE_SPARSE,     IMAGE_COMPONENT,  IMAGE_BIAS};
    for (uint32_t i = 0; i < COUNT_OF(order); i++) {
        if (order[i] == IMAGE_SPARSE) {
            if (call->mask & IMAGE_SPARSE)
                put_pattern(printer, ", $R.second", call->expression);
            continue;
        }
        Value value = glsl_texel_operand(call, order[i]);
        if (!value || (order[i] == IMAGE_COMPONENT && !(call->mask & IMAGE_BIAS) &&
                       integer_of(printer->module, value) == 0))
            continue;
        put(printer, ", ");
        if (order[i] == IMAGE_TEXEL || order[i] == IMAGE_OFFSETS)
            put_value(printer, value, PRECEDENCE_ANY);
        else
            glsl_put_as(printer, value, SCALAR_I32);
    }
}

static void put_glsl_texel_call(Printer *printer, const Expression *expression) {
    GlslTexelCall call = {
        expression, printed_type(printer, expression->operands[0]), expression->immediate, {0}};
    for (uint32_t bit = 0, next = 2; bit < IMAGE_OPERAND_COUNT; bit++) {
        if (call.mask >> bit & 1)
            call.named[bit] = expression->operands[next++];
    }
    // These have one level, and no function that names it.
    if (image_dimension(call.image) == DIMENSION_RECT ||
        (image_dimension(call.image) == DIMENSION_EXTERNAL && expression->op == OP_SAMPLE &&
         glsl_output(printer)->is_for_opengl)) {
        call.mask &= ~(uint32_t)IMAGE_LOD;
        call.named[lowest_bit(IMAGE_LOD)] = 0;
    }
    adapt_glsl_shadow_level(printer, &call);
    if (call.mask & IMAGE_SPARSE)
        put_pattern(printer, "$R.first = ", expression);
    bool is_subpass = image_dimension(call.image) == DIMENSION_SUBPASS;
    const char *end = ")";
    if (is_subpass)
        put(printer, "subpassLoad(");
    else if (glsl_is_legacy(glsl_output(printer)) ||
             (expression->op == OP_SAMPLE && call.mask & IMAGE_COMPARE &&
              expression->type->rows == 4))
        end = glsl_put_legacy_sample_name(printer, expression, call.mask);
    else
        put_glsl_texel_name(printer, &call);
    put_glsl_image(printer, expression->operands[0], call.mask & IMAGE_COMPARE);
    if (!is_subpass) {
        put(printer, ", ");
        put_glsl_coordinate(printer, &call);
    }
    put_glsl_texel_arguments(printer, &call);
    put(printer, end);
}

// GLSL gives the footprint through a struct of its own, from which the result is filled.
static void put_glsl_footprint(Printer *printer, const Expression *expression) {
    static const char parts[][14] = {".anchor", ".offset", ".mask", ".lod", ".granularity"};
    uint32_t mask = expression->immediate;
    uint32_t has_bias = (mask & IMAGE_BIAS) != 0;
    const char **members = member_names(printer, expression->type);
    const char *footprint = claim_name(printer, "footprint");
    put_numbered(printer, "gl_TextureFootprint",
                 printed_type(printer, expression->operands[1])->rows, "DNV ");
    put(printer, footprint);
    put_pattern(printer, ";\n$R.", expression);
    put(printer, members[0]);
    put(printer, " = textureFootprint");
    put(printer, mask & IMAGE_LOD ? "Lod" : mask & IMAGE_GRADIENT_X ? "Grad" : "");
    put_pattern(printer, mask & IMAGE_MIN_LOD ? "ClampNV($0, $1, " : "NV($0, $1, ", expression);
    for (uint32_t i = 4 + has_bias; i < expression->count; i++) {
        put_value(printer, expression->operands[i], PRECEDENCE_ANY);
        put(printer, ", ");
    }
    put_pattern(printer, "$2, $3, ", expression);
    put(printer, footprint);
    put_pattern(printer, has_bias ? ", $4)" : ")", expression);
    for (uint32_t i = 0; i < COUNT_OF(parts); i++) {
        put_pattern(printer, ";\n$R.", expression);
        put(printer, members[i + 1]);
        put(printer, " = ");
        put(printer, footprint);
        put(printer, parts[i]);
    }
}

const Phrase *glsl_sample_phrase(const Expression *sample) {
    static const Phrase repeating = {OP_SAMPLE, .flags = PHRASE_REPEATS};
    uint32_t both = IMAGE_PROJECTED | IMAGE_COMPARE;
    return (sample->immediate & both) == both ? &repeating : NULL;
}

void glsl_put_image_operation(Printer *printer, const Expression *expression) {
    if (expression->op == OP_COMBINE) {
        put_glsl_image(printer, expression->value, true);
    } else if (expression->op == OP_TEXEL) { // the first arguments of an atomic function
        put_value(printer, expression->operands[0], PRECEDENCE_ANY);
        uint32_t shape = printed_type(printer, expression->operands[0])->image.shape;
        for (uint32_t i = 1; i < (shape & SHAPE_MULTISAMPLED ? 3u : 2u); i++) {
            put(printer, ", ");
            glsl_put_as(printer, expression->operands[i], SCALAR_I32);
        }
    } else if (expression->op == OP_SAMPLE_FOOTPRINT) {
        put_glsl_footprint(printer, expression);
    } else if (expression->op >= OP_IMAGE_SIZE) {
        put_glsl_image_query(printer, expression);
    } else {
        put_glsl_texel_call(printer, expression);
    }
}
