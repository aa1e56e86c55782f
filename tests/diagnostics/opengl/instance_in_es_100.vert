#version 100
#extension GL_EXT_draw_instanced : require
// options: --dialect opengl
void main() {
    gl_Position.x = float(gl_InstanceIDEXT);
    gl_Position.y = float(gl_InstanceID); // error[unavailable]: 'gl_InstanceIDEXT'
}
