#version 450
#define NOTHING()
// spirv has: OpEntryPoint
void main() { NOTHING() }
// options: --stage=vert
