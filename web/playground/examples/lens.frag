// A lens that follows the pointer, as one would write it for WebGL 1.

precision highp float;

uniform vec2 resolution;
uniform vec2 mouse;
uniform float time;
uniform sampler2D image;

const float RADIUS = 0.3;

void main() {
    vec2 offset = (gl_FragCoord.xy - mouse) / resolution.y;
    float reach = length(offset) / RADIUS;
    float inside = 1.0 - smoothstep(0.985, 1.0, reach);

    // Each colour bends by an amount of its own.
    vec3 power = (0.55 + 0.1 * sin(time)) * vec3(0.94, 1.0, 1.06);
    vec3 bend = power * inside * sqrt(max(1.0 - reach * reach, 0.0));
    vec2 uv = gl_FragCoord.xy / resolution;
    vec2 toward = (mouse - gl_FragCoord.xy) / resolution;
    vec3 light = vec3(texture2D(image, uv + bend.r * toward).r,
                      texture2D(image, uv + bend.g * toward).g,
                      texture2D(image, uv + bend.b * toward).b);

    float shadow = 0.45 * (1.0 - inside - smoothstep(1.0, 1.3, reach));
    float rim = 0.35 * inside * pow(min(reach, 1.0), 14.0);
    gl_FragColor = vec4(light * (1.0 - shadow) + rim, 1.0);
}
