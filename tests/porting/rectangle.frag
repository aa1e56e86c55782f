#version 150
// Rectangle textures, and window coordinates.
layout(pixel_center_integer) in vec4 gl_FragCoord;
uniform sampler2DRect image;
out vec4 color;

vec4 fetch(sampler2DRect from, ivec2 at) { return texelFetchOffset(from, at, ivec2(1, 0)); }

void main() {
    vec2 at = gl_FragCoord.xy;
    color.r = texture(image, at / 4.0).r + textureGrad(image, at / 5.0, vec2(1, 0), vec2(0, 1)).g;
    color.g = textureProj(image, vec3(at, 6.0)).g + 0.2 * fract(at.x * 0.5);
    color.b = fetch(image, ivec2(at) % (textureSize(image) - 1)).r + 0.3 * dFdy(at.y);
    color.a = 1.0;
}
