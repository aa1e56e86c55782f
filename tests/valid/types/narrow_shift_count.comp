// options: --env vulkan1.1
// contains: OpShiftLeftLogical %int
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

layout(binding = 0) buffer Data {
    int value;
    int16_t count;
};

void main() {
    value = value << count;
}
