#version 100
#extension GL_OES_standard_derivatives : require
#extension GL_OES_texture_3D : require
#extension GL_EXT_shadow_samplers : require
#extension GL_EXT_shader_texture_lod : require
#extension GL_EXT_frag_depth : require
#extension GL_EXT_draw_buffers : require
// writes: GL_EXT_draw_buffers
// writes: gl_FragDepthEXT = shadow2DEXT\(
// writes: texture2DGradEXT\(
precision mediump float;
uniform sampler2D plain;
uniform mediump sampler3D volume;
uniform sampler2DShadow depths;
varying vec3 at;
void main() {
    gl_FragData[0] = texture2DGradEXT(plain, at.xy, dFdx(at.xy), fwidth(at.xy));
    gl_FragData[1] = texture3D(volume, at) + texture2DLodEXT(plain, at.xy, 1.0);
    gl_FragDepthEXT = shadow2DEXT(depths, at);
}
