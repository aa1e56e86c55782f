// contains: OpExecutionMode %main PostDepthCoverage$
// contains: OpExecutionMode %main EarlyFragmentTests$
#version 450
#extension GL_EXT_post_depth_coverage : require

layout(early_fragment_tests, post_depth_coverage) in;

void main() {}
