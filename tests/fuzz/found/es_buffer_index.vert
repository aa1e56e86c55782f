#version 450
// glsl has: gpu_shader5
layout(location = 0) in uint bone;
layout(binding = 1) readonly buffer Mesh { vec4 origin; } meshes[2];
void main() { gl_Position = meshes[bone].origin; }
// options: --stage=vert --dialect=vulkan --glsl-version=310es
