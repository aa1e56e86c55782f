// HLSL 2021 for shader model 6.0
#pragma pack_matrix(row_major)

static const int ground = 0;
static const int gold = 1;
static const int lacquer = 2;
static const float farthest = 30.0f;

struct scene_results {
    float nearest;
    int material;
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

static const float3 table[3] = {float3(0.16f, 0.2f, 0.28f), float3(0.22f, 0.11f, 0.01f),
        float3(0.01f, 0.33f, 0.36f)};
static const float3 table_1[3] = {(float3)0.06f, float3(1.0f, 0.7f, 0.27f), (float3)0.07f};
static const float2 table_2[4] = {float2(-3.0f, -1.0f), float2(1.0f, -3.0f), float2(3.0f, 1.0f),
        float2(-1.0f, 3.0f)};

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

float2 rotate(float2 p, float angle) {
    float c = cos(angle);
    float s = sin(angle);
    return mul(p, float2x2(float2(c, s), float2(-s, c)));
}

float torus(float3 p) {
    return length(float2(length(p.xy) - 0.8f, p.z)) - 0.24f;
}

scene_results scene(float3 p) {
    float nearest = 0.0f;
    int material = 0;
    nearest = p.y + 0.95f;
    material = ground;
    p.xz = rotate(p.xz, Time);
    p.yz = rotate(p.yz, 0.7f);
    float d = torus(p - float3(0.42f, 0.0f, 0.0f));
    if (d < nearest) {
        nearest = d;
        material = gold;
    }
    float d_1 = torus(p.xzy + float3(0.42f, 0.0f, 0.0f));
    if (d_1 < nearest) {
        nearest = d_1;
        material = lacquer;
    }
    scene_results value = {nearest, material};
    return value;
}

float clearance(float3 p) {
    float d = scene(p).nearest;
    return d;
}

float march(float3 origin, float3 direction) {
    float travelled = 0.01f;
    for (int index = 0; index < 128; index++) {
        float d = clearance(origin + direction * travelled);
        travelled += d;
        if (d < 0.0005f || travelled > farthest) {
            break;
        }
    }
    return travelled;
}

float3 sky(float3 direction, float3 toLight) {
    float3 dusk = lerp(float3(1.0f, 0.52f, 0.3f), float3(0.05f, 0.11f, 0.3f),
            sqrt(saturate(2.0f * direction.y)));
    float lamp = smoothstep(0.94f, 0.97f, dot(direction, toLight));
    return dusk + float3(1.0f, 0.93f, 0.82f) * (9.0f * lamp);
}

float3 normalAt(float3 p) {
    float3 gradient = (float3)0.0f;
    for (int axis = 0; axis < 3; axis++) {
        float3 nudge = (float3)0.0f;
        nudge[axis] = 0.002f;
        gradient[axis] = clearance(p + nudge) - clearance(p - nudge);
    }
    return normalize(gradient);
}

float visibility(float3 p, float3 toLight) {
    float share = 1.0f;
    float travelled = 0.03f;
    for (int index = 0; index < 40; index++) {
        float d = clearance(p + toLight * travelled);
        share = min(share, 7.0f * d / travelled);
        travelled += clamp(d, 0.03f, 0.15f);
    }
    return smoothstep(0.0f, 1.0f, share);
}

float3 trace(float3 origin, float3 direction) {
    float3 scattered[3] = table;
    float3 mirrored[3] = table_1;
    float3 toLight = float3(-0.54715294f, 0.7295372f, 0.41036466f);
    float3 light = (float3)0.0f;
    float3 weight = (float3)1.0f;
    for (int index = 0; index < 3; index++) {
        float travelled = march(origin, direction);
        if (travelled > farthest) {
            return light + weight * sky(direction, toLight);
        }
        float haze = smoothstep(5.0f, farthest, travelled);
        light += weight * haze * sky(direction, toLight);
        weight *= 1.0f - haze;
        origin += direction * travelled;
        int material = scene(origin).material;
        float3 normal = normalAt(origin);
        float sun = max(dot(normal, toLight), 0.0f) * visibility(origin, toLight);
        float openness = clearance(origin + normal * 0.4f) / 0.4f;
        float grazing = pow(saturate(1.0f + dot(normal, direction)), 5.0f);
        float3 shine = lerp(mirrored[material], (float3)1.0f, grazing);
        light += weight * scattered[material] * (float3(1.4f, 1.2f, 1.0f) * sun + 0.2f * openness);
        weight *= shine;
        direction = reflect(direction, normal);
    }
    return light;
}

float4 Fragment(float4 dstPos) {
    float2 size = _imageDstRegionSize;
    float3 eye = float3(0.0f, 0.7f, 5.0f);
    float3 sum = (float3)0.0f;
    float2 offsets[4] = table_2;
    for (int index = 0; index < 4; index++) {
        float2 offset = offsets[index];
        float2 p = (dstPos.xy - _imageDstRegionOrigin + offset / 8.0f - size / 2.0f) / size.y;
        float3 direction = normalize(float3(p.x, -p.y, -1.55f));
        direction.yz = rotate(direction.yz, -0.18f);
        sum += 1.0f - exp(trace(eye, direction) * -1.4f);
    }
    return float4(sqrt(sum / 4.0f), 1.0f);
}

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    output.fragColor = Fragment(float4(input.dstPos.xyz, 1.0f / input.dstPos.w));
    return output;
}
