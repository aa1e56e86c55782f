#version 450
// glsl has: discard;\s+return 0.0;
layout(location = 0) out float shade;
float hide(float x) {
    bool is_hidden = true;
    shade = x * x + x;
    if (is_hidden) discard;
    return x;
}
void main() { shade = hide(gl_FragCoord.x) + hide(gl_FragCoord.y); }
// options: --stage=frag -Os
