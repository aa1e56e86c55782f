#version 450
struct Tagged { float value; int tag; };

layout(location = 0) in int index; // error[invalid-interface]: 'index' must be 'flat'
layout(location = 1) in double exact; // error[invalid-interface]: must be 'flat'
layout(location = 2) in Tagged tagged; // error[invalid-interface]: must be 'flat'
layout(location = 4) flat in Tagged flat_tagged;
layout(location = 6) in Block {
    flat uint first;
    uint second; // error[invalid-interface]: 'second' must be 'flat'
};

layout(location = 0) out ivec4 colors[2];
layout(location = 2) out mat2 matrix; // error[invalid-interface]: a matrix
layout(location = 4) out double wide; // error[invalid-interface]: a 64-bit type
layout(location = 5) out Tagged structure; // error[invalid-interface]: a struct
layout(location = 7) out Outputs { vec4 color; }; // error[wrong-stage]: an 'out' block

void main() {}
