// What the rectangle's corners hold.

#include "scene.h"

void span_corners(Attribute *attribute, uint32_t first_component, float width, float height) {
    fill_corners(attribute, first_component, 2, 0);
    for (uint32_t corner = 0; corner < CORNER_COUNT; corner++) {
        attribute->corners[corner][first_component] = corner & 1 ? width : 0;
        attribute->corners[corner][first_component + 1] = corner & 2 ? height : 0;
    }
}

void fill_corners(Attribute *attribute, uint32_t first_component, uint32_t count, float value) {
    uint32_t end = first_component + count;
    attribute->width = end > attribute->width ? end : attribute->width;
    for (uint32_t corner = 0; corner < CORNER_COUNT; corner++) {
        for (uint32_t i = first_component; i < end; i++)
            attribute->corners[corner][i] = value;
    }
}

void set_corners(Scene *scene, uint32_t location, const char *values) {
    if (location >= MOST_LOCATIONS || !scene->attributes[location].width)
        fail("--vertex names location %u, where the shader has no input", location);
    Attribute *attribute = &scene->attributes[location];
    size_t count = count_values(values);
    if (count != attribute->width && count != CORNER_COUNT * attribute->width)
        fail("--vertex %u takes %u value%s for all the corners, or %u for the four; not %zu",
             location, attribute->width, attribute->width == 1 ? "" : "s",
             CORNER_COUNT * attribute->width, count);
    const char *next = values;
    for (uint32_t corner = 0; corner < CORNER_COUNT; corner++) {
        if (count == attribute->width)
            next = values;
        for (uint32_t i = 0; i < attribute->width; i++)
            store_value(&attribute->corners[corner][i], SWZ_SCALAR_F32, &next, "--vertex");
    }
}
