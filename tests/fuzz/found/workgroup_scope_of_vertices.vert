#version 450
#extension GL_KHR_memory_scope_semantics : require
// spirv has: OpControlBarrier %uint_3 %uint_1
void main() { controlBarrier(gl_ScopeSubgroup, gl_ScopeWorkgroup, 0, 0); }
// options: --stage=vert
