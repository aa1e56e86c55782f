// What is given stays, and the rest fills the gaps.
// options: --auto-bind
// contains: OpDecorate %first Binding 1$
// contains: OpDecorate %given Binding 0$
// contains: OpDecorate %light Binding 2$
// contains: OpDecorate %elsewhere Binding 0$
// contains: OpDecorate %basis Location 1$
// contains: OpDecorate %uv Location 4$
// contains: OpDecorate %color Location 0$
#version 450

uniform sampler2D first;
layout(binding = 0) uniform sampler2D given;
uniform Light {
    vec4 tint;
} light;
layout(set = 1) uniform sampler2D elsewhere;

in mat3 basis;
layout(location = 0) in float fog;
in vec2 uv;
out vec4 color;

void main() {
    color = texture(first, uv) + texture(given, uv) + texture(elsewhere, basis[0].xy);
    color *= light.tint * fog;
}
