// contains: OpStore %scope_device %int_1$
// contains: OpStore %scope_workgroup %int_2$
// contains: OpStore %scope_subgroup %int_3$
// contains: OpStore %scope_invocation %int_4$
// contains: OpStore %scope_queue_family %int_5$
// contains: OpStore %semantics_relaxed %int_0$
// contains: OpStore %semantics_acquire %int_2$
// contains: OpStore %semantics_release %int_4$
// contains: OpStore %semantics_acquire_release %int_8$
// contains: OpStore %semantics_make_available %int_8192$
// contains: OpStore %semantics_make_visible %int_16384$
// contains: OpStore %semantics_volatile %int_32768$
// contains: OpStore %storage_semantics_none %int_0$
// contains: OpStore %storage_semantics_buffer %int_64$
// contains: OpStore %storage_semantics_shared %int_256$
// contains: OpStore %storage_semantics_image %int_2048$
// contains: OpStore %storage_semantics_output %int_4096$
#version 450
#extension GL_KHR_memory_scope_semantics : require

void main() {
    int scope_device = gl_ScopeDevice;
    int scope_workgroup = gl_ScopeWorkgroup;
    int scope_subgroup = gl_ScopeSubgroup;
    int scope_invocation = gl_ScopeInvocation;
    int scope_queue_family = gl_ScopeQueueFamily;
    int semantics_relaxed = gl_SemanticsRelaxed;
    int semantics_acquire = gl_SemanticsAcquire;
    int semantics_release = gl_SemanticsRelease;
    int semantics_acquire_release = gl_SemanticsAcquireRelease;
    int semantics_make_available = gl_SemanticsMakeAvailable;
    int semantics_make_visible = gl_SemanticsMakeVisible;
    int semantics_volatile = gl_SemanticsVolatile;
    int storage_semantics_none = gl_StorageSemanticsNone;
    int storage_semantics_buffer = gl_StorageSemanticsBuffer;
    int storage_semantics_shared = gl_StorageSemanticsShared;
    int storage_semantics_image = gl_StorageSemanticsImage;
    int storage_semantics_output = gl_StorageSemanticsOutput;
}
