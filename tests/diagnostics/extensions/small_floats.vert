#version 450
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_ARM_tensors : require

layout(binding = 0) buffer Data {
    floatue8m0_t scale;
    floate2m1_t nibble; // error[invalid-type]: a block cannot hold 'floate2m1_t'
};
layout(location = 0) out floate4m3_t passed; // error[invalid-interface]: such a type
layout(binding = 1) uniform tensorARM<floate4m3_t, 1> weights; // error[unavailable]: GL_ARM_tensors_float_e4m3

void main() {
    floate4m3_t a = floate4m3_t(2);
    floate2m1_t b = 1.5fe2m1;
    float f = a;
    a = b;
    a = f; // error[type-mismatch]
    floate5m2_t c = a; // error[type-mismatch]
    f = scale; // error[type-mismatch]
    f = a + a; // error[invalid-operands]
    bool t = bool(a); // error[invalid-constructor]
    b = floate2m1_t(f); // error[not-constant]: only a constant can be converted
    f = 1.0fe3m2; // error[unavailable]: GL_EXT_float_e3m2
    saturatedConvertEXT(a, vec2(f)); // error[invalid-argument]: 'vec2' cannot be saturated into
    saturatedConvertEXT(b, f); // error[invalid-argument]: must be of 8-bit floats
}
