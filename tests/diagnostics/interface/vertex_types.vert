#version 450
struct Pair { float a, b; };

layout(location = 0) in bool flag; // error[invalid-interface]: cannot be or hold a 'bool'
layout(location = 1) in Pair pair; // error[invalid-interface]: a struct
layout(location = 3) in sampler2D map; // error[invalid-interface]
layout(location = 4) flat in int index; // error[invalid-qualifier]: of a vertex shader
layout(location = 5) in float weights[2];
layout(location = 7) in Inputs { float x; }; // error[wrong-stage]: cannot have an 'in' block
layout(location = 8) attribute vec2 old; // error[unavailable]: removed from the core profile

layout(location = 0) out Pair pairs[2];
layout(location = 4) out int count;
layout(location = 5) out bvec2 flags; // error[invalid-interface]: a 'bool'
layout(location = 6) out Block { bool hidden; }; // error[invalid-interface]: a 'bool'

void main() {}
