#version 430
// options: --dialect opengl
subroutine vec4 Shade(float level, inout float rest);
subroutine void Count(sampler2D image);
layout(location = 1) subroutine uniform Shade shades[2];
subroutine uniform Count count;
uniform sampler2D picture;
uniform int choice;
out vec4 color;

subroutine(Count) void nothing(sampler2D image) {}
subroutine(Count) void fetch(sampler2D image) { color += texelFetch(image, ivec2(0), 0); }
subroutine(Shade) vec4 grey(float level, inout float rest) { return vec4(level * rest++); }
layout(index = 0) subroutine(Shade) vec4 black(float level, inout float rest) {
    count(picture);
    return vec4(0.0);
}

void main() {
    float rest = 0.5;
    color = vec4(0.0);
    color += shades[choice % shades.length()](0.5, rest) + grey(1.0, rest);
}
