#version 120
uniform sampler2D image;
uniform vec2 shift;
uniform float brightness;
varying vec2 place;
varying float weighed;

void main() {
    vec4 texel = texture2D(image, gl_TexCoord[0].st - 0.5 * shift);
    gl_FragData[0] = vec4(gl_Color.rg * texel.rg * brightness, place.x * weighed, 1.0);
}
