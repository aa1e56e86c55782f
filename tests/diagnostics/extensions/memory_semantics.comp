#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint x; };
layout(binding = 1) coherent devicecoherent buffer Twice { uint y; };
//^ error[invalid-qualifier]: only one coherence qualifier

const int SCOPE = gl_ScopeDevice;
const int BUFFERS = gl_StorageSemanticsBuffer;
const int ACQUIRE = gl_SemanticsAcquire;
const int RELEASE = gl_SemanticsRelease;

void main() {
    atomicLoad(x, SCOPE, BUFFERS, ACQUIRE | gl_SemanticsMakeVisible);
    atomicStore(x, 1u, SCOPE, BUFFERS, RELEASE | gl_SemanticsMakeAvailable);
    atomicLoad(x, SCOPE, ACQUIRE, BUFFERS); // error[invalid-argument]: are not made of
    atomicLoad(x, SCOPE, BUFFERS, RELEASE); // error[invalid-argument]: cannot release
    atomicStore(x, 1u, SCOPE, BUFFERS, ACQUIRE); // error[invalid-argument]: cannot acquire
    atomicAdd(x, 1u, SCOPE, BUFFERS, ACQUIRE | RELEASE); // error[invalid-argument]: only one of
    atomicLoad(x, int(x), 0, 0); // error[not-constant]: the scope
    atomicLoad(x, 99, 0, 0); // error[invalid-argument]: the scope

    controlBarrier(gl_ScopeWorkgroup, SCOPE, 0, 0);
    memoryBarrier(SCOPE, BUFFERS, 0); // error[invalid-argument]: need both
    memoryBarrier(SCOPE, 0, RELEASE); // error[invalid-argument]: need both
    memoryBarrier(SCOPE, BUFFERS, ACQUIRE | gl_SemanticsMakeAvailable);
    //^ error[invalid-argument]: must release
    memoryBarrier(SCOPE, BUFFERS, RELEASE | gl_SemanticsMakeVisible);
    //^ error[invalid-argument]: must acquire
    memoryBarrier(SCOPE, BUFFERS, RELEASE | gl_SemanticsVolatile);
    //^ error[invalid-argument]: cannot be volatile
}
