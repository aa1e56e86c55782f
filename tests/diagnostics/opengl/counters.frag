#version 430
// options: --dialect opengl
layout(binding = 0, offset = 4) uniform atomic_uint;
layout(binding = 0) uniform atomic_uint first, pair[2];
layout(binding = 0, offset = 12) uniform atomic_uint overlapping; // error[overlap]: offset 12
layout(binding = 0, offset = 18) uniform atomic_uint crooked; // error[invalid-layout]: multiple of 4
layout(offset = 32) uniform atomic_uint unbound; // error[missing-layout]: needs a binding
layout(binding = 500) uniform atomic_uint far; // error[limit]: gl_MaxAtomicCounterBindings
layout(binding = 0, offset = 16380) uniform atomic_uint late[2]; // error[limit]: BufferSize
layout(binding = 0, offset = 64) uniform atomic_uint open[]; // error[array-size]
layout(binding = 0, offset = 68) uniform mediump atomic_uint vague; // error[precision]: 'highp'
layout(binding = 0, offset = 4) uniform sampler2D image; // error[invalid-layout]: has an offset
struct Holder { atomic_uint inner; int other; }; // error[invalid-type]: cannot hold
atomic_uint plain; // error[invalid-type]

void reset(out atomic_uint counter) {} // error[invalid-qualifier]: output parameter

void main() {
    first = pair[0]; // error[not-writable]
    atomicCounterAdd(first, 2u); // error[unavailable]: 4.60
    atomicCounterIncrement(pair); // error[no-overload]
}
