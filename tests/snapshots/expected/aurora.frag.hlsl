// HLSL 2021 for shader model 6.0

struct FragmentInput {
    float4 frag_coord : SV_Position;
    float2 uv : TEXCOORD0;
};

struct FragmentOutput {
    float4 color : SV_Target0;
};

cbuffer Clock : register(b0, space32) {
    float time;
};

float random(float2 cell) {
    uint2 bits = uint2(int2(cell)) * uint2(0x9e3779b1u, 0x85ebca77u);
    uint hash = (bits.x ^ bits.y >> 13 ^ bits.y) * 0xc2b2ae3du;
    return float((hash ^ hash >> 15) * 668265263u >> 8) / 16777216.0f;
}

float noise_(float2 p) {
    float2 cell = floor(p);
    float2 blend = smoothstep(0.0f, 1.0f, p - cell);
    return lerp(lerp(random(cell), random(cell + float2(1.0f, 0.0f)), blend.x),
            lerp(random(cell + float2(0.0f, 1.0f)), random(cell + 1.0f), blend.x), blend.y);
}

float3 stars(float2 p) {
    float2 cell = floor(p * 60.0f);
    float2 center_ = 0.2f + float2(random(cell + 71.0f), random(cell + 19.0f)) * 0.6f;
    float distance_to_center = distance(p * 60.0f - cell, center_);
    return float3(0.8f, 0.9f, 1.0f) * pow(random(cell), 40.0f) * exp(-18.0f * distance_to_center)
            * 3.0f;
}

float3 curtain(float2 p, float seed) {
    float along = p.x + 0.25f * p.x * p.y + 0.07f * sin(4.0f * p.x + seed + 0.2f * time);
    float hem = 0.17f + 0.07f * seed + 0.11f * sin(2.3f * along + 2.1f * seed + 0.1f * time)
            + 0.05f * noise_(float2(5.0f * along, seed));
    float rays = 0.6f * noise_(float2(14.0f * along + time, seed))
            + 0.4f * noise_(float2(70.0f * along, seed));
    float height = p.y - hem;
    float glow = height < 0.0f ? exp(45.0f * height) : exp(-height / (0.04f + 0.13f * rays));
    float presence = smoothstep(0.15f, 0.9f, noise_(float2(1.7f * along + 3.0f * seed, 8.0f)));
    float3 tint = lerp(float3(0.05f, 1.0f, 0.35f), float3(0.7f, 0.1f, 1.0f),
            smoothstep(0.0f, 0.27f, height));
    return tint * glow * (0.35f + rays) * (0.08f + presence);
}

float ridge(float x, float seed) {
    float height = 0.0f;
    for (float scale = 1.0f; scale < 64.0f; scale *= 2.0f) {
        height += (1.0f - abs(2.0f * noise_(float2(x * scale, seed + scale)) - 1.0f))
                / (2.0f * scale);
    }
    return height * height;
}

float3 landscape(float2 p, float pixel) {
    float3 light = lerp(float3(0.01f, 0.05f, 0.08f), float3(0.002f, 0.003f, 0.02f), sqrt(p.y))
            + stars(p);
    for (int i = 0; i < 3; i++) {
        light += curtain(p, float(i)) * 0.6f;
    }
    for (int i = 0; i < 3; i++) {
        float farness = 1.0f - float(i) / 2.0f;
        float peak = (0.06f + 0.17f * farness) * ridge(1.6f * p.x + 9.0f, 100.0f * float(i));
        float3 rock = lerp(float3(0.001f, 0.002f, 0.005f), float3(0.008f, 0.035f, 0.05f),
                farness * farness);
        rock *= 0.6f + exp(-14.0f * p.y);
        light = lerp(rock, light, smoothstep(-pixel, pixel, p.y - peak));
    }
    return light;
}

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    float pixel = ddy(input.uv.y);
    float2 p = float2((input.uv.x - 0.5f) * pixel / ddx(input.uv.x), 0.72f - input.uv.y);
    float depth = max(-p.y, 0.0f);
    float ripple = noise_(float2(2.0f * p.x, 9.0f) / (depth + 0.08f) + time) - 0.5f;
    float2 mirrored = float2(p.x, abs(p.y)) + float2(0.1f * ripple, 0.7f + 0.15f * ripple) * depth;
    float3 light = landscape(mirrored, pixel);
    if (depth > 0.0f) {
        light = light * (0.55f - depth) + float3(0.001f, 0.004f, 0.008f);
    }
    output.color = float4(pow(1.0f - exp(light * -1.5f), 0.45454544f), 1.0f);
    return output;
}
