// contains: OpDecorate %only RestrictPointer
#version 450
#extension GL_EXT_buffer_reference : require

layout(buffer_reference) buffer Counter {
    uint count;
};
layout(push_constant) uniform Arguments {
    Counter counter;
};

void main() {
    restrict Counter only = counter;
    only.count++;
}
