// options: --dialect opengl
#version 100
precision mediump float;
#define HAS_FOG defined(FOG)
#if HAS_FOG // error[invalid-directive]: cannot come from a macro
#endif
#define TEXT(x) #x // error[unavailable]: '#' in a macro
varying vec2 uv;
invariant varying vec4 tint;
in vec2 modern; // error[unavailable]: 'in' at file scope
uniform sampler2D maps[2];
const float last = (1.0, 2.0);
float uint, smooth, layout, mat2x3, samplerBuffer, centroid;
float packed; // error[reserved-name]: reserved

int sin(int x) { return x; }
float cos(float x); // error[redeclared-name]: cannot be redeclared
float twice(float x);
float twice(float x); // error[redeclared-name]: only one prototype
float twice(float x) { float x = 2.0; return x; }
highp float third();
lowp float third() { return 0.3; } // error[invalid-function]: another result
void take(varying float x) {} // error[invalid-qualifier]: a parameter cannot be
/* harmless \
*/
float joined = \
//^ error[unavailable]: continuing a line
    1.0; // a comment \
float swallowed; // error[unavailable]: continuing a comment

void main() {
    float a[2], b[2];
    int n = 7 % 2; // error[unavailable]: needs GLSL ES 3.00
    n = ~n; // error[unavailable]: needs GLSL ES 3.00
    a = b; // error[unavailable]: to assign an array
    a.length(); // error[unavailable]: needs GLSL ES 3.00
    a[0] = 1.0f; // error[unavailable]: needs GLSL ES 3.00
    gl_FragColor = texture2D(maps[n], uv) + vec4(mat2(mat3(gl_DepthRange.far)));
    texture2DLod(maps[0], uv, 0.0); // error[wrong-stage]: for vertex shaders
    texture(maps[0], uv); // error[unavailable]: needs GLSL ES 3.00
}
