// capabilities: Shader MinLod SampledCubeArray SparseResidency
// contains: OpImageSample.* %p Bias\|MinLod %bias %least$
// contains: OpImageSampleDref.* %float_5 MinLod %least$
// contains: OpImageSample.* %p ConstOffset\|MinLod %\w+ %least$
// contains: OpImageSample.* %p Grad\|MinLod %dx %dy %least$
// contains: OpImageSample.* Grad\|ConstOffset\|MinLod %dx %dy %\w+ %least$
// contains: Sparse.* %p Bias\|MinLod %bias %least$
// contains: Sparse.* %p ConstOffset\|MinLod %\w+ %least$
// contains: Sparse.* %p Grad\|MinLod %dx %dy %least$
// contains: Sparse.* Grad\|ConstOffset\|MinLod %dx %dy %\w+ %least$
#version 450
#extension GL_ARB_sparse_texture_clamp : require

layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform samplerCubeArrayShadow cubes;

void test(const vec2 p, const float least, const float bias, const vec2 dx, const vec2 dy) {
    const ivec2 STEP = ivec2(1);
    vec4 texel;
    textureClampARB(plane, p, least, bias);
    textureClampARB(cubes, vec4(1), 5, least);
    textureOffsetClampARB(plane, p, STEP, least);
    textureGradClampARB(plane, p, dx, dy, least);
    textureGradOffsetClampARB(plane, p, dx, dy, STEP, least);
    sparseTextureClampARB(plane, p, least, texel, bias);
    sparseTextureOffsetClampARB(plane, p, STEP, least, texel);
    sparseTextureGradClampARB(plane, p, dx, dy, least, texel);
    sparseTextureGradOffsetClampARB(plane, p, dx, dy, STEP, least, texel);
}

void main() {
    test(vec2(1), 2, 3, vec2(4), vec2(5));
}
