#version 450
#extension GL_KHR_memory_scope_semantics : require
void main() {
    controlBarrier(gl_ScopeSubgroup, gl_ScopeSubgroup, 0, 0);
    controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); // error[invalid-argument]: can wait
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, 0, 0); // error[invalid-argument]: no workgroup
    memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire); // error[invalid-argument]: relaxed
}
