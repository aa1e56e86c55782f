// options: --dialect opengl --warn-reserved
#version 130
flat in vec4 gl_Color;
float sample, patch; // warning[reserved-name]: 'sample' cannot be a name from GLSL 4.00 warning[reserved-name]: 'patch'
float row_major; // error[reserved-name]: reserved
float grown[];
void fill() { grown[1] = sample; }
float grown[] = float[](1.0, 2.0, 3.0);
uniform Block { vec4 tint; }; // error[unavailable]: a block of uniforms
uniform sampler2D maps[2];

void convert(vec4 x, out vec4 y) {}
void convert(vec4 x, out ivec4 y) {}

void main() {
    vec4 result;
    convert(ivec4(grown.length()), result); // error[ambiguous-call]: more than one
    texture2D(maps[int(sample)], vec2(0)); // error[unavailable]: a variable index
}
