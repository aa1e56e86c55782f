#version 300 es
#extension GL_OES_EGL_image_external_essl3 : require
// wgsl has: textureDimensions\(camera\)
uniform samplerExternalOES camera;
void main() { gl_Position = vec4(textureSize(camera, 2), 0, 1); }
// options: --stage=vert --dialect=opengl
