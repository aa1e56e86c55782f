#version 310 es
struct Plain { float a; };
struct Nested { Plain inner; };
struct Listed { float list[2]; };

layout(location = 0) in float weights[2]; // error[invalid-interface]: an array, in GLSL ES
layout(location = 0) out float list[2];
layout(location = 2) out Plain plain;
layout(location = 3) out float grid[2][2]; // error[invalid-interface]: an array of arrays
layout(location = 7) out Plain plains[2]; // error[invalid-interface]: or structs
layout(location = 9) out Nested nested; // error[invalid-interface]: a struct with a struct
layout(location = 10) out Listed listed; // error[invalid-interface]: or an array in it
layout(location = 12) out float open[]; // error[array-size]: needs a size
layout(location = 13) out Block { float x; }; // error[unavailable]: GL_EXT_shader_io_blocks
layout(location = 14) noperspective out float screen; // error[unavailable]
layout(Location = 15) out float capital; // warning[invalid-layout]: should be written 'location'

void main() {}
