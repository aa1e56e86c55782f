// contains: OpTypeForwardPointer %\w+ PhysicalStorageBuffer
// contains: OpMemberDecorate %Node 1 Offset 8$
// contains: OpDecorate %node AliasedPointer
// contains: OpAtomicIAdd %uint
#version 450
#extension GL_EXT_buffer_reference : require

layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node {
    bool is_last;
    Node next;
    uint visits;
};
layout(binding = 0) uniform List {
    Node head;
};

void advance(inout Node cursor) {
    cursor = cursor.next;
}

void main() {
    for (Node node = head; !node.is_last; advance(node))
        atomicAdd(node.visits, 1);
}
