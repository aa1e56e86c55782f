#version 450
in vec3 position; // error[missing-layout]: put 'layout(location = 0)' before it
layout(location = 0) in mat4 model; // note: this has it too
layout(location = 3) in vec4 tint; // error[overlap]: location 3 is already taken
layout(location = 4) in vec4 normal;

layout(location = 0) out dvec4 wide;
layout(location = 1) out float under_wide; // error[overlap]: location 1
layout(location = 2) out float first, second; // error[overlap]: location 2
layout(location = 4090) out vec4 far[8]; // error[limit]: past the last location

layout(location = 3) out vec2 low;
layout(location = 3, component = 2) out float high;
layout(location = 3, component = 1) out float clash; // error[overlap]: already taken
layout(location = 3, component = 3) out int other; // error[overlap]: another kind of number
layout(location = 4, component = 2) out vec3 spills; // error[invalid-layout]: does not fit
layout(location = 4, component = 1) out double odd; // error[invalid-layout]: does not fit
layout(location = 4, component = 4) out float past; // error[invalid-argument]: from 0 to 3
layout(location = 4, component = 0) out mat2 matrix; // error[invalid-layout]: only scalars
layout(component = 1) out float nowhere; // error[missing-layout]: needs a location too

layout(location = 5) out vec2 smooth_half;
layout(location = 5, component = 2) flat out vec2 flat_half; // error[overlap]

out Each { layout(location = 10) float a; layout(location = 11) float b; };
out Some { layout(location = 12) float c; float d; }; // error[missing-layout]: every member
out None { float e; }; // error[missing-layout]: needs a location
layout(location = 14) out Back { float f; layout(location = 14) float g; }; // error[overlap]
out Many { layout(location = 20) float h; } many[2]; // error[invalid-layout]: array of blocks

void main() {}
