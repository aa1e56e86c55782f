// The engine's 'image...' functions. An image is a region of a texture, which its uniforms give in
// pixels.

#include "front/kage/check/checker.h"

// `destination` and `sources` are the uniforms that hold one measure of the images.
static Value kage_load_measure(const KageChecker *checker, Builder *builder, uint32_t image,
                               KageEngineUniform destination, KageEngineUniform sources) {
    if (image == KAGE_DESTINATION)
        return build_load(builder, kage_uniform_place(checker, builder, destination));
    Value array = kage_uniform_place(checker, builder, sources);
    Value index = constant_i32(checker->module, (int32_t)image);
    return build_load(builder,
                      build_binary(builder, OP_ELEMENT, vector_type(SCALAR_F32, 2), array, index));
}

static Value kage_texture_size(const KageChecker *checker, Builder *builder, uint32_t image) {
    return kage_load_measure(checker, builder, image, KAGE_DESTINATION_TEXTURE_SIZE,
                             KAGE_SOURCE_TEXTURE_SIZES);
}

static Value kage_image_origin(const KageChecker *checker, Builder *builder, uint32_t image) {
    return kage_load_measure(checker, builder, image, KAGE_DESTINATION_ORIGIN, KAGE_SOURCE_ORIGINS);
}

static Value kage_image_size(const KageChecker *checker, Builder *builder, uint32_t image) {
    return kage_load_measure(checker, builder, image, KAGE_DESTINATION_SIZE, KAGE_SOURCE_SIZES);
}

Value kage_to_unit(const KageChecker *checker, Builder *builder, Value pixels, uint32_t image) {
    if (checker->unit->counts_pixels)
        return pixels;
    const Type *type = type_of(builder, pixels);
    Value size = kage_texture_size(checker, builder, image);
    if (image != KAGE_DESTINATION) { // a missing one has the size 0
        Value one = build_splat(builder, constant_number(checker->module, SCALAR_F32, 1), type);
        size = build_binary(builder, OP_MAX, type, size, one);
    }
    return build_binary(builder, OP_DIVIDE, type, pixels, size);
}

// A position is always one in image 0, which starts at `origin`.
static Value kage_build_is_inside(const KageChecker *checker, Builder *builder, Value position,
                                  Value origin, uint32_t image) {
    const Type *truths = vector_type(SCALAR_BOOL, 2);
    Value end = build_binary(builder, OP_ADD, type_of(builder, origin), origin,
                             kage_image_size(checker, builder, image));
    Value is_past_start = build_binary(builder, OP_LESS_EQUAL, truths, origin, position);
    Value is_before_end = build_binary(builder, OP_LESS, truths, position, end);
    return build_unary(builder, OP_ALL_TRUE, BOOL_TYPE,
                       build_binary(builder, OP_AND, truths, is_past_start, is_before_end));
}

static void kage_build_reader(KageChecker *checker, Builder *builder, uint32_t image,
                              bool is_safe) {
    const Type *type = vector_type(SCALAR_F32, 2);
    const Type *color = builder->function->result;
    Name name = intern_string(checker->names, "position");
    Value position = build_nullary(builder, OP_PARAMETER, type, name <= MAX_IMMEDIATE ? name : 0);
    if (!checker->unit->counts_pixels)
        position = build_binary(builder, OP_MULTIPLY, type, position,
                                kage_texture_size(checker, builder, 0));
    Value origin = is_safe || image > 0 ? kage_image_origin(checker, builder, 0) : 0;
    if (is_safe)
        build_control(builder, OP_IF, FORM_STATEMENT,
                      kage_build_is_inside(checker, builder, position, origin, image));
    if (image > 0) {
        position = build_binary(builder, OP_SUBTRACT, type, position, origin);
        position = build_binary(builder, OP_ADD, type, position,
                                kage_image_origin(checker, builder, image));
    }
    Value texel =
        build_convert(builder, build_unary(builder, OP_FLOOR, type, position), SCALAR_I32);
    Value operands[] = {checker->engine.textures[image], texel, constant_i32(checker->module, 0)};
    build_control(builder, OP_RETURN, 0,
                  build(builder, OP_FETCH, color, IMAGE_LOD, operands, COUNT_OF(operands)));
    if (is_safe) {
        build_control(builder, OP_END, 0, 0);
        build_control(builder, OP_RETURN, 0, constant_zero(checker->module, color));
    }
}

// Shaders read an image many times over, so each way of reading one is a function.
static Value kage_build_read(KageChecker *checker, const KageBuiltIn *function, Name name,
                             Value position) {
    const Type *color = vector_type(SCALAR_F32, 4);
    bool is_safe = function->lowering == KAGE_LOWER_AT;
    Value *reader = &checker->engine.readers[function->detail][is_safe];
    if (!*reader) {
        Builder builder = checker->builder;
        *reader = add_function(checker->module, name, color, builder.position);
        builder_begin(&builder, function_at(checker->module, *reader), 32);
        builder.function->parameter_count = 1;
        kage_build_reader(checker, &builder, function->detail, is_safe);
    }
    return build_binary(&checker->builder, OP_CALL, color, *reader, position);
}

Value kage_build_image_call(KageChecker *checker, const KageBuiltIn *function, Name name,
                            Value position) {
    Builder *builder = &checker->builder;
    uint32_t image = function->detail;
    if (function->lowering >= KAGE_LOWER_AT)
        return kage_build_read(checker, function, name, position);
    if (function->lowering == KAGE_LOWER_TEXTURE_SIZE)
        return kage_texture_size(checker, builder, image);
    Value results[2];
    uint32_t count = 0;
    if (function->lowering != KAGE_LOWER_SIZE)
        results[count++] =
            kage_to_unit(checker, builder, kage_image_origin(checker, builder, image), image);
    if (function->lowering != KAGE_LOWER_ORIGIN)
        results[count++] =
            kage_to_unit(checker, builder, kage_image_size(checker, builder, image), image);
    if (count == 1)
        return results[0];
    const Type *type = vector_type(SCALAR_F32, 2);
    return build(builder, OP_CONSTRUCT, pair_type(checker->module, type, type), 0, results, count);
}
