#include "picture.h"

#include "../command.h"
#include "library.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define PNG_FUNCTIONS(X)   \
    X(create_read_struct)  \
    X(create_info_struct)  \
    X(destroy_read_struct) \
    X(get_error_ptr)       \
    X(get_io_ptr)          \
    X(set_read_fn)         \
    X(read_info)           \
    X(get_image_width)     \
    X(get_image_height)    \
    X(set_expand)          \
    X(set_scale_16)        \
    X(set_gray_to_rgb)     \
    X(set_add_alpha)       \
    X(read_image)          \
    X(image_write_to_memory)

static struct {
#define POINTER(name) __typeof__(png_##name) *(name);
    PNG_FUNCTIONS(POINTER)
#undef POINTER
} libpng;

void load_png(void) {
#define NAME(name) "png_" #name "\0"
    load_library(LIBRARY_FILE("png16", "16"), PNG_FUNCTIONS(NAME), &libpng,
                 "libpng 1.6 (on Debian, libpng16-16)");
#undef NAME
}

static _Noreturn void fail_to_read(const char *path, const char *reason) {
    fail("cannot read the image '%s': %s", path, reason);
}

static void on_error(png_structp reader, const char *message) {
    fail_to_read(libpng.get_error_ptr(reader), message);
}

// These are about chunks that do not change the pixels.
static void on_warning(png_structp reader, const char *message) {
    (void)reader;
    (void)message;
}

static void read_bytes(png_structp reader, png_bytep bytes, size_t size) {
    FILE *file = libpng.get_io_ptr(reader);
    if (fread(bytes, 1, size, file) != size)
        on_error(reader, ferror(file) ? strerror(errno) : "it is cut short, or not a PNG file");
}

Picture read_png(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_to_read(path, strerror(errno));
    png_structp reader =
        libpng.create_read_struct(PNG_LIBPNG_VER_STRING, (void *)path, on_error, on_warning);
    png_infop info = reader ? libpng.create_info_struct(reader) : NULL;
    if (!info)
        fail_to_read(path, "libpng cannot start");
    libpng.set_read_fn(reader, file, read_bytes);
    libpng.read_info(reader, info);
    Picture picture = {.width = libpng.get_image_width(reader, info),
                       .height = libpng.get_image_height(reader, info)};
    if (picture.width > LARGEST_PICTURE || picture.height > LARGEST_PICTURE)
        fail("the image '%s' is %ux%u, and a side may be at most %d", path, picture.width,
             picture.height, LARGEST_PICTURE);

    libpng.set_expand(reader);
    libpng.set_scale_16(reader);
    libpng.set_gray_to_rgb(reader);
    libpng.set_add_alpha(reader, UINT16_MAX, PNG_FILLER_AFTER);
    picture.pixels = allocate(picture_size(&picture), 1);
    png_bytep *rows = allocate(picture.height, sizeof *rows);
    for (size_t y = 0; y < picture.height; y++)
        rows[y] = picture.pixels + y * picture.width * PIXEL_SIZE;
    libpng.read_image(reader, rows);
    free(rows);
    libpng.destroy_read_struct(&reader, &info, NULL);
    fclose(file);
    return picture;
}

void encode_png(Buffer *out, const Picture *picture) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = picture->width,
                       .height = picture->height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    buffer_reserve(out, size);
    if (!libpng.image_write_to_memory(&image, out->bytes + out->size, &size, false, picture->pixels,
                                      0, NULL))
        fail("cannot make a PNG: %s", image.message);
    out->size += size;
    out->bytes[out->size] = '\0';
}

void turn_over(const Picture *picture) {
    size_t row_size = (size_t)picture->width * PIXEL_SIZE;
    for (uint32_t row = 0; row < picture->height / 2; row++) {
        uint8_t *upper = picture->pixels + row * row_size;
        uint8_t *lower = picture->pixels + (picture->height - 1 - row) * row_size;
        for (size_t i = 0; i < row_size; i++) {
            uint8_t byte = upper[i];
            upper[i] = lower[i];
            lower[i] = byte;
        }
    }
}
