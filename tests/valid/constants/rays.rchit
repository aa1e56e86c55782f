// contains: OpStore %none %uint_0$
// contains: OpStore %opaque %uint_1$
// contains: OpStore %no_opaque %uint_2$
// contains: OpStore %terminate_on_first_hit %uint_4$
// contains: OpStore %skip_closest_hit_shader %uint_8$
// contains: OpStore %cull_back_facing_triangles %uint_16$
// contains: OpStore %cull_front_facing_triangles %uint_32$
// contains: OpStore %cull_opaque %uint_64$
// contains: OpStore %cull_no_opaque %uint_128$
// contains: OpStore %skip_triangles %uint_256$
// contains: OpStore %skip_aabb %uint_512$
// contains: OpStore %hit_kind_front_facing_triangle %uint_254$
// contains: OpStore %committed_none %uint_0$
// contains: OpStore %committed_triangle %uint_1$
// contains: OpStore %committed_generated %uint_2$
// contains: OpStore %candidate_triangle %uint_0$
// contains: OpStore %candidate_aabb %uint_1$
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_flags_primitive_culling : require

void main() {
    uint none = gl_RayFlagsNoneEXT;
    uint opaque = gl_RayFlagsOpaqueEXT;
    uint no_opaque = gl_RayFlagsNoOpaqueEXT;
    uint terminate_on_first_hit = gl_RayFlagsTerminateOnFirstHitEXT;
    uint skip_closest_hit_shader = gl_RayFlagsSkipClosestHitShaderEXT;
    uint cull_back_facing_triangles = gl_RayFlagsCullBackFacingTrianglesEXT;
    uint cull_front_facing_triangles = gl_RayFlagsCullFrontFacingTrianglesEXT;
    uint cull_opaque = gl_RayFlagsCullOpaqueEXT;
    uint cull_no_opaque = gl_RayFlagsCullNoOpaqueEXT;
    uint skip_triangles = gl_RayFlagsSkipTrianglesEXT;
    uint skip_aabb = gl_RayFlagsSkipAABBEXT;
    uint hit_kind_front_facing_triangle = gl_HitKindFrontFacingTriangleEXT;
    uint committed_none = gl_RayQueryCommittedIntersectionNoneEXT;
    uint committed_triangle = gl_RayQueryCommittedIntersectionTriangleEXT;
    uint committed_generated = gl_RayQueryCommittedIntersectionGeneratedEXT;
    uint candidate_triangle = gl_RayQueryCandidateIntersectionTriangleEXT;
    uint candidate_aabb = gl_RayQueryCandidateIntersectionAABBEXT;
}
