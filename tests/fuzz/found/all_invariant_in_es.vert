#version 450
#pragma STDGL invariant(all)
// glsl has: invariant gl_Position;
// glsl lacks: gl_ClipDistance
void main() { gl_Position = vec4(1); }
// options: --stage=vert --dialect=vulkan --glsl-version=310es
