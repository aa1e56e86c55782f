// capabilities: Shader UniformAndStorageBuffer16BitAccess StoragePushConstant16 StorageInputOutput16
// contains: OpExtension "SPV_KHR_16bit_storage"
#version 450
#extension GL_EXT_shader_16bit_storage : require

layout(binding = 0) uniform Scene {
    float16_t depth;
};
layout(push_constant) uniform Draw {
    int16_t column;
};
layout(location = 0) in f16vec2 uv_in;
layout(location = 0) out f16vec2 uv_out;

void main() {
    uv_out = uv_in;
    gl_Position = vec4(int(column), 0, float(depth), 1);
}
