// contains: OpExecutionMode %main DepthReplacing$
// contains: OpExecutionMode %main OriginUpperLeft$
// lacks: Depth(Greater|Less|Unchanged)
#version 330
#extension GL_ARB_conservative_depth : require

layout(depth_any) out float gl_FragDepth;
layout(origin_upper_left) in vec4 gl_FragCoord;

void main() {
    gl_FragDepth = gl_FragCoord.z;
}
