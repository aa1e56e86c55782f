#version 450
// spirv has: OpCopyObject
layout(binding = 0) buffer B { int values[]; };
void main() {
    int index = -1;
    if (values[0] > 0) values[index] = 1;
}
// options: --stage=comp -O
