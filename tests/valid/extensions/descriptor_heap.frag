// validator: 2026.1
// contains: BuiltIn SamplerHeapEXT
// contains: BuiltIn ResourceHeapEXT
// contains: ArrayStride 64$
// contains: ArrayStrideIdEXT
// contains: OpBufferPointerEXT
// lacks: Binding
#version 450
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require

layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, descriptor_stride = 64) uniform texture2D pictures[];
layout(descriptor_heap) uniform Material {
    vec4 tint;
} materials[];
layout(location = 0) flat in int index;
layout(location = 0) out vec4 color;

void main() {
    color = texture(sampler2D(pictures[index], samplers[1]), vec2(0)) * materials[index].tint;
}
