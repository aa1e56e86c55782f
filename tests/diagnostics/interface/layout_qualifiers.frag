#version 450
const int BASE = 2;
int variable = 1;

layout(locaton = 0) in float a; // error[invalid-layout]: 'location'
layout(location) in float b; // error[invalid-layout]: needs a value
layout(location = -1) in float c; // error[invalid-argument]: not -1
layout(location = 1.0) in float d; // error[type-mismatch]: must be an integer
layout(location = variable) in float e; // error[not-constant]
layout(location = BASE + 1) in float f;
layout(location = 3, location = 4) in float last_wins;
layout(location = 5, binding = 0) in float g; // error[invalid-layout]: 'binding' does not apply
layout(location = 6, index = 0) in float h; // error[invalid-layout]: 'index' does not apply
layout(location = 0, index = 2) out vec4 i; // error[invalid-argument]: from 0 to 1
layout(location = 1, xfb_buffer = 0) out vec4 j; // error[wrong-stage]
layout(location = 2) vec4 directionless; // error[invalid-layout]: add 'in' or 'out'

layout(binding = 0, std140 = 1) uniform A { float k; }; // error[invalid-layout]: takes no value
layout(binding = 1, packed) uniform B { float l; }; // error[wrong-dialect]: is for OpenGL
layout(binding = 2, shared) uniform C { float m; }; // error[wrong-dialect]: is for OpenGL
layout(location = 0, binding = 3) uniform sampler2D n; // error[wrong-dialect]: is for OpenGL
layout(binding = 3, std140) uniform sampler2D o; // error[invalid-layout]: a variable

layout(row_major) uniform;
layout(binding = 0) uniform; // error[invalid-layout]: a declaration without a variable
layout(early_fragment_tests) out; // error[invalid-layout]
layout(local_size_x = 8) in; // error[wrong-stage]: a fragment shader
flat in; // error[invalid-qualifier]: a declaration without a variable

void main() {}
