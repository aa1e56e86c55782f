#version 450
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_split_barrier : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_compute_shader_derivatives : require
#extension GL_NV_push_constant_bank : require
#extension GL_QCOM_tile_shading : require

layout(derivative_group_quadsNV) in;
layout(derivative_group_linearNV) in; // error[invalid-layout]: contradicts
shared Words { uint word; };
shared Many { uint each; } many[2]; // error[invalid-interface]: cannot be an array
shared float loose; // error[invalid-interface]: all in blocks
layout(binding = 0, bank = 1) uniform Banked { float x; }; // error[invalid-layout]: 'push_constant'
layout(binding = 1, tile_attachmentQCOM) uniform sampler3D solid; // error[invalid-layout]: only a 2D image

const int group = gl_ScopeWorkgroup, storage = gl_StorageSemanticsShared;

void main() {
    controlBarrierArrive(group, group, storage, gl_SemanticsAcquire); // error[invalid-argument]: only release
    controlBarrierWait(group, group, storage, gl_SemanticsRelease); // error[invalid-argument]: only acquire
    atomicCompSwap(word, 0u, 1u, group, 0, gl_SemanticsVolatile, 0, 0); // error[invalid-argument]: or neither
    atomicCompSwap(word, 0u, 1u, group, 0, 0, storage, gl_SemanticsAcquire); // error[invalid-argument]: stronger
}
