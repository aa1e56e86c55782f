// contains: OpMemoryModel Logical GLSL450
// contains: OpMemberDecorate %Data 0 NonWritable
// contains: OpMemberDecorate %Data 1 NonReadable
// contains: OpMemberDecorate %Data 2 Coherent
// contains: OpMemberDecorate %Data 3 Volatile
// contains: OpMemberDecorate %Fixed 0 NonWritable
// contains: OpDecorate %picture Restrict
// contains: OpDecorate %picture Coherent
// lacks: OpMemberDecorate %Data [01] Coherent
#version 450

layout(binding = 0) buffer Data {
    readonly float source;
    writeonly float target;
    coherent float seen;
    volatile float changing;
};
layout(binding = 1) readonly buffer Fixed {
    float bias;
};
layout(binding = 2, r32f) coherent restrict uniform image2D picture;

void main() {
    target = source + seen + changing + bias + imageLoad(picture, ivec2(0)).x;
}
