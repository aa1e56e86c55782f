// What Ebitengine puts around a shader: its uniforms and textures, and the two stages.

#include "front/kage/check/checker.h"
#include "ir/layout.h"

static const struct {
    char name[24];
    uint8_t columns;
    uint8_t rows;
    bool is_per_source;
} KAGE_ENGINE_UNIFORMS[KAGE_ENGINE_UNIFORM_COUNT] = {
    [KAGE_DESTINATION_TEXTURE_SIZE] = {"__imageDstTextureSize", 1, 2, false},
    [KAGE_SOURCE_TEXTURE_SIZES] = {"__imageSrcTextureSizes", 1, 2, true},
    [KAGE_DESTINATION_ORIGIN] = {"__imageDstRegionOrigin", 1, 2, false},
    [KAGE_DESTINATION_SIZE] = {"__imageDstRegionSize", 1, 2, false},
    [KAGE_SOURCE_ORIGINS] = {"__imageSrcRegionOrigins", 1, 2, true},
    [KAGE_SOURCE_SIZES] = {"__imageSrcRegionSizes", 1, 2, true},
    [KAGE_PROJECTION] = {"__projectionMatrix", 4, 4, false},
};

// A vertex's attributes, which are also the parameters of 'Fragment'. All but the first are passed
// from one stage to the other as they are.
static const struct {
    char attribute[16];
    char varying[10];
    uint8_t attribute_rows;
    uint8_t parameter_rows;
} KAGE_ATTRIBUTES[] = {
    {"vertexDstPos", "dstPos", 2, 4},
    {"vertexSrcPos", "srcPos", 2, 2},
    {"vertexColor", "color", 4, 4},
    {"vertexCustom", "custom", 4, 4},
};

static const Type *kage_parameter_type(uint32_t index) {
    return vector_type(SCALAR_F32, KAGE_ATTRIBUTES[index].parameter_rows);
}

// Uniforms and textures

static Value kage_add_resource(KageChecker *checker, const Type *type, Name name, Space space,
                               uint32_t binding) {
    Global global = {.type = type, .name = name, .space = space};
    set_slot(&global.attributes, SLOT_SET, 0);
    set_slot(&global.attributes, SLOT_BINDING, binding);
    return add_global(checker->module, &global);
}

void kage_begin_engine(KageChecker *checker) {
    static const char texture_names[KAGE_SOURCE_COUNT][10] = {"imageSrc0", "imageSrc1", "imageSrc2",
                                                              "imageSrc3"};
    KageEngine *engine = &checker->engine;
    Module *module = checker->module;
    VECTOR_RESERVE(checker->arena, &engine->uniforms, 2 * KAGE_ENGINE_UNIFORM_COUNT);
    for (uint32_t i = 0; i < KAGE_ENGINE_UNIFORM_COUNT; i++) {
        const Type *type =
            numeric_type(SCALAR_F32, KAGE_ENGINE_UNIFORMS[i].columns, KAGE_ENGINE_UNIFORMS[i].rows);
        if (KAGE_ENGINE_UNIFORMS[i].is_per_source)
            type = array_type(module, type, KAGE_SOURCE_COUNT, 0);
        Name name = intern_string(checker->names, KAGE_ENGINE_UNIFORMS[i].name);
        VECTOR_PUSH(checker->arena, &engine->uniforms, (Member){.type = type, .name = name});
    }
    engine->block_type = struct_type_create(module, intern_string(checker->names, "Uniforms"));
    engine->block_type->structure->is_block = true;
    engine->block_type->structure->packing = PACKING_STD140;
    engine->block = kage_add_resource(checker, engine->block_type, 0, SPACE_UNIFORM, 0);

    Image image = {.shape = DIMENSION_2D, .usage = IMAGE_TEXTURE};
    const Type *texture = image_type(module, TYPE_IMAGE, SCALAR_F32, image);
    for (uint32_t i = 0; i < KAGE_SOURCE_COUNT; i++)
        engine->textures[i] =
            kage_add_resource(checker, texture, intern_string(checker->names, texture_names[i]),
                              SPACE_RESOURCE, i + 1);
}

