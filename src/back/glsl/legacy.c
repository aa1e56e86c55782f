// What GLSL 1.10, 1.20 and ES 1.00 spell in their own way.

#include "back/glsl/glsl.h"

// Inputs and outputs

static uint32_t count_colors(const Printer *printer) {
    const U32Vector *interface = &glsl_output(printer)->entry->interface;
    uint32_t count = 0;
    for (uint32_t i = 0; i < interface->count; i++) {
        const Global *global = global_at(printer->module, interface->items[i]);
        if (global->space == SPACE_OUTPUT && !global->attributes.built_in)
            count = max_u32(count, global->attributes.numbers[SLOT_LOCATION] +
                                       max_u32(global->type->length, 1));
    }
    return count;
}

static const char *name_color(Printer *printer, const Global *global) {
    const Type *type = global->type;
    const uint32_t *numbers = global->attributes.numbers;
    bool is_array = type->kind == TYPE_ARRAY;
    if (numbers[SLOT_INDEX] || numbers[SLOT_COMPONENT] ||
        (is_array && (numbers[SLOT_LOCATION] || type->element->rows != 4)))
        refuse_feature(printer, "output of this kind, only 'gl_FragColor' and 'gl_FragData'");
    if (global->attributes.traits & TRAIT_FETCHED || global->attributes.annotations)
        refuse_feature(printer, "outputs that are 'inout' or 'yuv'");
    bool is_alone = count_colors(printer) == 1;
    if (!is_alone && glsl_output(printer)->is_es)
        glsl_enable(printer, EXTENSION_GL_EXT_draw_buffers);
    if (is_array)
        return "gl_FragData";
    static const char components[][5] = {".x", ".xy", ".xyz", ""};
    return is_alone ? format_string(printer->arena, "gl_FragColor%s", components[type->rows - 1])
                    : format_string(printer->arena, "gl_FragData[%u]%s", numbers[SLOT_LOCATION],
                                    components[type->rows - 1]);
}

void glsl_name_for_legacy(Printer *printer, uint32_t index) {
    const GlslOutput *output = glsl_output(printer);
    const Global *global = printer->module->globals.items[index];
    const Type *held = without_arrays(global->type);
    if (!is_numeric(held) || held->scalar != SCALAR_F32)
        refuse_feature(printer, "inputs or outputs that are not made of floats");
    if (global->space == SPACE_INPUT && output->entry->stage == STAGE_VERTEX &&
        held != global->type)
        refuse_feature(printer, "arrays as the inputs of a vertex shader");
    if (glsl_is_legacy_color(output, global))
        printer->globals[index].name = name_color(printer, global);
}

// Textures

bool glsl_put_legacy_sampler(Printer *printer, const Type *type) {
    bool is_es = glsl_output(printer)->is_es;
    if (type->kind != TYPE_IMAGE || type->image.usage != IMAGE_COMBINED ||
        type->scalar != SCALAR_F32)
        return false;
    if (type->image.shape == (DIMENSION_CUBE | SHAPE_DEPTH))
        refuse_feature(printer, "type 'samplerCubeShadow'");
    bool is_3d = type->image.shape == DIMENSION_3D;
    if (!is_es || (!is_3d && type->image.shape != (DIMENSION_2D | SHAPE_DEPTH)))
        return false;
    glsl_enable(printer, is_3d ? EXTENSION_GL_OES_texture_3D : EXTENSION_GL_EXT_shadow_samplers);
    put(printer, is_3d ? "sampler3D" : "sampler2DShadow");
    return true;
}

const char *glsl_put_legacy_sample_name(Printer *printer, const Expression *sample, uint32_t mask) {
    static const char dimensions[][7] = {"1D", "2D", "3D", "Cube", "2DRect", "", "", "2D"};
    const Type *image = printed_type(printer, sample->operands[0]);
    const GlslOutput *output = glsl_output(printer);
    bool compares = mask & IMAGE_COMPARE;
    bool needs_extension =
        mask & IMAGE_GRADIENT_X ||
        (mask & IMAGE_LOD && output->entry->stage == STAGE_FRAGMENT && glsl_is_legacy(output));
    if (mask & (IMAGE_OFFSET | IMAGE_MIN_LOD | IMAGE_SPARSE))
        refuse_feature(printer, "offsets or limits for sampling");
    if (output->is_es && compares && mask & (IMAGE_BIAS | IMAGE_LOD | IMAGE_GRADIENT_X))
        refuse_feature(printer, "way to choose the level of a comparison");
    if (output->is_es && mask & (IMAGE_BIAS | IMAGE_GRADIENT_X) &&
        image_dimension(image) == DIMENSION_EXTERNAL)
        refuse_feature(printer, "way to choose the level of a frame of video");
    if (output->is_es && needs_extension &&
        (image_dimension(image) == DIMENSION_3D ||
         (output->entry->stage != STAGE_FRAGMENT &&
          !output->is_given[EXTENSION_GL_EXT_shader_texture_lod])))
        refuse_feature(printer, "way to choose the level here");
    // GL_EXT_texture_array has these in every stage.
    needs_extension &= !(image->image.shape & SHAPE_ARRAYED) || mask & IMAGE_GRADIENT_X;
    if (needs_extension)
        glsl_enable(printer, output->is_es ? EXTENSION_GL_EXT_shader_texture_lod
                                           : EXTENSION_GL_ARB_shader_texture_lod);
    put(printer, compares ? "shadow" : "texture");
    put(printer, dimensions[image_dimension(image)]);
    put(printer, image->image.shape & SHAPE_ARRAYED ? "Array" : "");
    put(printer, mask & IMAGE_PROJECTED ? "Proj" : "");
    put(printer, mask & IMAGE_LOD ? "Lod" : mask & IMAGE_GRADIENT_X ? "Grad" : "");
    if (output->is_es)
        put(printer, needs_extension || compares ? "EXT(" : "(");
    else
        put(printer, mask & IMAGE_GRADIENT_X ? "ARB(" : "(");
    return compares && !output->is_es && sample->type->rows == 1 ? ").x" : ")";
}

// Operations

// An 'int' stands for an unsigned integer too. In GLSL ES it has no more bits than a float, and
// WebGL lets an index hold built-in functions but no others.
const Phrase *glsl_legacy_phrase(Printer *printer, const Expression *expression) {
    static const Phrase rows[] = {
        {OP_TRANSPOSE, .pattern = "transpose($0)"},
        {OP_OUTER_PRODUCT, .pattern = "outerProduct($*)"},
        {OP_ABS, .first = SCALARS_INTEGER, .pattern = "$T(abs($F($0)))"},
        // What was negative before it became unsigned must not get past a bound.
        {OP_MIN, .first = SCALARS_UNSIGNED, .pattern = "$T(clamp($F($0), $F(0), $F($1)))"},
        {OP_MIN, .first = SCALARS_INTEGER, .pattern = "$T(min($F($0), $F($1)))"},
        {OP_MAX, .first = SCALARS_INTEGER, .pattern = "$T(max($F($0), $F($1)))"},
        {OP_CONVERT, .first = SCALARS_INTEGER, .result = SCALARS_INTEGER},
    };
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].op == expression->op && is_in_type_set(expression->type, rows[i].result) &&
            is_in_type_set(printed_type(printer, expression->operands[0]), rows[i].first))
            return &rows[i];
    }
    return NULL;
}
