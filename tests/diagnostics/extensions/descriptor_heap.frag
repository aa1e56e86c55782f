#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform texture2D single; // error[invalid-layout]: must be an array
layout(descriptor_heap) uniform sampler2D combined[]; // error[invalid-layout]: never combined
layout(descriptor_heap, binding = 0) uniform sampler bound[]; // error[invalid-layout]: no set
layout(descriptor_stride = 16, binding = 1) uniform sampler strided[2];
//^ error[invalid-layout]: needs 'descriptor_heap' too

void main() {
    nonuniformEXT(1);
    nonuniformEXT(1, 2); // error[invalid-argument]: takes one argument
}
