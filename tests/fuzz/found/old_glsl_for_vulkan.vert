#version 450
// glsl refuses: Vulkan takes GLSL from 1.40
void main() {}
// options: --stage=vert --glsl-version=110 --env=vulkan1.1
