// The layouts that GLSL can give a block.

#include "back/glsl/glsl.h"
#include "pass/lower_words.h"

void glsl_lower_buffers(Module *module, const GlslOutput *output, const TextOptions *options) {
    bool is_for_vulkan = !options->is_for_opengl;
    uint32_t traits = SCHEME_PACKINGS | SCHEME_ROW_MAJOR | SCHEME_BOOLS;
    if (is_for_vulkan || glsl_version_has(output, FEATURE_ENHANCED_LAYOUTS))
        traits |= SCHEME_BLOCK_OFFSETS;
    uint32_t uniform = BIT(SPACE_UNIFORM);
    uint32_t others = BIT(SPACE_STORAGE);
    if (is_for_vulkan)
        others |= BIT(SPACE_PUSH_CONSTANT) | BIT(SPACE_SHADER_RECORD);
    // These take GL_EXT_scalar_block_layout, and so a feature of the device.
    uint32_t relaxed = is_for_vulkan ? uniform | others : 0;

    const LayoutScheme schemes[] = {
        {uniform | others, PACKING_STD140, traits | SCHEME_IF_DECLARED},
        {relaxed, PACKING_STD430, traits | SCHEME_IF_DECLARED},
        {relaxed, PACKING_SCALAR, traits | SCHEME_IF_DECLARED},
        {uniform, PACKING_STD140, traits},
        {others | relaxed, PACKING_STD430, traits},
    };
    LoweringTarget target = {"GLSL", options->diagnostics};
    lower_views(module, target);
    lower_layout(module, schemes, COUNT_OF(schemes), target);
}
