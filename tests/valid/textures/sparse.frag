// capabilities: Shader SparseResidency ImageGatherExtended
// contains: OpCompositeExtract %v4float %\w+ 1\nOpStore %texel %
// contains: OpImageSparseTexelsResident %bool %n$
// contains: SparseSampleImplicitLod %\w+ %\w+ %p Bias %lod$
// contains: SparseSampleDrefImplicitLod %\w+ %\w+ %\w+ %float_3$
// contains: SparseSampleExplicitLod %\w+ %\w+ %p Lod %lod$
// contains: SparseSampleDrefExplicitLod .* %float_3 Lod %lod$
// contains: SparseSampleImplicitLod %\w+ %\w+ %p ConstOffset
// contains: %p Lod\|ConstOffset %lod
// contains: SparseSampleExplicitLod %\w+ %\w+ %p Grad %dx %dy$
// contains: %p Grad\|ConstOffset %dx %dy
// contains: SparseFetch %\w+ %\w+ %at Lod %n$
// contains: SparseFetch %\w+ %\w+ %at Sample %n$
// contains: SparseFetch %\w+ %\w+ %at Lod\|ConstOffset %n
// contains: SparseGather %\w+ %\w+ %p %int_2$
// contains: SparseDrefGather %\w+ %\w+ %p %lod ConstOffset %
// contains: SparseGather %\w+ %\w+ %p %int_0 ConstOffsets
// contains: SparseRead %\w+ %\w+ %at$
#version 450
#extension GL_ARB_sparse_texture2 : require

layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler2DShadow shadow;
layout(binding = 2) uniform sampler2DMS samples;
layout(binding = 3, rgba8) uniform image2D picture;

const ivec2 STEP = ivec2(1);
const ivec2 TAPS[4] = {STEP, STEP, STEP, STEP};

void test(const vec2 p, const ivec2 at, const float lod, const vec2 dx, const vec2 dy,
          const int n) {
    vec4 texel;
    float lit;
    sparseTexelsResidentARB(n);
    sparseTextureARB(plane, p, texel, lod);
    sparseTextureARB(shadow, vec3(1, 2, 3), lit);
    sparseTextureLodARB(plane, p, lod, texel);
    sparseTextureLodARB(shadow, vec3(1, 2, 3), lod, lit);
    sparseTextureOffsetARB(plane, p, STEP, texel);
    sparseTextureLodOffsetARB(plane, p, lod, STEP, texel);
    sparseTextureGradARB(plane, p, dx, dy, texel);
    sparseTextureGradOffsetARB(plane, p, dx, dy, STEP, texel);
    sparseTexelFetchARB(plane, at, n, texel);
    sparseTexelFetchARB(samples, at, n, texel);
    sparseTexelFetchOffsetARB(plane, at, n, STEP, texel);
    sparseTextureGatherARB(plane, p, texel, 2);
    sparseTextureGatherOffsetARB(shadow, p, lod, STEP, texel);
    sparseTextureGatherOffsetsARB(plane, p, TAPS, texel);
    sparseImageLoadARB(picture, at, texel);
}

void main() {
    test(vec2(1), ivec2(2), 3, vec2(4), vec2(5), 6);
}
