// validator: 2025.1
// contains: %kernels WeightTextureQCOM
// contains: %frames BlockMatchTextureQCOM
// contains: %nearest BlockMatchSamplerQCOM
// contains: OpImageBoxFilterQCOM
// contains: OpImageBlockMatchWindowSSDQCOM
#version 450
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require

layout(binding = 0) uniform sampler2D colors;
layout(binding = 1) uniform sampler2DArray kernels;
layout(binding = 2) uniform texture2D frames[2];
layout(binding = 3) uniform sampler nearest;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;

void main() {
    color = textureWeightedQCOM(colors, at, kernels) + textureBoxFilterQCOM(colors, at, vec2(3.0));
    color += textureBlockMatchWindowSSDQCOM(sampler2D(frames[0], nearest), uvec2(at),
                                            sampler2D(frames[1], nearest), uvec2(0), uvec2(4));
}
