#version 120
#extension GL_ARB_geometry_shader4 : require
// options: --dialect opengl
varying in float alone; // error[invalid-interface]: must be an array
varying out float copies[gl_VerticesIn]; // error[not-constant]: only an input
float table[2][2]; // error[unavailable]: an array of arrays
varying in vec3 gl_PositionIn[]; // error[redeclared-name]: must keep its type
void main() {
    gl_PointSizeIn[0] = 1.0; // error[not-writable]: an input
}
