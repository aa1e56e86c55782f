// capabilities: Shader StorageImageReadWithoutFormat
// contains: OpTypeImage %float 3D 0 0 0 2 Unknown
#version 450
#extension GL_EXT_shader_image_load_formatted : require

layout(binding = 0) uniform image3D source;

void main() {
    imageLoad(source, ivec3(0));
}
