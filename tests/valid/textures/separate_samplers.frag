// contains: OpTypeSampler$
// contains: OpSampledImage .*\n.*OpImageSampleImplicitLod
// contains: OpSampledImage .*\n.*OpImageSampleDrefImplicitLod
#version 450

layout(binding = 0) uniform texture2D pictures[2];
layout(binding = 1) uniform sampler linear;
layout(binding = 2) uniform samplerShadow comparing;
layout(location = 0) out vec4 color;

vec4 look_up(texture2D picture, sampler filtering, bool flips) {
    return texture(sampler2D(picture, filtering), flips ? -gl_PointCoord : gl_PointCoord);
}

void main() {
    color = look_up(pictures[1], linear, gl_FrontFacing);
    color *= texture(sampler2DShadow(pictures[0], comparing), vec3(0.5));
}
