// options: --dialect opengl
#version 420 compatibility
#extension GL_ARB_explicit_uniform_location : require
layout(pixel_center_integer) in vec4 gl_FragCoord;
vec4 where = gl_FragCoord;
layout(pixel_center_integer) in vec4 gl_FragCoord;
in vec4 gl_FragCoord; // error[redeclared-name]: another layout
in gl_PerFragment { flat vec4 gl_Color; vec4 gl_TexCoord[2]; };
varying vec2 uv;
layout(location = 2) uniform mat4 pair[2];
layout(location = 3) uniform float taken; // error[overlap]: location 3
layout(binding = 79) uniform sampler2D maps[2]; // error[limit]: needs binding 80

void main() {
    gl_FragColor = gl_Color * texture2D(maps[0], gl_TexCoord[1].st);
    gl_SecondaryColor; // error[undeclared-name]: was left out
}
