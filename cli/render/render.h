// 'swizzle render': draws a fragment shader into a PNG.
#ifndef SWZ_CLI_RENDER_RENDER_H
#define SWZ_CLI_RENDER_RENDER_H

#include "../command.h"
#include "../support.h"

// A shader that has been compiled with SWZ_REFLECT.
typedef struct Shader {
    const Buffer *source;
    const swz_options *options;
    const swz_result *result;
} Shader;

// Adds the bytes of the PNG to `png`. Exits if the shader cannot be drawn.
void render_shader(Buffer *png, const Drawing *drawing, const Shader *shader);

#endif
