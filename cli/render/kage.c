// What Ebitengine gives a Kage shader when it draws a rectangle.

#include "scene.h"

#include <string.h>

enum {
    LOCATION_POSITION,
    LOCATION_SOURCE_POSITION,
    LOCATION_COLOR,
    LOCATION_CUSTOM
};

static const char *after_blanks(const char *at, const char *end) {
    while (at < end && *at != '\n' && strchr(" \t\r\f", *at))
        at++;
    return at;
}

// Where `word` ends after any blanks, or NULL if it is not there.
static const char *after_word(const char *at, const char *end, const char *word) {
    at = after_blanks(at, end);
    size_t length = strlen(word);
    return (size_t)(end - at) >= length && memcmp(at, word, length) == 0 ? at + length : NULL;
}

static bool counts_in_pixels(const Buffer *source) {
    const char *end = source->bytes + source->size;
    const char *after_mark = after_word(source->bytes, end, "\xEF\xBB\xBF");
    for (const char *line = after_mark ? after_mark : source->bytes; line < end;) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        line_end = line_end ? line_end : end;
        const char *unit = after_word(line, line_end, "//kage:unit");
        const char *rest = unit && after_blanks(unit, line_end) > unit
                               ? after_word(unit, line_end, "pixels")
                               : NULL;
        if (rest && after_blanks(rest, line_end) == line_end)
            return true;
        line = line_end + 1;
    }
    return false;
}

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

void set_up_kage(Scene *scene, const Buffer *source) {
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
    if (!scene->images[0].pixels && counts_in_pixels(source))
        set_size(scene, "__imageSrcRegionSizes", "[0]", scene->width, scene->height);
    set_projection(scene);
}
