#version 450
struct Material { sampler2D map; };

uniform float time; // error[invalid-interface]: uniform Uniforms { float time; };
buffer float total; // error[invalid-interface]: must be in a block
uniform sampler2D unbound; // error[missing-layout]: put 'layout(binding = 0)' before it
layout(binding = 0) uniform Material material; // error[invalid-interface]: an opaque type
layout(binding = 1) uniform readonly sampler2D guarded; // error[invalid-qualifier]: not an image
layout(binding = 2, rgba8) uniform sampler2D formatted; // error[invalid-layout]: only an image
layout(binding = 0) uniform atomic_uint counter; // error[wrong-dialect]: does not exist in Vulkan

layout(binding = 4) uniform image2D unformatted; // error[missing-layout]: needs a format
layout(binding = 5) uniform writeonly image2D write_only;
layout(binding = 6, rgba8i) uniform image2D signs; // error[invalid-layout]: does not suit
layout(binding = 7, r32i) uniform uimage2D no_signs; // error[invalid-layout]: 'uimage2D'

layout(binding = 8, input_attachment_index = 0) uniform subpassInput previous;
layout(binding = 9) uniform subpassInput unindexed; // error[invalid-layout]: every subpass input
layout(binding = 10, input_attachment_index = 1) uniform sampler2D map; // error[invalid-layout]

layout(binding = 11) uniform sampler2D maps[];

void main() {
    texture(maps[3], vec2(time));
    texture(maps[int(time)], vec2(0)); // error[unavailable]: GL_EXT_nonuniform_qualifier
}