uint32_t kage_add_uniform(KageChecker *checker, uint32_t token, const Type *type) {
    KageEngine *engine = &checker->engine;
    const Token *name = &checker->tokens[token];
    if (engine->uniforms.count == MAX_STRUCT_MEMBERS) {
        kage_error_at(checker, token, CODE_LIMIT, "a shader has at most %d uniforms",
                      MAX_STRUCT_MEMBERS - KAGE_ENGINE_UNIFORM_COUNT);
        abandon(checker->diagnostics);
    }
    VECTOR_PUSH(checker->arena, &engine->uniforms,
                (Member){.type = type, .name = name->name, .position = name->position});
    return engine->uniforms.count - 1;
}

Value kage_uniform_place(const KageChecker *checker, Builder *builder, uint32_t index) {
    const KageEngine *engine = &checker->engine;
    return append_instruction(builder, OP_MEMBER, engine->uniforms.items[index].type, index, 1,
                              engine->block, 0, 0);
}

// The stages

static Value kage_add_built_in(KageChecker *checker, const Type *type, const char *name,
                               Space space, BuiltIn built_in) {
    Global global = {.type = type, .name = intern_string(checker->names, name), .space = space};
    global.attributes.built_in = (uint8_t)built_in;
    return add_global(checker->module, &global);
}

static Value kage_add_located(KageChecker *checker, const Type *type, const char *name, Space space,
                              uint32_t location) {
    Value variable = kage_add_built_in(checker, type, name, space, BUILT_IN_NONE);
    set_slot(&global_at(checker->module, variable)->attributes, SLOT_LOCATION, location);
    return variable;
}

Value kage_front_facing(KageChecker *checker) {
    KageEngine *engine = &checker->engine;
    if (!engine->front_facing)
        engine->front_facing = kage_add_built_in(checker, BOOL_TYPE, "frontFacing", SPACE_INPUT,
                                                 BUILT_IN_FRONT_FACING);
    return engine->front_facing;
}

static void kage_help_with_fragment(KageChecker *checker) {
    KAGE_HELP(checker, "write 'func Fragment(dstPos vec4, srcPos vec2, color vec4, custom vec4) "
                       "vec4'; the last parameters may be left out");
}

void kage_check_fragment_signature(KageChecker *checker, const KageFunction *fragment) {
    for (uint32_t i = 0; i < fragment->parameters.count; i++) {
        const KageField *parameter = &fragment->parameters.items[i];
        if (i == COUNT_OF(KAGE_ATTRIBUTES)) {
            kage_error_at(checker, parameter->token, CODE_ENTRY_POINT,
                          "'Fragment' has at most four parameters");
            KAGE_HELP(checker, "pass other values as uniforms");
            break;
        }
        if (parameter->type != kage_parameter_type(i) && parameter->type != ERROR_TYPE) {
            kage_error_at(checker, parameter->token, CODE_ENTRY_POINT,
                          "parameter %u of 'Fragment' must be 'vec%u', not '%s'", i + 1,
                          kage_parameter_type(i)->rows,
                          kage_type_name(checker->arena, parameter->type));
            kage_help_with_fragment(checker);
        }
    }
    const Type *result = fragment->symbol.operand.type;
    bool is_named = fragment->results.count && fragment->results.items[0].has_name;
    if (is_named || (result != vector_type(SCALAR_F32, 4) && result != ERROR_TYPE)) {
        kage_error_at(checker, fragment->symbol.token, CODE_ENTRY_POINT,
                      "'Fragment' must have one result, a 'vec4' without a name");
        kage_help_with_fragment(checker);
    }
}

static void kage_build_fragment_stage(KageChecker *checker, Builder *builder) {
    const KageFunction *fragment = checker->fragment;
    Value operands[1 + COUNT_OF(KAGE_ATTRIBUTES)] = {fragment->symbol.operand.value};
    for (uint32_t i = 0; i < COUNT_OF(KAGE_ATTRIBUTES); i++) {
        const Type *type = kage_parameter_type(i);
        const char *name = KAGE_ATTRIBUTES[i].varying;
        Value input = i == 0
                          ? kage_add_built_in(checker, type, name, SPACE_INPUT, BUILT_IN_FRAG_COORD)
                          : kage_add_located(checker, type, name, SPACE_INPUT, i - 1);
        if (i < fragment->parameters.count)
            operands[i + 1] = build_load(builder, input);
        if (i < fragment->parameters.count && type->rows == 2)
            operands[i + 1] = kage_to_unit(checker, builder, operands[i + 1], 0);
    }
    const Type *type = fragment->symbol.operand.type;
    Value color = build(builder, OP_CALL, type, 0, operands, fragment->parameters.count + 1);
    build_store(builder, kage_add_located(checker, type, "fragColor", SPACE_OUTPUT, 0), color);
}

