// validator: 2026.1
// capabilities: Shader DisplacementMicromapNV
// contains: OpFetchMicroTriangleVertexPositionNV %v3float %\w+ %int_1 %int_2 %int_3
#version 460
#extension GL_NV_displacement_micromap : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Result { vec3 corner; };

void main() {
    corner = fetchMicroTriangleVertexPositionNV(scene, 1, 2, 3, ivec2(0, 1));
}
