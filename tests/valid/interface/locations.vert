// contains: OpDecorate %transform Location 2$
// contains: OpDecorate %wide Location 6$
// contains: OpDecorate %high Component 2$
// contains: OpDecorate %ids Location 1$
// contains: OpDecorate %ids Flat
#version 450

layout(location = 2) in mat4 transform;
layout(location = 6) in dvec4 wide;
layout(location = 0, component = 0) out vec2 low;
layout(location = 0, component = 2) out vec2 high;
layout(location = 1) flat out int ids[2];

void main() {
    low = transform[0].xy;
    high = vec2(wide);
    ids = int[](gl_VertexIndex, gl_InstanceIndex);
}
