// capabilities: Shader
// contains: OpEntryPoint Fragment\w* %main "main"
// contains: OpExecutionMode %main OriginUpperLeft$
// contains: OpExecutionMode %main DepthReplacing$
// contains: OpDecorate %gl_FragCoord BuiltIn FragCoord$
// contains: OpDecorate %gl_FrontFacing BuiltIn FrontFacing$
// contains: OpDecorate %gl_PointCoord BuiltIn PointCoord$
// contains: OpDecorate %gl_HelperInvocation BuiltIn HelperInvocation$
// contains: OpDecorate %gl_FragDepth BuiltIn FragDepth$
#version 450

void main() {
    vec4 frag_coord = gl_FragCoord;
    bool front_facing = gl_FrontFacing;
    vec2 point_coord = gl_PointCoord;
    bool helper_invocation = gl_HelperInvocation;
    gl_FragDepth = 0.5;
}
