// validator: 2026.1
// contains: OpCapability LongVectorEXT
// contains: OpTypeVector %float 6$
// contains: OpTypeVectorIdEXT %int %COUNT$
// contains: OpMemberDecorate %Data 1 Offset 16$
// contains: OpMemberDecorate %Data 2 Offset 40$
// contains: OpCompositeConstructReplicateEXT
// contains: OpVectorTimesScalar %v6float
// contains: OpExtInst %v6float %\w+ FClamp
// contains: OpConvertSToF %v6float
// contains: OpAll %bool
// contains: OpTypeArray %int %uint_91$
#version 450
#extension GL_EXT_long_vector : require

#define SIX(type) vector<type, 6>

layout(constant_id = 0) const uint COUNT = 9;

layout(std430, binding = 0) buffer Data {
    int number;
    SIX(float) values;
    float last;
    SIX(bool) flags;
};

const SIX(int) STEPS = SIX(int)(ivec3(0, 1, 2), 3, ivec4(4, 5, 6, 7)) + 1;
const SIX(float) SQUARES = SIX(float)(STEPS * STEPS);

void main() {
    int folded[int(dot(SQUARES, SIX(float)(1)))];
    folded[number] = STEPS.length();

    SIX(int) counts = STEPS << number;
    counts++;
    SIX(int) exponents;
    values = clamp(frexp(values, exponents) * last + counts, 0, 1);
    flags = lessThan(exponents, counts);
    last = values == SQUARES ? values[number] : vec2(values).y;

    vector<int, COUNT> open = vector<int, COUNT>(number) - vector<int, COUNT>(2);
    vector<float, 3> plain = vec3(last);
    number = open[open.length() - 1] + int(cross(plain, plain)[0]) + folded[0];
}
