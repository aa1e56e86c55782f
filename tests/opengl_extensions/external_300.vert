#version 300 es
#extension GL_OES_EGL_image_external_essl3 : require
// judges: glslang mesa
// writes: texture\(camera, at\)
uniform samplerExternalOES camera;
in vec2 at;
void main() { gl_Position = texture(camera, at) + texelFetch(camera, textureSize(camera, 0), 0); }
