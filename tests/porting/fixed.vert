#version 120
// The fixed functions' attributes, varyings and state.
uniform float brightness = 1.5;
uniform vec2 shift;
attribute float weight;
varying float weighed;
varying vec2 place;

void main() {
    gl_Position = ftransform();
    gl_FrontColor = gl_Color * brightness * gl_Vertex; // it is clamped before it is interpolated
    gl_TexCoord[0] = gl_MultiTexCoord0 + gl_Vertex + vec4(shift, 0.0, 0.0);
    gl_TexCoord[2] = gl_MultiTexCoord0.yxzw;
    place = gl_Vertex.xy;
    weighed = weight;
}
