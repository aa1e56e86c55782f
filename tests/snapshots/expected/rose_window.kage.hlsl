// HLSL 2021 for shader model 6.0
#pragma pack_matrix(row_major)

static const float wedge = 0.5235988f;
static const float panesAcross = 17.0f;

struct tracery_results {
    float edge;
    int opening;
};

struct pane_results {
    float2 owner;
    float edge;
};

struct FragmentInput {
    float4 dstPos : SV_Position;
    float2 srcPos : TEXCOORD0;
    float4 color : TEXCOORD1;
    float4 custom : TEXCOORD2;
};

struct FragmentOutput {
    float4 fragColor : SV_Target0;
};

static const float3 table[5] = {float3(1.0f, 0.5f, 0.03f), float3(0.01f, 0.08f, 0.75f),
        float3(0.8f, 0.01f, 0.04f), float3(0.02f, 0.5f, 0.16f), float3(0.2f, 0.03f, 0.6f)};
static const float3 table_1[5] = {float3(0.9f, 0.03f, 0.03f), float3(0.05f, 0.6f, 0.9f),
        float3(1.0f, 0.5f, 0.03f), float3(0.8f, 0.8f, 0.1f), float3(0.05f, 0.4f, 0.9f)};

cbuffer Uniforms : register(b0, space0) {
    float2 _imageDstTextureSize : packoffset(c0);
    float2 _imageSrcTextureSizes[4] : packoffset(c1);
    float2 _imageDstRegionOrigin : packoffset(c5);
    float2 _imageDstRegionSize : packoffset(c5.z);
    float2 _imageSrcRegionOrigins[4] : packoffset(c6);
    float2 _imageSrcRegionSizes[4] : packoffset(c10);
    row_major float4x4 _projectionMatrix : packoffset(c14);
    float Time : packoffset(c18);
};

Texture2D<float4> imageSrc0 : register(t1, space0);
Texture2D<float4> imageSrc1 : register(t2, space0);
Texture2D<float4> imageSrc2 : register(t3, space0);
Texture2D<float4> imageSrc3 : register(t4, space0);

int remainder_int(int a, int b) {
    return a - a / b * b;
}

float modulo_float(float x, float y) {
    return x - y * floor(x / y);
}

tracery_results tracery(float2 p) {
    float edge = 0.0f;
    int opening = 0;
    float radius = length(p);
    float2 side = float2(0.9659258f, 0.25881904f);
    float edges[5] = {0.17f - radius,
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
    tracery_results value = {edge, opening};
    return value;
}

float2 scatter(float2 cell) {
    int2 bits = int2(cell) * int2(-1640531535, -2048144777) + 1759714724;
    for (int index = 0; index < 2; index++) {
        bits = (bits ^ bits.yx >> 13) * 739982445;
    }
    return float2(bits >> 8 & 65535) / 65535.0f;
}

float2 seedOf(float2 cell) {
    return cell + 0.5f + sin(0.3f * Time + scatter(cell) * 6.2831855f) * 0.35f;
}

pane_results pane(float2 p) {
    float2 owner = (float2)0.0f;
    float edge = 0.0f;
    float nearest = 8.0f;
    for (int i = 0; i < 9; i++) {
        float2 cell = floor(p) + float2(int2(remainder_int(i, 3), i / 3) - 1);
        float d = distance(p, seedOf(cell));
        if (d < nearest) {
            owner = cell;
            nearest = d;
        }
    }
    float2 own = seedOf(owner);
    edge = 8.0f;
    for (int i = 0; i < 25; i++) {
        float2 cell = owner + float2(int2(remainder_int(i, 5), i / 5) - 2);
        if (!all(cell == owner)) {
            float2 other = seedOf(cell);
            edge = min(edge, dot((own + other) / 2.0f - p, normalize(other - own)));
        }
    }
    pane_results value = {owner, edge};
    return value;
}

float4 Fragment(float4 dstPos) {
    float2 size = _imageDstRegionSize;
    float pixel = 2.1f / min(size.x, size.y);
    float2 p = (dstPos.xy - _imageDstRegionOrigin - size / 2.0f) * pixel;
    float radius = length(p);
    float angle = abs(modulo_float(atan2(p.y, p.x) + 0.2617994f, wedge) - 0.2617994f);
    p = float2(cos(angle), sin(angle)) * radius;
    tracery_results result = tracery(p);
    float toStone = result.edge;
    int opening = result.opening;
    pane_results result_1 = pane(p * panesAcross);
    float2 cell = result_1.owner;
    float toLead = result_1.edge;
    toLead /= panesAcross;
    float2 chance = scatter(cell + 40.0f);
    float3 mains[5] = table;
    float3 accents[5] = table_1;
    float3 glass = lerp(mains[opening], accents[opening], step(0.65f, chance.x));
    glass *= (0.5f + chance.y) * (0.35f + 0.9f * smoothstep(0.0f, 0.03f, min(toLead, toStone)));
    glass *= smoothstep(0.0f, pixel, toLead - 0.001f);
    glass += float3(1.0f, 0.8f, 0.5f) * (0.25f * exp(-9.0f * radius * radius));
    float3 stone = float3(0.02f, 0.017f, 0.02f) * (0.4f + 1.6f * exp(25.0f * toStone));
    return float4(sqrt(lerp(stone, glass, smoothstep(0.0f, pixel, toStone))), 1.0f);
}

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    output.fragColor = Fragment(float4(input.dstPos.xyz, 1.0f / input.dstPos.w));
    return output;
}
