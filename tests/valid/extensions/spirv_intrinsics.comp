// capabilities: Shader ShaderClockKHR
// contains: OpExtension "SPV_KHR_shader_clock"
// contains: OpReadClockKHR %v2uint %uint_3\nOpStore %now %
// contains: OpCompositeExtract %uint %\w+ 1\nOpStore %high %
// contains: Modf %float_1_5 %whole\nOpStore %fraction %
#version 450
#extension GL_EXT_spirv_intrinsics : enable

spirv_instruction(extensions = ["SPV_KHR_shader_clock"], capabilities = [5055], id = 5056)
uvec2 read_clock(uint scope);

spirv_instruction(id = 81)
uint component(uvec2 vector, spirv_literal int index);

spirv_instruction(set = "GLSL.std.450", id = 35)
float split(float x, spirv_by_reference float whole);

void main() {
    float whole;
    uvec2 now = read_clock(3);
    uint high = component(now, 1);
    float fraction = split(1.5, whole);
}
