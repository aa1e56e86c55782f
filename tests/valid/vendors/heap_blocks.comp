// validator: 2026.1
// contains: BuiltIn SamplerHeapEXT
// contains: OpConstantSizeOfEXT
// contains: OpBufferPointerEXT
// The block's offset and its first member, and then a descriptor of 32 bytes that is aligned to that.
// contains: OpUntypedAccessChainKHR %\w+ %\w+ %\w+ %uint_288$
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require

layout(push_constant) uniform Offsets { uint samplers_start; uint index; };
layout(buffer_type, std430) buffer Result { vec4 color; };

struct Material {
    bool is_lit;
    texture2D albedo;
    mat2x3 tint;
};

layout(heap_offset = 256) resourceheap Scene {
    uint count;
    layout(descriptor_size = 32) Result result;
    layout(buffer_reference, std430) buffer { float gain; } settings;
    layout(row_major, offset = 512) Material materials[];
} scene;

layout(heap_offset = samplers_start) samplerheap Samplers { sampler filters[2]; };

vec4 look_up(texture2D image) {
    return textureLod(sampler2D(image, filters[1]), vec2(0.5), 0.0);
}

void main() {
    mat2x3 tint = scene.materials[index].tint;
    if (scene.materials[index].is_lit && index < scene.count)
        scene.result.color = look_up(scene.materials[index].albedo) * tint[1].z * scene.settings.gain;
}
