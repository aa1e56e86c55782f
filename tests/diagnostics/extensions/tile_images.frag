#version 450
#extension GL_EXT_shader_tile_image : require
#extension GL_QCOM_image_processing : require

layout(location = 0) tileImageEXT attachmentEXT pair[2];
layout(location = 1) tileImageEXT attachmentEXT second; // error[overlap]: already taken
layout(location = 0) out ivec4 numbers; // error[overlap]: another kind of number
layout(binding = 0, input_attachment_index = 0) uniform subpassInput under; // error[invalid-interface]: tile images
layout(binding = 1) uniform sampler2D frame;

void main() {
    textureBlockMatchSADQCOM(frame, uvec2(0), frame, uvec2(4), uvec2(4));
    texture(frame, vec2(0.0)); // error[invalid-argument]: nothing else
}
