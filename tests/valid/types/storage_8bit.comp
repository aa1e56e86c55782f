// capabilities: Shader StorageBuffer8BitAccess UniformAndStorageBuffer8BitAccess StoragePushConstant8
// contains: OpExtension "SPV_KHR_8bit_storage"
#version 450
#extension GL_EXT_shader_8bit_storage : require

layout(binding = 0) buffer Target {
    uint8_t bytes[];
};
layout(binding = 1) uniform Source {
    u8vec4 source;
};
layout(push_constant) uniform Arguments {
    int8_t index;
};

void main() {
    bytes[int(index)] = uint8_t(uvec4(source).y + 1);
}
