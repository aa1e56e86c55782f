// options: --auto-bind
// contains: OpSource GLSL 140$
// contains: OpMemberDecorate %Scene 0 MatrixStride 16$
// contains: MatrixInverse
#version 140
#extension GL_ARB_uniform_buffer_object : require

uniform Scene {
    mat4 view;
};
in vec4 position;

void main() {
    gl_Position = inverse(view) * position;
}
