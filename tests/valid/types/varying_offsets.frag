// contains: OpImageGather .* Offset %
// lacks: ConstOffsets
#version 450
#extension GL_NV_gpu_shader5 : require

layout(binding = 0) uniform sampler2D image;
layout(location = 0) flat in ivec2 taps[4];
layout(location = 0) out vec4 color;

void main() {
    color = textureGatherOffsets(image, gl_FragCoord.xy, taps);
}
