#version 130
// glsl has: g\.s \+= 1\.0
struct L { float s; sampler2D m; };
uniform L l;
vec4 f(L g) { g.s += 1.0; return texture(g.m, vec2(0.5)) * g.s; }
void main() { gl_FragColor = f(l); }
// options: --stage=frag -O
