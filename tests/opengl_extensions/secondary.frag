#version 100
#extension GL_EXT_blend_func_extended : require
// judges: mesa
// writes: gl_SecondaryFragColorEXT =
void main() {
    gl_FragColor = vec4(1.0);
    gl_SecondaryFragColorEXT = vec4(0.5);
}
