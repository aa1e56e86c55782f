#version 450
layout(points) in;
layout(points, max_vertices = 1) out;

in gl_PerVertex { vec4 gl_Position; }; // error[redeclared-name]: must end with '} gl_in[];'
in gl_PerVertex { vec4 gl_Position; } mine[]; // error[redeclared-name]: '} gl_in[];'
in gl_PerVertex { vec4 gl_Position; } gl_in[];

void main() {
    gl_Position = gl_in[0].gl_Position;
    gl_in[0].gl_PointSize; // error[no-such-member]
}

out gl_PerVertex { vec4 gl_Position; }; // error[redeclared-name]: before any member is used
