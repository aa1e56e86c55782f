// Decides what each of a shader's resources is given.

#include "scene.h"

#include <stdlib.h>

enum {
    LARGEST_UNIFORMS = 16 << 20 // in one block: more than devices take
};

static bool has_pointer(const swz_type *type) {
    if (type->kind == SWZ_TYPE_ARRAY)
        return has_pointer(type->element);
    for (size_t i = 0; i < type->member_count; i++) {
        if (has_pointer(type->members[i]->type))
            return true;
    }
    return type->kind == SWZ_TYPE_POINTER;
}

static bool is_plain_texture(const swz_type *type) {
    return type->dimension == SWZ_DIMENSION_2D && type->scalar == SWZ_SCALAR_F32 &&
           !type->is_arrayed && !type->is_multisampled && !type->is_depth;
}

// Why a resource can be given nothing, or NULL if it can.
static const char *find_obstacle(const swz_resource *resource) {
    const swz_type *type = resource->type;
    if (holds_uniforms(resource)) {
        if (resource->count != 1)
            return "it is an array of blocks";
        if (type->size > LARGEST_UNIFORMS)
            return "it is too large";
        return has_pointer(type) ? "it holds a buffer's address" : NULL;
    }
    if (!holds_images(resource) && resource->kind != SWZ_RESOURCE_SAMPLER)
        return "only uniforms, textures and samplers can be set";
    if (resource->count == 0 || resource->count > MOST_IMAGES)
        return "the array is unsized or too long";
    if (holds_images(resource))
        return is_plain_texture(type) ? NULL : "it is not a plain 2D texture of floats";
    return type->is_depth ? "it is a sampler that compares" : NULL;
}

static bool is_used_by(const swz_entry_point *entry, const swz_resource *resource) {
    for (size_t i = 0; i < entry->resource_count; i++) {
        if (entry->resources[i] == resource)
            return true;
    }
    return false;
}

static int compare_places(const void *a, const void *b) {
    const swz_resource *first = ((const Supply *)a)->resource;
    const swz_resource *second = ((const Supply *)b)->resource;
    if (first->set != second->set)
        return first->set < second->set ? -1 : 1;
    return (first->binding > second->binding) - (first->binding < second->binding);
}

static void add_supply(Scene *scene, const swz_resource *resource, bool is_used) {
    const char *obstacle = find_obstacle(resource);
    if (obstacle && is_used)
        fail("render cannot supply '%s': %s", resource_name(resource), obstacle);
    if (obstacle)
        return;
    uint8_t *bytes = holds_uniforms(resource) ? allocate(resource->type->size, 1) : NULL;
    scene->supplies[scene->supply_count++] =
        (Supply){.resource = resource, .is_used = is_used, .bytes = bytes};
}

// A vertex stage has no resources but Kage's uniforms, which it shares with the fragment stage.
static void add_vertex_supply(Scene *scene, const swz_resource *resource) {
    for (size_t i = 0; i < scene->supply_count; i++) {
        if (compare_places(&scene->supplies[i], &(Supply){.resource = resource}) == 0) {
            scene->supplies[i].is_used = true;
            return;
        }
    }
    add_supply(scene, resource, true);
}

static void check_places_differ(const Scene *scene) {
    const Supply *last = NULL;
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        if (!supply->is_used)
            continue;
        if (last && compare_places(last, supply) == 0)
            fail("render cannot supply both '%s' and '%s', which have one binding",
                 resource_name(last->resource), resource_name(supply->resource));
        last = supply;
    }
}

static void number_images(Scene *scene) {
    bool is_kage = scene->fragment.result->reflection->language == SWZ_LANGUAGE_KAGE;
    for (size_t i = 0; i < scene->supply_count; i++) {
        Supply *supply = &scene->supplies[i];
        if (!holds_images(supply->resource))
            continue;
        supply->first_image =
            is_kage ? supply->resource->binding - KAGE_FIRST_IMAGE_BINDING : scene->image_count;
        scene->image_count += supply->resource->count;
        if (scene->image_count > MOST_IMAGES)
            fail("render cannot supply more than %d textures", MOST_IMAGES);
    }
    if (is_kage) // whose images have sizes even if they are not read
        scene->image_count = KAGE_IMAGE_COUNT;
}

void gather_supplies(Scene *scene) {
    const swz_reflection *fragment = scene->fragment.result->reflection;
    const swz_entry_point *vertex = scene->vertex.entry;
    scene->supplies = allocate(fragment->resource_count + vertex->resource_count, sizeof(Supply));
    for (size_t i = 0; i < fragment->resource_count; i++)
        add_supply(scene, fragment->resources[i],
                   is_used_by(scene->fragment.entry, fragment->resources[i]));
    for (size_t i = 0; i < vertex->resource_count; i++)
        add_vertex_supply(scene, vertex->resources[i]);
    qsort(scene->supplies, scene->supply_count, sizeof(Supply), compare_places);
    check_places_differ(scene);
    number_images(scene);
}

void free_supplies(const Scene *scene) {
    for (size_t i = 0; i < scene->supply_count; i++)
        free(scene->supplies[i].bytes);
    free(scene->supplies);
}
