// The methods of textures. lower_images.c has put their operands in order.

#include "back/msl/msl.h"

// The texture of an image operand, with a method's name and its opening parenthesis.
static void msl_put_method(Printer *printer, Value image, const char *method) {
    bool has_sampler = !is_place(printer->function, image);
    const Value *pair = msl_instruction(printer, image)->operands;
    put_value(printer, has_sampler ? pair[0] : image, PRECEDENCE_POSTFIX);
    put(printer, ".");
    put(printer, method);
    put(printer, "(");
    if (has_sampler) {
        put_value(printer, pair[1], PRECEDENCE_ARGUMENT);
        put(printer, ", ");
    }
}

static void msl_put_argument(Printer *printer, const char *before, Value value, const char *after) {
    if (!value)
        return;
    put(printer, before);
    put_value(printer, value, PRECEDENCE_ARGUMENT);
    put(printer, after);
}

// The operands of an operation on texels.
typedef struct MslTexelCall {
    const Type *texture;
    const Value *places;
    uint32_t place_count;
    Value named[IMAGE_OPERAND_COUNT];
} MslTexelCall;

static Value msl_given(const MslTexelCall *call, uint32_t bit) {
    return call->named[lowest_bit(bit)];
}

static void msl_put_level_options(Printer *printer, const MslTexelCall *call) {
    Dimension dimension = image_dimension(call->texture);
    Value level = msl_given(call, IMAGE_LOD);
    bool is_chosen = msl_given(call, IMAGE_BIAS) || msl_given(call, IMAGE_GRADIENT_X) ||
                     (level && level != constant_zero(printer->module, F32_TYPE));
    if (is_chosen && msl_given(call, IMAGE_COMPARE))
        msl_require(printer, MSL_COMPARISON_LEVELS);
    if (msl_given(call, IMAGE_MIN_LOD))
        msl_require(printer, MSL_LEVEL_QUERIES);
    // These two are qualified, as they are common names of variables.
    msl_put_argument(printer, ", metal::bias(", msl_given(call, IMAGE_BIAS), ")");
    msl_put_argument(printer, ", metal::level(", level, ")");
    msl_put_argument(printer,
                     dimension == DIMENSION_CUBE ? ", gradientcube("
                     : dimension == DIMENSION_3D ? ", gradient3d("
                                                 : ", gradient2d(",
                     msl_given(call, IMAGE_GRADIENT_X), "");
    msl_put_argument(printer, ", ", msl_given(call, IMAGE_GRADIENT_Y), ")");
    msl_put_argument(printer, ", min_lod_clamp(", msl_given(call, IMAGE_MIN_LOD), ")");
}

static void msl_put_gather_options(Printer *printer, const MslTexelCall *call) {
    static const char components[][16] = {"", ", component::y", ", component::z", ", component::w"};
    Value chosen = msl_given(call, IMAGE_COMPONENT);
    if (msl_given(call, IMAGE_BIAS) || msl_given(call, IMAGE_LOD))
        refuse_feature(printer, "gathers at a chosen level of detail");
    if (chosen && !is_known(printer->module, chosen))
        refuse_feature(printer, "gathers of a specialized component");
    int64_t component = chosen ? integer_of(printer->module, chosen) : 0;
    if (component && call->texture->image.shape & SHAPE_DEPTH)
        refuse_feature(printer, "gathers of other components than the depth from a depth texture");
    msl_put_argument(printer, ", ", msl_given(call, IMAGE_OFFSET), "");
    if (component && !msl_given(call, IMAGE_OFFSET) &&
        image_dimension(call->texture) != DIMENSION_CUBE)
        put(printer, ", int2(0)");
    put(printer, components[component]);
}

static void msl_put_texel_call(Printer *printer, const Expression *expression,
                               const MslTexelCall *call) {
    Op op = expression->op;
    bool compares = msl_given(call, IMAGE_COMPARE);
    msl_put_method(printer, expression->operands[0],
                   op == OP_SAMPLE        ? (compares ? "sample_compare" : "sample")
                   : op == OP_GATHER      ? (compares ? "gather_compare" : "gather")
                   : op == OP_IMAGE_STORE ? "write"
                                          : "read");
    msl_put_argument(printer, "", msl_given(call, IMAGE_TEXEL), ", ");
    put_arguments(printer, call->places, call->place_count);
    msl_put_argument(printer, ", ", msl_given(call, IMAGE_COMPARE), "");
    if (op == OP_SAMPLE) {
        msl_put_level_options(printer, call);
        msl_put_argument(printer, ", ", msl_given(call, IMAGE_OFFSET), "");
    } else if (op == OP_GATHER) {
        msl_put_gather_options(printer, call);
    } else {
        msl_put_argument(printer, ", ", msl_given(call, IMAGE_LOD), "");
        msl_put_argument(printer, ", ", msl_given(call, IMAGE_SAMPLE), "");
    }
    put(printer, ")");
    // Without this, the thread that wrote might read what was there before.
    if (op == OP_IMAGE_STORE && call->texture->image.access == ACCESS_READ_WRITE)
        put_pattern(printer, ";\n#0.fence()", expression);
}

static void msl_put_size(Printer *printer, const Expression *expression, const Type *texture) {
    static const char methods[][12] = {"get_width", "get_height", "get_depth"};
    const Type *type = expression->type;
    Value level = expression->count > 1 ? expression->operands[1] : 0;
    if (image_dimension(texture) == DIMENSION_1D ||
        (level && level == constant_zero(printer->module, printed_type(printer, level))))
        level = 0;
    if (type != U32_TYPE)
        put_pattern(printer, "$T(", expression);
    for (uint32_t i = 0; i < type->rows; i++) {
        bool is_layers = texture->image.shape & SHAPE_ARRAYED && i + 1 == type->rows;
        put(printer, i ? ", " : "");
        msl_put_method(printer, expression->operands[0], is_layers ? "get_array_size" : methods[i]);
        msl_put_argument(printer, "", is_layers ? 0 : level, "");
        put(printer, ")");
    }
    put(printer, type != U32_TYPE ? ")" : "");
}

static void msl_put_level_query(Printer *printer, const Expression *expression,
                                const Type *texture) {
    if (image_dimension(texture) == DIMENSION_1D)
        refuse_feature(printer, "queries of the level of detail in 1D textures");
    put(printer, "float2(");
    msl_put_method(printer, expression->operands[0], "calculate_clamped_lod");
    put_pattern(printer, "$1), ", expression);
    msl_put_method(printer, expression->operands[0], "calculate_unclamped_lod");
    put_pattern(printer, "$1))", expression);
}

void msl_put_image_operation(Printer *printer, const Expression *expression) {
    const Type *texture =
        msl_texture_type(printer->module, printer->function, expression->operands[0]);
    if (expression->op == OP_IMAGE_SIZE) {
        msl_put_size(printer, expression, texture);
    } else if (expression->op == OP_QUERY_LOD) {
        msl_put_level_query(printer, expression, texture);
    } else {
        MslTexelCall call = {texture, expression->operands + 1,
                             .place_count = expression->count - 1};
        for (uint32_t i = IMAGE_OPERAND_COUNT; i-- > 0;) {
            if (expression->immediate >> i & 1)
                call.named[i] = call.places[--call.place_count];
        }
        msl_put_texel_call(printer, expression, &call);
    }
}
