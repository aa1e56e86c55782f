// MSL 2.0 or later.
#include <metal_stdlib>

using namespace metal;

constant float3 SUN = float3(-0.85475713f, 0.4223506f, 0.301679f);

struct FragmentInput {
    float2 uv [[user(locn0)]];
};

struct FragmentOutput {
    float4 result [[color(0)]];
};

constant array<float3, 4> BELTS = array<float3, 4>{float3(0.3f, 0.09f, 0.04f),
        float3(0.85f, 0.42f, 0.17f), float3(1.0f, 0.85f, 0.62f), float3(0.3f, 0.45f, 0.5f)};

static float2 turn(float2 p, float angle) {
    return float2x2(float2(cos(angle), sin(angle)), float2(-sin(angle), cos(angle))) * p;
}

static float3 tilted(float3 p) {
    const float2 rolled = turn(p.xy, -0.3f);
    return float3(rolled.x, turn(float2(rolled.y, p.z), -0.36f));
}

static float random(float3 cell) {
    const uint3 bits = as_type<uint3>(int3(clamp(cell, float3(-2147483648.0f),
            float3(2147483520.0f)))) * uint3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    const uint hash = bits.x ^ bits.y ^ bits.z;
    return float((hash ^ hash >> 15u) * 668265263u >> 8u) / 16777216.0f;
}

static float noise(float3 p) {
    const float3 blend = smoothstep(float3(0.0f), float3(1.0f), fract(p));
    float sum = 0.0f;
    for (uint i = 0u; i < 8u; i++) {
        const float3 corner = float3(uint3(i, i >> 1u, i >> 2u) & uint3(1u));
        const float3 weights = mix(1.0f - blend, blend, corner);
        sum += random(floor(p) + corner) * weights.x * weights.y * weights.z;
    }
    return sum;
}

static float clouds(float3 p) {
    float sum = 0.0f;
    for (float scale = 1.0f; scale < 32.0f; scale *= 2.0f) {
        sum += noise(p * scale + scale) / (2.0f * scale);
    }
    return sum;
}

static float3 space(float2 p) {
    const float3 cell = float3(floor(p * 14.0f), 0.0f);
    const float2 star = 0.2f + float2(random(cell + 31.0f), random(cell + 57.0f)) * 0.6f;
    const float shine = 3.0f * pow(random(cell), 45.0f)
            * exp(-26.0f * distance(fract(p * 14.0f), star));
    const float nebula = pow(clouds(float3(p * 0.6f, 7.0f)), 5.0f);
    return shine + mix(float3(0.02f, 0.08f, 0.25f), float3(0.2f, 0.03f, 0.15f),
            float3(clamp(0.3f * p.x, 0.0f, 1.0f))) * nebula;
}

static float4 rings(float3 origin, float3 direction) {
    const float radius = length(origin - direction * origin.y / direction.y);
    const float grooves = clouds(float3(11.0f * radius, 0.0f, 0.0f));
    const float edges = smoothstep(1.25f, 1.45f, radius)
            * (1.0f - smoothstep(2.25f, 2.28f, radius));
    const float gap = smoothstep(0.025f, 0.045f, abs(radius - 1.93f));
    const float3 tint = mix(float3(0.45f, 0.3f, 0.22f), float3(1.0f, 0.86f, 0.66f),
            float3(noise(float3(7.0f * radius, 5.0f, 0.0f))));
    return float4(tint, edges * gap * smoothstep(0.15f, 0.7f, grooves));
}

static float3 surface(float3 p, float3 toward_eye, constant float& time) {
    const float2 spun = turn(p.xz, 0.1f * time);
    const float storms = clouds(float3(3.0f * spun.x, 8.0f * p.y, 3.0f * spun.y));
    const float belt = 3.0f * smoothstep(0.2f, 0.8f,
            clouds(float3(0.0f, 5.0f * p.y + 0.45f * storms, 3.0f)));
    const float3 color = mix(BELTS[min(uint(int(clamp(belt, -2147483648.0f, 2147483520.0f))), 3u)],
            BELTS[min(uint(min(int(uint(int(clamp(belt, -2147483648.0f, 2147483520.0f))) + 1u), 3)),
            3u)], float3(fract(belt)));
    const float shade = p.y < 0.0f ? rings(p, SUN).w : 0.0f;
    const float daylight = smoothstep(-0.08f, 1.0f, dot(p, SUN)) * (1.0f - 0.9f * shade);
    const float3 haze = float3(0.3f, 0.55f, 1.0f)
            * pow(1.0f - clamp(dot(p, toward_eye), 0.0f, 1.0f), 3.0f);
    return (color + haze) * (1.7f * daylight + 0.006f);
}

fragment FragmentOutput main_(
    FragmentInput input [[stage_in]],
    constant float& time [[buffer(0)]]) {
    FragmentOutput output = FragmentOutput{};
    const float pixel = 3.1f * dfdy(input.uv.y);
    const float2 p = (input.uv - 0.5f) * float2(pixel / dfdx(input.uv.x), -3.1f);
    const float3 toward_eye = tilted(float3(0.0f, 0.0f, 1.0f));
    const float height = sqrt(max(1.0f - dot(p, p), 0.0f));
    const float3 ground = tilted(float3(p, height));
    const float coverage = clamp((1.0f - length(p)) / pixel + 0.5f, 0.0f, 1.0f);
    float3 light = mix(space(p), surface(normalize(ground), toward_eye, time), float3(coverage));
    const float4 ring = rings(ground, toward_eye);
    const float3 on_ring = ground - toward_eye * ground.y / toward_eye.y;
    const float from_shadow = length(on_ring - SUN * min(dot(on_ring, SUN), 0.0f));
    const bool is_behind = ground.y > 0.0f;
    light = mix(light, ring.xyz * (0.004f + smoothstep(0.98f, 1.02f, from_shadow)),
            float3(ring.w * (is_behind ? 1.0f - coverage : 1.0f)));
    output.result = float4(pow(1.0f - exp(light * -1.3f), float3(0.45454547f)), 1.0f);
    return output;
}
