// Puts a scene together from a shader and the command line, and has it drawn.

#include "scene.h"

#include <stdlib.h>

static const swz_entry_point *find_fragment_entry(const swz_reflection *reflection) {
    const swz_entry_point *found = NULL;
    size_t count = 0;
    Buffer names = {0};
    for (size_t i = 0; i < reflection->entry_point_count; i++) {
        if (reflection->entry_points[i]->stage != SWZ_STAGE_FRAGMENT)
            continue;
        found = reflection->entry_points[i];
        buffer_print(&names, "%s%s", count++ ? ", " : "", found->name);
    }
    if (!found)
        fail("render draws a fragment shader, and this is none");
    if (count > 1)
        fail("there are several fragment shaders; choose one with --entry: %s", names.bytes);
    buffer_free(&names);
    return found;
}

static uint32_t count_channels(const swz_entry_point *entry) {
    uint32_t count = 0;
    for (size_t i = 0; i < entry->output_count; i++) {
        const swz_variable *output = entry->outputs[i];
        if (output->location != 0 || output->blend_source == 1)
            continue;
        const swz_type *type = output->type->element ? output->type->element : output->type;
        if (type->scalar != SWZ_SCALAR_F32 && type->scalar != SWZ_SCALAR_F16)
            fail("render needs floats at location 0, and the output '%s' is of another type",
                 output->name);
        uint32_t end = (output->component == SWZ_NONE ? 0 : output->component) + type->rows;
        count = end > count ? end : count;
    }
    if (count == 0)
        fail("render needs an output at location 0, and the shader has none");
    return count;
}

// Kage has a vertex stage of its own.
static swz_result *compile_vertex_stage(Scene *scene, const Shader *shader, bool is_kage) {
    Buffer written = {0};
    swz_options options = {.flags = SWZ_REFLECT};
    if (is_kage)
        options = *shader->options;
    else
        write_vertex_shader(&written, scene);
    options.stage = SWZ_STAGE_VERTEX;
    const Buffer *source = is_kage ? shader->source : &written;
    swz_result *result = swz_compile(NULL, source->bytes, source->size, &options);
    if (result->status != SWZ_OK)
        fail("cannot make a vertex stage for the shader:\n%s", result->log);
    buffer_free(&written);
    return result;
}

static void read_images(Scene *scene, const Settings *images) {
    for (size_t i = 0; i < images->count; i++) {
        uint32_t number = images->items[i].number;
        if (scene->image_count == 0)
            fail("there is no image %u; the shader has no textures", number);
        if (number >= scene->image_count)
            fail("there is no image %u; the shader's last is %u", number, scene->image_count - 1);
        free(scene->images[number].pixels);
        scene->images[number] = read_png(images->items[i].value);
    }
}

void render_shader(Buffer *png, const Drawing *drawing, const Shader *shader) {
    const swz_reflection *reflection = shader->result->reflection;
    bool is_kage = reflection->language == SWZ_LANGUAGE_KAGE;
    Scene scene = {.width = drawing->width,
                   .height = drawing->height,
                   .fragment = {shader->result, find_fragment_entry(reflection)}};
    scene.channel_count = count_channels(scene.fragment.entry);
    if (reflection->is_shadertoy) // the site ignores alpha
        scene.channel_count = 3;
    // Kage's own vertex stage does the flipping.
    bool is_bottom_up = shader->options->flags & SWZ_FLIP_Y && !is_kage;
    swz_result *vertex = compile_vertex_stage(&scene, shader, is_kage);
    scene.vertex = (Program){vertex, vertex->reflection->entry_points[0]};
    gather_supplies(&scene);

    load_png();
    read_images(&scene, &drawing->images);
    for (uint32_t i = 0; (is_bottom_up || reflection->is_shadertoy) && i < scene.image_count; i++)
        turn_over(&scene.images[i]);
    if (is_kage)
        set_up_kage(&scene);
    if (reflection->is_shadertoy)
        set_up_shadertoy(&scene);
    initialize_uniforms(&scene);
    for (size_t i = 0; i < drawing->uniforms.count; i++)
        set_uniform(&scene, drawing->uniforms.items[i].name, drawing->uniforms.items[i].value);
    for (size_t i = 0; i < drawing->vertices.count; i++)
        set_corners(&scene, drawing->vertices.items[i].number, drawing->vertices.items[i].value);

    Picture picture = draw_scene(&scene);
    if (is_bottom_up)
        turn_over(&picture);
    encode_png(png, &picture);
    free(picture.pixels);
    for (uint32_t i = 0; i < scene.image_count; i++)
        free(scene.images[i].pixels);
    free_supplies(&scene);
    swz_result_free(vertex);
}
