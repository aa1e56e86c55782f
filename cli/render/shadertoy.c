// What Shadertoy gives a shader on its first frame.

#include "scene.h"

#include <string.h>

// A shader may declare an input itself, with another type.
static void set_input(const Scene *scene, const char *name, size_t index, const double *values,
                      size_t count) {
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        for (size_t j = 0; supply->bytes && j < supply->resource->type->member_count; j++) {
            const swz_variable *member = supply->resource->type->members[j];
            const swz_type *type = member->type->element ? member->type->element : member->type;
            if (strcmp(member->name, name) != 0 || type->scalar != SWZ_SCALAR_F32 ||
                (index && index >= member->type->length))
                continue;
            for (size_t k = 0; k < count && k < type->rows; k++)
                memcpy(supply->bytes + member->offset + index * member->type->stride +
                           k * sizeof(float),
                       &(float){(float)values[k]}, sizeof(float));
        }
    }
}

void set_up_shadertoy(const Scene *scene) {
    enum {
        CHANNEL_COUNT = 4,
        FRAME_RATE = 60,
        SAMPLE_RATE = 44100
    };
    set_input(scene, "iResolution", 0, (double[]){scene->width, scene->height, 1}, 3);
    set_input(scene, "iFrameRate", 0, &(double){FRAME_RATE}, 1);
    set_input(scene, "iTimeDelta", 0, &(double){1.0 / FRAME_RATE}, 1);
    set_input(scene, "iSampleRate", 0, &(double){SAMPLE_RATE}, 1);
    for (size_t i = 0; i < CHANNEL_COUNT; i++) {
        const Picture *image = &scene->images[i];
        if (image->pixels)
            set_input(scene, "iChannelResolution", i, (double[]){image->width, image->height, 1},
                      3);
    }
}
