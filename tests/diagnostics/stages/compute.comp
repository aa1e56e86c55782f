#version 450
layout(local_size_x = 8) in; // note: the earlier one is here
layout(local_size_x = 8) in;
layout(local_size_x = 16) in; // error[invalid-layout]: contradicts an earlier layout
layout(local_size_y = 0) in; // error[invalid-layout]: at least 1
layout(local_size_z = 100000) in; // error[invalid-argument]: not 100000
layout(local_size_x = 8) out; // error[invalid-layout]

shared float tile[gl_WorkGroupSize.x];
layout(local_size_y = 2) in; // error[invalid-layout]: before 'gl_WorkGroupSize' is used

layout(location = 0) in float given; // error[wrong-stage]: 'in' cannot be used in a compute
out float result; // error[wrong-stage]
shared float zero = 0.0; // error[invalid-initializer]
shared sampler2D map; // error[invalid-type]
layout(binding = 0) uniform subpassInput previous; // error[wrong-stage]
layout(binding = 1, input_attachment_index = 0) uniform subpassInput next; // error[wrong-stage]

void main() {
    if (gl_LocalInvocationIndex == 0)
        barrier();
    gl_GlobalInvocationID.x = 0; // error[not-writable]: an input
    gl_FragCoord; // error[wrong-stage]: it is for fragment shaders
    dFdx(1.0); // error[wrong-stage]
}
