// An array that has no size takes it from its highest index.
// capabilities: Shader ClipDistance CullDistance
// contains: %gl_PerVertex = OpTypeStruct %v4float %float %_arr_float_uint_3 %_arr_float_uint_2$
#version 450

void main() {
    gl_ClipDistance[2] = 1;
    gl_CullDistance[1] = 2;
}
