#version 450
// Northern lights over mountains and a lake.
//
//     swizzle render aurora.frag --size 800x400 --uniform time=3 -o aurora.png

layout(push_constant) uniform Clock {
    float time;
};

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float random(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell)) * uvec2(0x9E3779B1u, 0x85EBCA77u);
    uint hash = (bits.x ^ (bits.y >> 13) ^ bits.y) * 0xC2B2AE3Du;
    return float((hash ^ (hash >> 15)) * 0x27D4EB2Fu >> 8) / 16777216.0;
}

float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 blend = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(random(cell), random(cell + vec2(1, 0)), blend.x),
               mix(random(cell + vec2(0, 1)), random(cell + vec2(1, 1)), blend.x), blend.y);
}

// The height of a range of mountains, from 0 to 1.
float ridge(float x, float seed) {
    float height = 0.0;
    for (float scale = 1.0; scale < 64.0; scale *= 2.0)
        height += (1.0 - abs(2.0 * noise(vec2(x * scale, seed + scale)) - 1.0)) / (2.0 * scale);
    return height * height;
}

// A curtain has a sharp green hem, and rays that fade upward into violet.
vec3 curtain(vec2 p, float seed) {
    float along = p.x + 0.25 * p.x * p.y + 0.07 * sin(4.0 * p.x + seed + 0.2 * time);
    float hem = 0.17 + 0.07 * seed + 0.11 * sin(2.3 * along + 2.1 * seed + 0.1 * time) +
                0.05 * noise(vec2(5.0 * along, seed));
    float rays = 0.6 * noise(vec2(14.0 * along + time, seed)) +
                 0.4 * noise(vec2(70.0 * along, seed));
    float height = p.y - hem;
    float glow = height < 0.0 ? exp(45.0 * height) : exp(-height / (0.04 + 0.13 * rays));
    float presence = smoothstep(0.15, 0.9, noise(vec2(1.7 * along + 3.0 * seed, 8.0)));
    vec3 tint = mix(vec3(0.05, 1.0, 0.35), vec3(0.7, 0.1, 1.0), smoothstep(0.0, 0.27, height));
    return tint * glow * (0.35 + rays) * (0.08 + presence);
}

vec3 stars(vec2 p) {
    vec2 cell = floor(60.0 * p);
    vec2 center = 0.2 + 0.6 * vec2(random(cell + 71.0), random(cell + 19.0));
    float distance_to_center = distance(60.0 * p - cell, center);
    return vec3(0.8, 0.9, 1.0) * pow(random(cell), 40.0) * exp(-18.0 * distance_to_center) * 3.0;
}

// The shore is at y = 0.
vec3 landscape(vec2 p, float pixel) {
    vec3 light = mix(vec3(0.01, 0.05, 0.08), vec3(0.002, 0.003, 0.02), sqrt(p.y)) + stars(p);
    for (int i = 0; i < 3; i++)
        light += 0.6 * curtain(p, float(i));
    for (int i = 0; i < 3; i++) {
        float farness = 1.0 - float(i) / 2.0;
        float peak = (0.06 + 0.17 * farness) * ridge(1.6 * p.x + 9.0, 100.0 * float(i));
        vec3 rock = mix(vec3(0.001, 0.002, 0.005), vec3(0.008, 0.035, 0.05), farness * farness);
        rock *= 0.6 + exp(-14.0 * p.y);
        light = mix(rock, light, smoothstep(-pixel, pixel, p.y - peak));
    }
    return light;
}

void main() {
    float pixel = dFdy(uv.y);
    vec2 p = vec2((uv.x - 0.5) * pixel / dFdx(uv.x), 0.72 - uv.y);
    float depth = max(-p.y, 0.0);
    float ripple = noise(vec2(2.0 * p.x, 9.0) / (depth + 0.08) + time) - 0.5;
    vec2 mirrored = vec2(p.x, abs(p.y)) + depth * vec2(0.1 * ripple, 0.7 + 0.15 * ripple);
    vec3 light = landscape(mirrored, pixel);
    if (depth > 0.0)
        light = light * (0.55 - depth) + vec3(0.001, 0.004, 0.008);
    color = vec4(pow(1.0 - exp(-1.5 * light), vec3(1.0 / 2.2)), 1.0);
}
