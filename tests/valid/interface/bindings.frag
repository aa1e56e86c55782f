// contains: OpDecorate %picture DescriptorSet 2$
// contains: OpDecorate %picture Binding 7$
// contains: OpDecorate %lights DescriptorSet 0$
// contains: OpDecorate %lights Binding 4$
#version 450

const int FIRST = 3;

layout(set = 2, binding = FIRST + 4) uniform sampler2D picture;
layout(binding = 4) uniform Light {
    vec4 tint;
} lights[3];
layout(location = 0) out vec4 color;

void main() {
    color = texture(picture, vec2(0)) * lights[2].tint;
}
