// capabilities: Shader InputAttachment
// contains: OpTypeImage %float SubpassData 0 0 0 2 Unknown
// contains: OpTypeImage %uint SubpassData 0 0 1 2 Unknown
// contains: OpDecorate %ids InputAttachmentIndex 3
// contains: OpImageRead %v4float %\w+ %\w+\nOpStore %color %
// contains: OpImageRead %v4uint %\w+ %\w+ Sample %int_2\nOpStore %id %
#version 450

layout(binding = 0, input_attachment_index = 0) uniform subpassInput albedo;
layout(binding = 1, input_attachment_index = 3) uniform usubpassInputMS ids;

void main() {
    vec4 color = subpassLoad(albedo);
    uvec4 id = subpassLoad(ids, 2);
}
