// capabilities: Shader FragmentBarycentricKHR
// contains: OpDecorate %ids PerVertexKHR
// contains: %ids = OpVariable %_ptr_Input__arr_int_uint_3\b
// contains: OpDecorate %gl_BaryCoordEXT BuiltIn BaryCoordKHR$
// contains: OpDecorate %gl_BaryCoordNoPerspEXT BuiltIn BaryCoordNoPerspKHR$
#version 450
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) pervertexEXT in int ids[];

void main() {
    vec3 bary_coord = gl_BaryCoordEXT;
    vec3 bary_coord_no_persp = gl_BaryCoordNoPerspEXT;
    int last = ids[2];
}
