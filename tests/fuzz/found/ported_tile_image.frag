#version 450
#extension GL_EXT_shader_tile_image : require
// validator: 2023.3
// glsl has: location = 0
layout(location = 0) tileImageEXT attachmentEXT pair[2];
void main() {}
// options: --stage=frag --dialect=opengl
