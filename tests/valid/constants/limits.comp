// contains: OpStore %max_clip_distances %int_8$
// contains: OpStore %max_cull_distances %int_8$
// contains: OpStore %max_patch_vertices %int_32$
// contains: OpStore %max_geometry_output_vertices %int_256$
// contains: OpStore %max_transform_feedback_buffers %int_4$
// contains: OpStore %max_program_texel_offset %int_7$
// contains: OpStore %min_program_texel_offset %int_n8$
#version 450

void main() {
    int max_clip_distances = gl_MaxClipDistances;
    int max_cull_distances = gl_MaxCullDistances;
    int max_patch_vertices = gl_MaxPatchVertices;
    int max_geometry_output_vertices = gl_MaxGeometryOutputVertices;
    int max_transform_feedback_buffers = gl_MaxTransformFeedbackBuffers;
    int max_program_texel_offset = gl_MaxProgramTexelOffset;
    int min_program_texel_offset = gl_MinProgramTexelOffset;
}
