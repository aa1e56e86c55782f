// contains: OpExecutionMode %main DepthReplacing$
// contains: OpExecutionMode %main DepthLess$
#version 450

layout(depth_less) out float gl_FragDepth;

void main() {
    gl_FragDepth = gl_FragCoord.z;
}
