#version 450
// options: --to glsl --glsl-version 310es --env vulkan1.1
layout(binding = 0, rgba8) writeonly uniform image2D common_format;
layout(binding = 1, rg16f) writeonly uniform image2D desktop; // error[target]: format rg16f
void main() {
    imageStore(common_format, ivec2(0), vec4(0));
    imageStore(desktop, ivec2(0), vec4(0));
}
