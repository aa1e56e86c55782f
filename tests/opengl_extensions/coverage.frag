#version 420
#extension GL_INTEL_conservative_rasterization : require
#extension GL_EXT_shader_samples_identical : require
// refused: only GLSL for OpenGL has 'textureSamplesIdenticalEXT'
// writes: layout\(inner_coverage\) in;
layout(inner_coverage) in;
uniform sampler2DMS samples;
out float same;
void main() { same = float(textureSamplesIdenticalEXT(samples, ivec2(gl_FragCoord))); }
