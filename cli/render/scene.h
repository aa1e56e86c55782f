// All that goes into one picture. It is put together, and the command line is checked against it,
// before Vulkan is loaded. Whatever fails says so and exits.
#ifndef SWZ_CLI_RENDER_SCENE_H
#define SWZ_CLI_RENDER_SCENE_H

#include "picture.h"
#include "render.h"

enum {
    CORNER_COUNT = 4,    // top left, top right, bottom left, bottom right
    MOST_LOCATIONS = 16, // that every device has for vertices
    MOST_IMAGES = 64,
};

typedef struct Program {
    const swz_result *result;
    const swz_entry_point *entry;
} Program;

// What one resource is given.
typedef struct Supply {
    const swz_resource *resource;
    bool is_used;
    uint8_t *bytes;       // of uniforms, or NULL
    uint32_t first_image; // of a texture: the number that --image knows it by
} Supply;

// What the corners of the rectangle have at one location.
typedef struct Attribute {
    uint32_t width; // how many components count, or 0 if the location is free
    float corners[CORNER_COUNT][4];
} Attribute;

typedef struct Scene {
    uint32_t width;
    uint32_t height;
    Program vertex;
    Program fragment;
    uint32_t channel_count; // that the fragment shader writes
    Supply *supplies;
    size_t supply_count;
    Picture images[MOST_IMAGES]; // all zeros where there is none
    uint32_t image_count;        // that the shader can be given
    Attribute attributes[MOST_LOCATIONS];
} Scene;

static inline bool holds_uniforms(const swz_resource *resource) {
    return resource->kind == SWZ_RESOURCE_UNIFORM_BUFFER ||
           resource->kind == SWZ_RESOURCE_PUSH_CONSTANTS;
}

static inline bool holds_images(const swz_resource *resource) {
    return resource->kind == SWZ_RESOURCE_TEXTURE ||
           resource->kind == SWZ_RESOURCE_COMBINED_SAMPLER;
}

// A block without a name goes by its type's.
static inline const char *resource_name(const swz_resource *resource) {
    return resource->name[0] || !resource->type->name ? resource->name : resource->type->name;
}

// supplies.c

// Gives each resource of the two stages zeros, and each texture its number.
void gather_supplies(Scene *scene);
void free_supplies(const Scene *scene);

// uniforms.c

// `values` are parted by commas.
void set_uniform(const Scene *scene, const char *name, const char *values);
// Gives each uniform the initializer that it has in the source.
void initialize_uniforms(const Scene *scene);

// values.c

size_t count_values(const char *values);
// Stores the next of some values that are parted by commas, and moves past it. `owner` is what
// they are for, in messages.
void store_value(void *memory, swz_scalar scalar, const char **values, const char *owner);
uint32_t scalar_size(swz_scalar scalar);

// vertex_shader.c

// The source of a vertex shader that covers the picture and feeds the fragment shader's inputs.
// Gives the scene's attributes their defaults.
void write_vertex_shader(Buffer *source, Scene *scene);

// corners.c

// Spans the corners from zero to a size, in two components.
void span_corners(Attribute *attribute, uint32_t first_component, float width, float height);
void fill_corners(Attribute *attribute, uint32_t first_component, uint32_t count, float value);
// `values` are one for all the corners, or one for each.
void set_corners(Scene *scene, uint32_t location, const char *values);

// kage.c

enum {
    KAGE_IMAGE_COUNT = 4,
    KAGE_FIRST_IMAGE_BINDING = 1
};

// Sets the vertices and the engine's uniforms as Ebitengine's DrawRectShader does.
void set_up_kage(Scene *scene);

// shadertoy.c

void set_up_shadertoy(const Scene *scene);

// draw.c

Picture draw_scene(const Scene *scene);

#endif
