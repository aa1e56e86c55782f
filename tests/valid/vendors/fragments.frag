// validator: 2025.1
// contains: EarlyAndLateFragmentTestsAMD
// contains: StencilRefGreaterFrontAMD
// contains: ShadingRateInterlockOrderedEXT
// contains: %corner ExplicitInterpAMD
// contains: %gl_SampleMask OverrideCoverageNV
// contains: %weights PerVertexKHR
// contains: BuiltIn BaryCoordPullModelAMD
// contains: BuiltIn FullyCoveredEXT
#version 450
#extension GL_AMD_shader_early_and_late_fragment_tests : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_NV_conservative_raster_underestimation : require
#extension GL_NV_fragment_shader_barycentric : require
#extension GL_NV_sample_mask_override_coverage : require
#extension GL_NV_shading_rate_image : require

layout(early_and_late_fragment_tests_amd, shading_rate_interlock_ordered) in;
layout(stencil_ref_greater_front_amd) out int gl_FragStencilRefARB;
layout(override_coverage) out int gl_SampleMask[];
layout(location = 0) __explicitInterpAMD in vec3 corner;
layout(location = 1) pervertexNV in float weights[];
layout(location = 0) out vec3 color;

void main() {
    beginInvocationInterlockARB();
    color = interpolateAtVertexAMD(corner, 2u) * gl_BaryCoordPullModelAMD + gl_BaryCoordNV * weights[1];
    endInvocationInterlockARB();
    gl_FragStencilRefARB = gl_FragmentSizeNV.x * gl_InvocationsPerPixelNV;
    gl_SampleMask[0] = int(gl_FragFullyCoveredNV);
}
