// capabilities: Shader StorageImageWriteWithoutFormat
// contains: OpDecorate %target NonReadable
#version 450

layout(binding = 0) writeonly uniform image2D target;

void main() {
    imageStore(target, ivec2(0), vec4(1));
}
