#version 100
#extension GL_OES_EGL_image_external : require
// judges: glslang mesa
// writes: samplerExternalOES camera;
uniform samplerExternalOES camera;
varying mediump vec3 at;
void main() { gl_FragColor = texture2D(camera, at.xy) + texture2DProj(camera, at); }
