// capabilities: Shader MeshShadingEXT
// contains: OpDecorate %normal PerPrimitive
#version 450
#extension GL_EXT_mesh_shader : require

layout(location = 0) perprimitiveEXT in vec3 normal;

void main() {
    float facing = normal.z;
}
