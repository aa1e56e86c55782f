#version 430
// options: --dialect opengl
subroutine vec4 Shade(float level);
subroutine void Defined() {} // error[invalid-function]: has no body
void Shade(); // error[redeclared-name]: as a subroutine type

layout(index = 3) subroutine(Shade) vec4 grey(float level) { return vec4(level); }
layout(index = 3) subroutine(Shade) vec4 black(float level) { return vec4(0); } // error[overlap]
subroutine(Shade) vec4 whole(int level) { return vec4(level); } // error[invalid-function]: must have
subroutine(Shade) vec4 back(out float level) { return vec4(0); } // error[invalid-function]
subroutine(Shade) vec4 later(float level); // error[invalid-function]: not on a prototype
subroutine(grey) vec4 other(float level) { return vec4(1); } // error[misused-name]
vec4 grey(vec2 levels) { return levels.xxyy; } // error[redeclared-name]: cannot be overloaded

layout(location = 2) subroutine uniform Shade shade, shades[2]; // error[overlap]: location 2
layout(location = 2) uniform float level; // which is numbered apart
subroutine uniform Shade open[]; // error[array-size]
subroutine Shade plain; // error[invalid-qualifier]: 'subroutine uniform Type name;'

subroutine(Shade) vec4 again(float x) { return shade(x); } // error[recursion]

void main() {
    uint index = shade; // error[misused-name]: a subroutine uniform
    shade(); // error[no-overload]
    shades(level); // error[misused-name]: needs an index
    shades[shades.length()](level); // error[invalid-index]
    Shade(level); // error[misused-name]: a subroutine type
}
