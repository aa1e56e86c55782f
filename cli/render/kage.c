// What Ebitengine gives a Kage shader when it draws a rectangle.

#include "scene.h"

#include <string.h>

enum {
    LOCATION_POSITION,
    LOCATION_SOURCE_POSITION,
    LOCATION_COLOR,
    LOCATION_CUSTOM
};

// `element` is "" or an index in brackets.
static void set_size(const Scene *scene, const char *name, const char *element, uint32_t width,
                     uint32_t height) {
    char path[48];
    char values[32];
    snprintf(path, sizeof path, "%s%s", name, element);
    snprintf(values, sizeof values, "%u,%u", width, height);
    set_uniform(scene, path, values);
}

// 'dstPos.z' depends on the graphics API. This makes it 0.5, as it is under OpenGL.
static void set_projection(const Scene *scene) {
    Buffer columns = {0};
    buffer_print(&columns, "%.9g,0,0,0, 0,%.9g,0,0, 0,0,1,0, -1,-1,0.5,1", 2.0 / scene->width,
                 2.0 / scene->height);
    set_uniform(scene, "__projectionMatrix", columns.bytes);
    buffer_free(&columns);
}

void set_up_kage(Scene *scene) {
    float width = (float)scene->width;
    float height = (float)scene->height;
    span_corners(&scene->attributes[LOCATION_POSITION], 0, width, height);
    span_corners(&scene->attributes[LOCATION_SOURCE_POSITION], 0, width, height);
    fill_corners(&scene->attributes[LOCATION_COLOR], 0, 4, 1);
    fill_corners(&scene->attributes[LOCATION_CUSTOM], 0, 4, 0);

    set_size(scene, "__imageDstTextureSize", "", scene->width, scene->height);
    set_size(scene, "__imageDstRegionSize", "", scene->width, scene->height);
    for (uint32_t i = 0; i < KAGE_IMAGE_COUNT; i++) {
        const Picture *image = &scene->images[i];
        char element[] = {'[', (char)('0' + i), ']', '\0'};
        set_size(scene, "__imageSrcTextureSizes", element, image->width, image->height);
        set_size(scene, "__imageSrcRegionSizes", element, image->width, image->height);
    }
    const char *unit = scene->fragment.result->reflection->kage_unit;
    if (!scene->images[0].pixels && strcmp(unit, "pixels") == 0)
        set_size(scene, "__imageSrcRegionSizes", "[0]", scene->width, scene->height);
    set_projection(scene);
}
