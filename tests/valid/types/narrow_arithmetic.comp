// capabilities: Shader Int8 Int16 Float16
// contains: OpIMul %char %b %b\nOpStore %square %
// contains: OpShiftRightLogical %ushort %s %int_1\nOpStore %halved %
// contains: OpConstant %short -2$
// contains: OpSConvert %int %b\nOpStore %extended %
// contains: OpUConvert %uint %s\nOpStore %padded %
// contains: %v2half %\w+ Sin %h\nOpStore %wave %
// contains: OpFConvert %v2float %h\nOpStore %widened %
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

void test(const int8_t b, const uint16_t s, const f16vec2 h) {
    int8_t square = b * b;
    uint16_t halved = s >> 1;
    int16_t negative = -2s;
    int extended = b;
    uint padded = s;
    f16vec2 wave = sin(h);
    vec2 widened = h;
}

void main() {
    test(int8_t(1), 2us, f16vec2(3.0hf));
}
