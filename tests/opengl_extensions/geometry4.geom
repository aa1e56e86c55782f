#version 120
#extension GL_ARB_geometry_shader4 : require
// refused: only GLSL for OpenGL has
// writes: #version 150 compatibility #extension GL_ARB_geometry_shader4 : require
// writes: in float weights\[\]\[2\];
// writes: gl_in\[i\].gl_TexCoord\[1\]
varying in vec3 normals[gl_VerticesIn];
varying in float weights[][2];
varying out vec3 normal;
void main() {
    for (int i = 0; i < gl_VerticesIn; i++) {
        normal = normals[i] * weights[i][1];
        gl_TexCoord[0] = gl_TexCoordIn[i][1];
        gl_Position = gl_PositionIn[i];
        EmitVertex();
    }
}
