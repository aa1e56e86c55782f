// Arguments are copied in and out, so that any kind of place will do.
// contains: OpFunctionCall %void %swap
// contains: OpVectorShuffle %v2float %\w+ %\w+ 2 0$
// contains: OpFConvert %double
#version 450

layout(binding = 0) buffer Data {
    vec4 stored;
    double wide;
};
shared vec2 cached[2];

void swap(inout vec2 a, inout vec2 b) {
    vec2 first = a;
    a = b;
    b = first;
}

void reset(out float x) {
    x = 0;
}

void main() {
    swap(stored.zx, cached[gl_LocalInvocationIndex]);
    reset(wide);
}
