#version 120
// Loose uniforms of every shape, with and without initializers.
struct Band {
    vec3 color;
    bool is_on;
    float edges[2];
};
uniform Band bands[2] = Band[2](Band(vec3(0.9, 0.2, 0.1), true, float[2](0.1, 0.4)),
                                Band(vec3(0.1, 0.3, 0.8), true, float[2](0.5, 0.9)));
uniform mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
uniform bvec2 mirrors;
uniform int steps = 5;
uniform float floor_;
varying vec2 uv;

void main() {
    vec2 at = turn * vec2(mirrors.x ? 1.0 - uv.x : uv.x, mirrors.y ? 1.0 - uv.y : uv.y);
    vec3 color = vec3(floor_ + 0.3 * floor(uv.x * float(steps)) / float(steps));
    for (int i = 0; i < 2; i++) {
        if (bands[i].is_on && at.y > bands[i].edges[0] && at.y < bands[i].edges[1])
            color += bands[i].color * uv.y;
    }
    gl_FragColor = vec4(color, 1.0);
}
