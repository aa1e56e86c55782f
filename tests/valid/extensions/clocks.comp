// capabilities: Shader Int64 ShaderClockKHR
// contains: OpReadClockKHR %v2uint %uint_3\nOpStore %local_words %
// contains: OpReadClockKHR %ulong %uint_3\nOpStore %local %
// contains: OpReadClockKHR %v2uint %uint_1\nOpStore %device_words %
// contains: OpReadClockKHR %ulong %uint_1\nOpStore %device %
#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_ARB_shader_clock : require
#extension GL_EXT_shader_realtime_clock : require

void main() {
    uvec2 local_words = clock2x32ARB();
    uint64_t local = clockARB();
    uvec2 device_words = clockRealtime2x32EXT();
    uint64_t device = clockRealtimeEXT();
}
