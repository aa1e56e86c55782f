// contains: OpDecorate %fog Component 3$
// contains: OpExecutionMode %main Invocations 2$
// contains: OpCapability CullDistance
// contains: OpCapability MultiViewport
#version 330
#extension GL_ARB_cull_distance : require
#extension GL_ARB_enhanced_layouts : require
#extension GL_ARB_gpu_shader5 : require
#extension GL_ARB_separate_shader_objects : require
#extension GL_ARB_viewport_array : require

layout(points, invocations = 2) in;
layout(points, max_vertices = 1) out;
layout(location = 0, component = 3) out float fog;

void main() {
    fog = 1;
    gl_CullDistance[0] = 2;
    gl_ViewportIndex = gl_InvocationID;
    EmitVertex();
}
