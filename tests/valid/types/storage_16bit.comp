// Storing narrow numbers needs none of their arithmetic.
// options: --env vulkan1.1
// capabilities: Shader StorageBuffer16BitAccess
// contains: OpFConvert %v4half
// contains: OpSConvert %short
// contains: OpUConvert %uint
#version 450
#extension GL_EXT_shader_16bit_storage : require

layout(binding = 0) buffer Data {
    f16vec4 color;
    float16_t alpha;
    int16_t level;
    uint16_t count;
};

void main() {
    color = f16vec4(vec4(color) * 2);
    alpha = color.w;
    level = int16_t(int(level) - 1);
    count = uint16_t(uint(count) + 1);
    alpha = float16_t(1.0);
}
