// contains: OpExecutionMode %main PostDepthCoverage$
// contains: OpExecutionMode %main EarlyFragmentTests$
// capabilities: Shader SampleMaskPostDepthCoverage
#version 450
#extension GL_ARB_post_depth_coverage : require

layout(post_depth_coverage) in;

void main() {}
