// contains: OpExecutionMode %main StencilRefReplacingEXT
// contains: OpExecutionMode %main DenormPreserve 32
// contains: OpDecorate %gl_Stencil BuiltIn FragStencilRefEXT
// contains: OpMemberDecorateString %Light 0 UserSemantic "GLOW"
// contains: OpDecorateId %items CounterBuffer %counter
// contains: %kept = OpVariable %_ptr_Private_v2float Private
// contains: %raw = OpVariable %\w+ UniformConstant
// contains: OpTypeSampler
// lacks: OpDecorate %gl_Stencil Location
#version 450
#extension GL_EXT_spirv_intrinsics : require
#ifdef GL_FRAGMENT_SHADER
#define GL_VENDOR_stencil 1
spirv_execution_mode(5027);
spirv_decorate(extensions = ["SPV_EXT_shader_stencil_export"], capabilities = [5013], 11, 5014)
out int gl_Stencil;
#endif
#ifdef GL_VERTEX_SHADER
#error only this stage has its macro
#endif
spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4464], 4459, 32);

#define GOOGLE extensions = ["SPV_GOOGLE_hlsl_functionality1"]
struct Light { spirv_decorate_string(GOOGLE, 5635, "GLOW") float glow; };
layout(binding = 0) buffer Counter { uint count; } counter;
layout(binding = 1) spirv_decorate_id(GOOGLE, 5634, counter) buffer Items { Light light; } items;
spirv_storage_class(6) vec2 kept;
layout(binding = 2) uniform spirv_type(id = 26) raw;

#define Pair spirv_type(id = 30, float, int)
spirv_instruction(id = 80) Pair make_pair(float first, int second);
spirv_instruction(id = 81) int part(Pair pair, spirv_literal int index);

int second_of(Pair pair) { return part(pair, 1); }

void main() {
    kept.y = items.light.glow;
    Pair pair = make_pair(kept.y, 2);
    gl_Stencil = second_of(pair);
}
