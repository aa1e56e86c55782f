#version 310 es
#extension GL_EXT_clip_cull_distance : require
#extension GL_EXT_shader_implicit_conversions : require
#extension GL_EXT_shader_non_constant_global_initializers : require

// capabilities: Shader ClipDistance CullDistance
// contains: OpConvertSToF
// contains: OpStore %start %

float start = gl_VertexIndex;

void main() {
    gl_ClipDistance[0] = start;
    gl_CullDistance[0] = 1;
}
