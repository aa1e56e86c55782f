// HLSL 2021 for shader model 6.0

static const float3 SUN = float3(-0.85475713f, 0.4223506f, 0.301679f);

struct FragmentInput {
    float4 frag_coord : SV_Position;
    float2 uv : TEXCOORD0;
};

struct FragmentOutput {
    float4 result : SV_Target0;
};

static const float3 BELTS[4] = {float3(0.3f, 0.09f, 0.04f), float3(0.85f, 0.42f, 0.17f),
        float3(1.0f, 0.85f, 0.62f), float3(0.3f, 0.45f, 0.5f)};

cbuffer time_buffer : register(b0, space0) {
    float time;
};

float2 turn(float2 p, float angle) {
    return mul(p, float2x2(float2(cos(angle), sin(angle)), float2(-sin(angle), cos(angle))));
}

float3 tilted(float3 p) {
    float2 rolled = turn(p.xy, -0.3f);
    return float3(rolled.x, turn(float2(rolled.y, p.z), -0.36f));
}

float random(float3 cell) {
    uint3 bits = uint3(int3(clamp(cell, -2147483648.0f, 2147483520.0f)))
            * uint3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uint hash = bits.x ^ bits.y ^ bits.z;
    return float((hash ^ hash >> 15u) * 668265263u >> 8u) / 16777216.0f;
}

float noise_(float3 p) {
    float3 blend = smoothstep(0.0f, 1.0f, frac(p));
    float sum = 0.0f;
    for (uint i = 0u; i < 8u; i++) {
        float3 corner = float3(uint3(i, i >> 1u, i >> 2u) & 1u);
        float3 weights = lerp(1.0f - blend, blend, corner);
        sum += random(floor(p) + corner) * weights.x * weights.y * weights.z;
    }
    return sum;
}

float clouds(float3 p) {
    float sum = 0.0f;
    for (float scale = 1.0f; scale < 32.0f; scale *= 2.0f) {
        sum += noise_(p * scale + scale) / (2.0f * scale);
    }
    return sum;
}

float3 space(float2 p) {
    float3 cell = float3(floor(p * 14.0f), 0.0f);
    float2 star = 0.2f + float2(random(cell + 31.0f), random(cell + 57.0f)) * 0.6f;
    float shine = 3.0f * pow(random(cell), 45.0f) * exp(-26.0f * distance(frac(p * 14.0f), star));
    float nebula = pow(clouds(float3(p * 0.6f, 7.0f)), 5.0f);
    return shine + lerp(float3(0.02f, 0.08f, 0.25f), float3(0.2f, 0.03f, 0.15f),
            saturate(0.3f * p.x)) * nebula;
}

float4 rings(float3 origin, float3 direction) {
    float radius = length(origin - direction * origin.y / direction.y);
    float grooves = clouds(float3(11.0f * radius, 0.0f, 0.0f));
    float edges = smoothstep(1.25f, 1.45f, radius) * (1.0f - smoothstep(2.25f, 2.28f, radius));
    float gap = smoothstep(0.025f, 0.045f, abs(radius - 1.93f));
    float3 tint = lerp(float3(0.45f, 0.3f, 0.22f), float3(1.0f, 0.86f, 0.66f),
            noise_(float3(7.0f * radius, 5.0f, 0.0f)));
    return float4(tint, edges * gap * smoothstep(0.15f, 0.7f, grooves));
}

float3 surface(float3 p, float3 toward_eye) {
    float2 spun = turn(p.xz, 0.1f * time);
    float storms = clouds(float3(3.0f * spun.x, 8.0f * p.y, 3.0f * spun.y));
    float belt = 3.0f * smoothstep(0.2f, 0.8f,
            clouds(float3(0.0f, 5.0f * p.y + 0.45f * storms, 3.0f)));
    float3 color = lerp(BELTS[min(uint(int(clamp(belt, -2147483648.0f, 2147483520.0f))), 3u)],
            BELTS[min(uint(min(int(uint(int(clamp(belt, -2147483648.0f, 2147483520.0f))) + 1u), 3)),
            3u)], frac(belt));
    float shade = p.y < 0.0f ? rings(p, SUN).w : 0.0f;
    float daylight = smoothstep(-0.08f, 1.0f, dot(p, SUN)) * (1.0f - 0.9f * shade);
    float3 haze = float3(0.3f, 0.55f, 1.0f) * pow(1.0f - saturate(dot(p, toward_eye)), 3.0f);
    return (color + haze) * (1.7f * daylight + 0.006f);
}

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    float pixel = 3.1f * ddy(input.uv.y);
    float2 p = (input.uv - 0.5f) * float2(pixel / ddx(input.uv.x), -3.1f);
    float3 toward_eye = tilted(float3(0.0f, 0.0f, 1.0f));
    float height = sqrt(max(1.0f - dot(p, p), 0.0f));
    float3 ground = tilted(float3(p, height));
    float coverage = saturate((1.0f - length(p)) / pixel + 0.5f);
    float3 light = lerp(space(p), surface(normalize(ground), toward_eye), coverage);
    float4 ring = rings(ground, toward_eye);
    float3 on_ring = ground - toward_eye * ground.y / toward_eye.y;
    float from_shadow = length(on_ring - SUN * min(dot(on_ring, SUN), 0.0f));
    bool is_behind = ground.y > 0.0f;
    light = lerp(light, ring.xyz * (0.004f + smoothstep(0.98f, 1.02f, from_shadow)),
            ring.w * (is_behind ? 1.0f - coverage : 1.0f));
    output.result = float4(pow(1.0f - exp(light * -1.3f), 0.45454547f), 1.0f);
    return output;
}
