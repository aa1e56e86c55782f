// contains: OpExecutionMode %main DepthReplacing$
// contains: OpExecutionMode %main DepthUnchanged$
#version 450

layout(depth_unchanged) out float gl_FragDepth;

void main() {
    gl_FragDepth = gl_FragCoord.z;
}
