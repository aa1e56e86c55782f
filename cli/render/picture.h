// Pictures, to and from PNG. Channels are taken as they are stored, whatever the file says of
// gamma.
#ifndef SWZ_CLI_RENDER_PICTURE_H
#define SWZ_CLI_RENDER_PICTURE_H

#include "../support.h"

#include <stdint.h>

enum {
    PIXEL_SIZE = 4
};

typedef struct Picture {
    uint32_t width;
    uint32_t height;
    uint8_t *pixels; // RGBA, from the top row down; free it
} Picture;

static inline size_t picture_size(const Picture *picture) {
    return (size_t)picture->width * picture->height * PIXEL_SIZE;
}

// Puts the rows in the other order.
void turn_over(const Picture *picture);

// Each of these exits if it fails. The first comes before the others.
void load_png(void);
Picture read_png(const char *path);
void encode_png(Buffer *out, const Picture *picture);

#endif
