#version 450
#extension GL_EXT_structured_descriptor_heap : require

layout(buffer_type) buffer Data { uint word; };
layout(buffer_type) buffer Named { uint word; } named; // error[invalid-interface]: no instance name
layout(binding = 0) buffer Changing { uint start; };
layout(binding = 1) uniform Data loose; // error[invalid-type]: only a member of a heap

layout(heap_offset = start) resourceheap Moving { uint first; }; // error[invalid-layout]: cannot be written
resourceheap Resources {
    sampler misplaced; // error[invalid-type]: cannot hold 'sampler'
    layout(descriptor_size = 16) uint count; // error[invalid-layout]: only a descriptor
    Data early[]; // error[array-size]: the last member
    Data data;
} resources;
samplerheap Samplers { sampler nearest; } several[2]; // error[invalid-interface]: one block

void main() {
    resources.count = 1u; // error[not-writable]: uniform
}
