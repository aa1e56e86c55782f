#version 300 es

precision highp float;
precision highp int;

const vec3 SUN = vec3(-0.85475713, 0.4223506, 0.301679);

const vec3 BELTS[4] = vec3[4](vec3(0.3, 0.09, 0.04), vec3(0.85, 0.42, 0.17), vec3(1.0, 0.85, 0.62),
        vec3(0.3, 0.45, 0.5));

layout(std140) uniform time_block {
    float time;
};

layout(location = 0) out vec4 result;
in vec2 location0;

vec2 turn(vec2 p, float angle) {
    return mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle))) * p;
}

vec3 tilted(vec3 p) {
    vec2 rolled = turn(p.xy, -0.3);
    return vec3(rolled.x, turn(vec2(rolled.y, p.z), -0.36));
}

float random(vec3 cell) {
    uvec3 bits = uvec3(ivec3(clamp(cell, -2147483648.0, 2147483520.0)))
            * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uint hash = bits.x ^ bits.y ^ bits.z;
    return float((hash ^ hash >> 15u) * 668265263u >> 8u) / 16777216.0;
}

float noise(vec3 p) {
    vec3 blend = smoothstep(0.0, 1.0, fract(p));
    float sum = 0.0;
    for (uint i = 0u; i < 8u; i++) {
        vec3 corner = vec3(uvec3(i, i >> 1u, i >> 2u) & 1u);
        vec3 weights = mix(1.0 - blend, blend, corner);
        sum += random(floor(p) + corner) * weights.x * weights.y * weights.z;
    }
    return sum;
}

float clouds(vec3 p) {
    float sum = 0.0;
    for (float scale = 1.0; scale < 32.0; scale *= 2.0) {
        sum += noise(p * scale + scale) / (2.0 * scale);
    }
    return sum;
}

vec3 space(vec2 p) {
    vec3 cell = vec3(floor(p * 14.0), 0.0);
    vec2 star = 0.2 + vec2(random(cell + 31.0), random(cell + 57.0)) * 0.6;
    float shine = 3.0 * pow(random(cell), 45.0) * exp(-26.0 * distance(fract(p * 14.0), star));
    float nebula = pow(clouds(vec3(p * 0.6, 7.0)), 5.0);
    return shine + mix(vec3(0.02, 0.08, 0.25), vec3(0.2, 0.03, 0.15), clamp(0.3 * p.x, 0.0, 1.0))
            * nebula;
}

vec4 rings(vec3 origin, vec3 direction) {
    float radius = length(origin - direction * origin.y / direction.y);
    float grooves = clouds(vec3(11.0 * radius, 0.0, 0.0));
    float edges = smoothstep(1.25, 1.45, radius) * (1.0 - smoothstep(2.25, 2.28, radius));
    float gap = smoothstep(0.025, 0.045, abs(radius - 1.93));
    vec3 tint = mix(vec3(0.45, 0.3, 0.22), vec3(1.0, 0.86, 0.66),
            noise(vec3(7.0 * radius, 5.0, 0.0)));
    return vec4(tint, edges * gap * smoothstep(0.15, 0.7, grooves));
}

vec3 surface(vec3 p, vec3 toward_eye) {
    vec2 spun = turn(p.xz, 0.1 * time);
    float storms = clouds(vec3(3.0 * spun.x, 8.0 * p.y, 3.0 * spun.y));
    float belt = 3.0 * smoothstep(0.2, 0.8, clouds(vec3(0.0, 5.0 * p.y + 0.45 * storms, 3.0)));
    vec3 color = mix(BELTS[min(uint(int(clamp(belt, -2147483648.0, 2147483520.0))), 3u)],
            BELTS[min(uint(min(int(clamp(belt, -2147483648.0, 2147483520.0)) + 1, 3)), 3u)],
            fract(belt));
    float shade = p.y < 0.0 ? rings(p, SUN).w : 0.0;
    float daylight = smoothstep(-0.08, 1.0, dot(p, SUN)) * (1.0 - 0.9 * shade);
    vec3 haze = vec3(0.3, 0.55, 1.0) * pow(1.0 - clamp(dot(p, toward_eye), 0.0, 1.0), 3.0);
    return (color + haze) * (1.7 * daylight + 0.006);
}

void main() {
    float pixel = 3.1 * dFdy(location0.y);
    vec2 p = (location0 - 0.5) * vec2(pixel / dFdx(location0.x), -3.1);
    vec3 toward_eye = tilted(vec3(0.0, 0.0, 1.0));
    float height = sqrt(max(1.0 - dot(p, p), 0.0));
    vec3 ground = tilted(vec3(p, height));
    float coverage = clamp((1.0 - length(p)) / pixel + 0.5, 0.0, 1.0);
    vec3 light = mix(space(p), surface(normalize(ground), toward_eye), coverage);
    vec4 ring = rings(ground, toward_eye);
    vec3 on_ring = ground - toward_eye * ground.y / toward_eye.y;
    float from_shadow = length(on_ring - SUN * min(dot(on_ring, SUN), 0.0));
    bool is_behind = ground.y > 0.0;
    light = mix(light, ring.xyz * (0.004 + smoothstep(0.98, 1.02, from_shadow)),
            ring.w * (is_behind ? 1.0 - coverage : 1.0));
    result = vec4(pow(1.0 - exp(light * -1.3), vec3(0.45454547)), 1.0);
}
