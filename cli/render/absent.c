// Stands in for the rest of this folder where the headers of Vulkan or libpng are missing.

#include "render.h"

#ifndef SWZ_HAS_RENDER
void render_shader(Buffer *png, const Drawing *drawing, const Shader *shader) {
    (void)png;
    (void)drawing;
    (void)shader;
    fail("this swizzle was built without 'render'; install the headers of Vulkan and libpng (on "
         "Debian, libvulkan-dev and libpng-dev), and build it again");
}
#endif
