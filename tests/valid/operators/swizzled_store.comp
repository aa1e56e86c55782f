// Another invocation may own the other components, so the vector is never stored whole.
// contains: OpAccessChain %\w+ %\w+ %int_0 %int_3$
// contains: OpAccessChain %\w+ %\w+ %int_0 %int_1$
// lacks: OpLoad %v4float
#version 450

layout(binding = 0) buffer Data {
    vec4 value;
};

void main() {
    value.wy = vec2(1, 2);
}
