// MSL 2.0 or later.
#include <metal_stdlib>

using namespace metal;

constant float wedge = 0.5235988f;
constant float panesAcross = 17.0f;

struct tracery_results {
    float edge;
    int opening;
};

struct Uniforms {
    float2 _imageDstTextureSize;
    array<float4, 4> _imageSrcTextureSizes;
    float2 _imageDstRegionOrigin;
    float2 _imageDstRegionSize;
    array<float4, 4> _imageSrcRegionOrigins;
    array<float4, 4> _imageSrcRegionSizes;
    float4x4 _projectionMatrix;
    float Time;
};

struct pane_results {
    float2 owner;
    float edge;
};

struct FragmentInput {
    float2 srcPos [[user(locn0)]];
    float4 color [[user(locn1)]];
    float4 custom [[user(locn2)]];
};

struct FragmentOutput {
    float4 fragColor [[color(0)]];
};

static float modulo_float(float x, float y) {
    return x - y * floor(x / y);
}

static tracery_results tracery(float2 p) {
    float edge = 0.0f;
    int opening = 0;
    float radius = length(p);
    float2 side = float2(0.9659258f, 0.25881904f);
    array<float, 5> edges = array<float, 5>{0.17f - radius,
            min(radius - 0.19f, max(min(dot(p, float2(side.y, -side.x)) - 0.01f, 0.56f - p.x),
            0.138f - distance(p, float2(0.56f, 0.0f)))), 0.096f - distance(p, float2(0.812f, 0.0f)),
            0.088f - distance(p, side * 0.79f), min(radius - 0.925f, 0.985f - radius)};
    edge = -1.0f;
    for (int i = 0; i < 5; i++) {
        float e = edges[i];
        if (e > edge) {
            edge = e;
            opening = i;
        }
    }
    return tracery_results{edge, opening};
}

static int remainder_int(int x, int y) {
    return int(uint(x) - uint(x / y) * uint(y));
}

static float2 scatter(float2 cell) {
    int2 bits = int2(uint2(int2(cell)) * uint2(int2(-1640531535, -2048144777)) + uint2(1759714724));
    for (int index = 0; index < 2; index++) {
        bits = int2(uint2(bits ^ bits.yx >> int2(13)) * uint2(739982445));
    }
    return float2(bits >> int2(8) & int2(65535)) / 65535.0f;
}

static float2 seedOf(float2 cell, constant Uniforms& uniforms) {
    return cell + 0.5f + sin(0.3f * uniforms.Time + scatter(cell) * 6.2831855f) * 0.35f;
}

static pane_results pane(float2 p, constant Uniforms& uniforms) {
    float2 owner = float2(0.0f);
    float edge = 0.0f;
    float nearest = 8.0f;
    for (int i = 0; i < 9; i++) {
        float2 cell = floor(p) + float2(int2(uint2(int2(remainder_int(i, 3), i / 3)) - uint2(1)));
        float d = distance(p, seedOf(cell, uniforms));
        if (d < nearest) {
            owner = cell;
            nearest = d;
        }
    }
    float2 own = seedOf(owner, uniforms);
    edge = 8.0f;
    for (int i = 0; i < 25; i++) {
        float2 cell = owner + float2(int2(uint2(int2(remainder_int(i, 5), i / 5)) - uint2(2)));
        if (!all(cell == owner)) {
            float2 other = seedOf(cell, uniforms);
            edge = min(edge, dot((own + other) / 2.0f - p, normalize(other - own)));
        }
    }
    return pane_results{owner, edge};
}

static float4 Fragment(float4 dstPos, constant Uniforms& uniforms) {
    float2 size = uniforms._imageDstRegionSize;
    float pixel = 2.1f / min(size.x, size.y);
    float2 p = (dstPos.xy - uniforms._imageDstRegionOrigin - size / 2.0f) * pixel;
    float radius = length(p);
    float angle = abs(modulo_float(precise::atan2(p.y, p.x) + 0.2617994f, wedge) - 0.2617994f);
    p = float2(cos(angle), sin(angle)) * radius;
    const tracery_results result = tracery(p);
    float toStone = result.edge;
    int opening = result.opening;
    const pane_results result_1 = pane(p * panesAcross, uniforms);
    float2 cell = result_1.owner;
    float toLead = result_1.edge;
    toLead /= panesAcross;
    float2 chance = scatter(cell + 40.0f);
    array<float3, 5> mains = array<float3, 5>{float3(1.0f, 0.5f, 0.03f),
            float3(0.01f, 0.08f, 0.75f), float3(0.8f, 0.01f, 0.04f), float3(0.02f, 0.5f, 0.16f),
            float3(0.2f, 0.03f, 0.6f)};
    array<float3, 5> accents = array<float3, 5>{float3(0.9f, 0.03f, 0.03f),
            float3(0.05f, 0.6f, 0.9f), float3(1.0f, 0.5f, 0.03f), float3(0.8f, 0.8f, 0.1f),
            float3(0.05f, 0.4f, 0.9f)};
    float3 glass = mix(mains[opening], accents[opening], float3(step(0.65f, chance.x)));
    glass *= (0.5f + chance.y) * (0.35f + 0.9f * smoothstep(0.0f, 0.03f, min(toLead, toStone)));
    glass *= smoothstep(0.0f, pixel, toLead - 0.001f);
    glass += float3(1.0f, 0.8f, 0.5f) * (0.25f * exp(-9.0f * radius * radius));
    float3 stone = float3(0.02f, 0.017f, 0.02f) * (0.4f + 1.6f * exp(25.0f * toStone));
    return float4(sqrt(mix(stone, glass, float3(smoothstep(0.0f, pixel, toStone)))), 1.0f);
}

fragment FragmentOutput main_(
    FragmentInput input [[stage_in]],
    float4 dstPos [[position]],
    constant Uniforms& uniforms [[buffer(0)]]) {
    FragmentOutput output = FragmentOutput{};
    output.fragColor = Fragment(dstPos, uniforms);
    return output;
}
