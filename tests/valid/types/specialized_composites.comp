// contains: %steps = OpSpecConstantComposite
#version 450
#extension GL_EXT_spec_constant_composites : require

layout(constant_id = 0) const int first = 1;
const int steps[2] = int[](first, 2);

layout(binding = 0) buffer Data {
    int chosen;
};

void main() {
    chosen = steps[chosen];
}
