#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Later;
layout(buffer_reference) buffer Node { Node next; Later later; float value; };
layout(buffer_reference) readonly buffer List { float values[]; };
layout(push_constant) uniform Push { Node node; List list; };

layout(buffer_reference) uniform Uniform { float a; }; // error[invalid-layout]
layout(buffer_reference, buffer_reference_align = 3) buffer Odd { float b; };
//^ error[invalid-layout]: a power of two
layout(binding = 0, buffer_reference_align = 4) buffer Plain { float c; };
//^ error[invalid-layout]: needs 'buffer_reference' too

void main() {
    node.next.next.value = list.values[3];
    node.later.value; // error[invalid-type]: have not been declared yet
    list.values[0] = 1.0; // error[not-writable]: 'readonly'
    const Node first = node; // error[invalid-qualifier]: a reference cannot be 'const'
    List other = node; // error[type-mismatch]: must be 'List', not 'Node'
    other = List(node);
    Node(1); // error[invalid-constructor]: converts only to and from
    uvec2(node); // error[unavailable]: GL_EXT_buffer_reference_uvec2
    node == node; // error[invalid-operands]
    node + 1; // error[unavailable]: GL_EXT_buffer_reference2

#extension GL_EXT_buffer_reference2 : require
    (node + 1).value = node[2].value;
    node + 1.0; // error[invalid-operands]: no such arithmetic
    node + node; // error[invalid-operands]: no such arithmetic
    list + 1; // error[invalid-operands]: no size to step by
}