static void kage_build_vertex_stage(KageChecker *checker, Builder *builder) {
    Module *module = checker->module;
    for (uint32_t i = 0; i < COUNT_OF(KAGE_ATTRIBUTES); i++) {
        const Type *given = vector_type(SCALAR_F32, KAGE_ATTRIBUTES[i].attribute_rows);
        const Type *type = kage_parameter_type(i);
        const char *name = KAGE_ATTRIBUTES[i].varying;
        Value value =
            build_load(builder, kage_add_located(checker, given, KAGE_ATTRIBUTES[i].attribute,
                                                 SPACE_INPUT, i));
        if (i > 0) {
            build_store(builder, kage_add_located(checker, type, name, SPACE_OUTPUT, i - 1), value);
            continue;
        }
        Value parts[] = {value, constant_number(module, SCALAR_F32, 0),
                         constant_number(module, SCALAR_F32, 1)};
        Value position = build(builder, OP_CONSTRUCT, type, 0, parts, COUNT_OF(parts));
        Value projection =
            build_load(builder, kage_uniform_place(checker, builder, KAGE_PROJECTION));
        build_store(builder,
                    kage_add_built_in(checker, type, name, SPACE_OUTPUT, BUILT_IN_POSITION),
                    build_binary(builder, OP_MATRIX_MULTIPLY, type, projection, position));
    }
}

// All that is left in the module is the stage's interface, used or not, so that one pipeline layout
// serves every shader.
static void kage_add_entry_point(KageChecker *checker) {
    Module *module = checker->module;
    Position position = checker->tokens[checker->fragment->symbol.token].position;
    EntryPoint entry = {.name = intern_string(checker->names, "main"),
                        .stage = checker->unit->stage};
    if (entry.stage == STAGE_VERTEX) { // which has nothing of the shader's but its uniforms
        module->functions.count = 0;
        module->globals.count = value_index(checker->engine.block) + 1;
    }
    entry.function = add_function(module, entry.name, VOID_TYPE, position);
    Builder builder = {.module = module, .position = position};
    builder_begin(&builder, function_at(module, entry.function), 16);
    if (entry.stage == STAGE_VERTEX) {
        kage_build_vertex_stage(checker, &builder);
    } else {
        kage_build_fragment_stage(checker, &builder);
        entry.modes = BIT64(MODE_ORIGIN_UPPER_LEFT);
    }
    for (uint32_t i = 0; i < module->globals.count; i++)
        VECTOR_PUSH(checker->arena, &entry.interface, make_value(VALUE_GLOBAL, i));
    VECTOR_PUSH(checker->arena, &module->entry_points, entry);
}

static void kage_report_no_fragment(KageChecker *checker) {
    if (name_entry(checker->names, intern_string(checker->names, "Fragment"))->is_excused)
        return;
    // It sorts last, as any other error may be the reason.
    Span span = span_of_token(&checker->unit->tokens, 0);
    span.order = checker->unit->tokens.count;
    report_error(checker->diagnostics, span, CODE_ENTRY_POINT,
                 "the shader has no function 'Fragment', which is its entry point");
    kage_help_with_fragment(checker);
}

void kage_finish_engine(KageChecker *checker) {
    KageEngine *engine = &checker->engine;
    struct_type_define(engine->block_type, engine->uniforms.items, engine->uniforms.count);
    if (layout_of(engine->block_type, (LayoutRules){PACKING_STD140, false}).size > INT32_MAX)
        kage_error_at(checker, 0, CODE_LIMIT, "the uniforms take more than the limit of 2 GiB");
    if (!checker->fragment)
        kage_report_no_fragment(checker);
    else if (!checker->diagnostics->error_count)
        kage_add_entry_point(checker);
}
