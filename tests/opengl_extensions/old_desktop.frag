#version 110
#extension GL_ARB_shader_texture_lod : require
#extension GL_EXT_texture_array : require
#extension GL_ARB_draw_buffers : require
// judges: mesa
// writes: texture2DProjGradARB\(
// writes: texture2DArrayLod\(
uniform sampler2D plain;
uniform sampler2DArray layers;
varying vec3 at;
void main() {
    gl_FragData[0] = texture2DProjGradARB(plain, at, at.xy, at.yx) + texture2DLod(plain, at.xy, 1.0);
    gl_FragData[1] = texture2DArrayLod(layers, at, 2.0);
}
