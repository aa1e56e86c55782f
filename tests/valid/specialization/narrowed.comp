// contains: SConvert (%short )?%COUNT$
// contains: FConvert (%half )?%GAIN$
#version 450
#extension GL_EXT_shader_16bit_storage : require

layout(constant_id = 0) const int COUNT = 1;
layout(constant_id = 1) const float GAIN = 2;
layout(binding = 0) buffer Data {
    int16_t count;
    float16_t gain;
};

void main() {
    count = int16_t(COUNT);
    gain = float16_t(GAIN);
}
