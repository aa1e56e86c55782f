#version 450
layout(depth_greater) out float gl_FragDepth;
layout(depth_less) out float gl_FragDepth; // error[invalid-layout]: contradicts
layout(depth_greater) out int gl_FragDepth; // error[redeclared-name]: must keep its type, 'float'
in float gl_FragDepth; // error[redeclared-name]: must keep its storage qualifier
layout(depth_any) out float mine; // error[invalid-layout]: a variable
layout(origin_upper_left) in float gl_ClipDistance[]; // error[invalid-layout]: does not apply
in float gl_CullDistance[9]; // error[array-size]: at most 8
in float gl_ClipDistance[2];
in bool gl_FrontFacing; // error[reserved-name]: cannot be redeclared
out int gl_SampleMask[4]; // error[array-size]: at most 2
flat in vec4 gl_FragCoord; // error[invalid-qualifier]: no interpolation qualifier
const int gl_MaxDrawBuffers = 1; // error[reserved-name]

void main() {
    gl_FragDepth = gl_FragCoord.z + gl_ClipDistance[1];
    gl_ClipDistance[2]; // error[invalid-index]
}

layout(origin_upper_left) in vec4 gl_FragCoord; // error[redeclared-name]: after it is used
