// capabilities: Shader PhysicalStorageBufferAddresses
// contains: OpBitcast %_ptr_PhysicalStorageBuffer_Item
// contains: OpBitcast %v2uint
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require

layout(buffer_reference) buffer Item {
    uvec2 self;
};
layout(push_constant) uniform Arguments {
    uvec2 address;
};

void main() {
    Item item = Item(address);
    item.self = uvec2(item);
}
