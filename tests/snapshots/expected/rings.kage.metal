// MSL 2.0 or later.
#include <metal_stdlib>

using namespace metal;

constant int ground = 0;
constant int gold = 1;
constant int lacquer = 2;
constant float farthest = 30.0f;

struct scene_results {
    float nearest;
    int material;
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

struct FragmentInput {
    float2 srcPos [[user(locn0)]];
    float4 color [[user(locn1)]];
    float4 custom [[user(locn2)]];
};

struct FragmentOutput {
    float4 fragColor [[color(0)]];
};

static float2 rotate_(float2 p, float angle) {
    float c = cos(angle);
    float s = sin(angle);
    return float2x2(float2(c, s), float2(-s, c)) * p;
}

static float torus(float3 p) {
    return length(float2(length(p.xy) - 0.8f, p.z)) - 0.24f;
}

static scene_results scene(float3 p, constant Uniforms& uniforms) {
    float nearest = 0.0f;
    int material = 0;
    nearest = p.y + 0.95f;
    material = ground;
    p.xz = rotate_(p.xz, uniforms.Time);
    p.yz = rotate_(p.yz, 0.7f);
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
    return scene_results{nearest, material};
}

static float clearance(float3 p, constant Uniforms& uniforms) {
    float d = scene(p, uniforms).nearest;
    return d;
}

static float march(float3 origin, float3 direction, constant Uniforms& uniforms) {
    float travelled = 0.01f;
    for (int index = 0; index < 128; index++) {
        float d = clearance(origin + direction * travelled, uniforms);
        travelled += d;
        if (d < 0.0005f || travelled > farthest) {
            break;
        }
    }
    return travelled;
}

static float3 sky(float3 direction, float3 toLight) {
    float3 dusk = mix(float3(1.0f, 0.52f, 0.3f), float3(0.05f, 0.11f, 0.3f),
            float3(sqrt(clamp(2.0f * direction.y, 0.0f, 1.0f))));
    float lamp = smoothstep(0.94f, 0.97f, dot(direction, toLight));
    return dusk + float3(1.0f, 0.93f, 0.82f) * (9.0f * lamp);
}

static float3 normalAt(float3 p, constant Uniforms& uniforms) {
    float3 gradient = float3(0.0f);
    for (int axis = 0; axis < 3; axis++) {
        float3 nudge = float3(0.0f);
        nudge[axis] = 0.002f;
        gradient[axis] = clearance(p + nudge, uniforms) - clearance(p - nudge, uniforms);
    }
    return normalize(gradient);
}

static float visibility(float3 p, float3 toLight, constant Uniforms& uniforms) {
    float share = 1.0f;
    float travelled = 0.03f;
    for (int index = 0; index < 40; index++) {
        float d = clearance(p + toLight * travelled, uniforms);
        share = min(share, 7.0f * d / travelled);
        travelled += clamp(d, 0.03f, 0.15f);
    }
    return smoothstep(0.0f, 1.0f, share);
}

static float3 trace(float3 origin, float3 direction, constant Uniforms& uniforms) {
    array<float3, 3> scattered = array<float3, 3>{float3(0.16f, 0.2f, 0.28f),
            float3(0.22f, 0.11f, 0.01f), float3(0.01f, 0.33f, 0.36f)};
    array<float3, 3> mirrored = array<float3, 3>{float3(0.06f), float3(1.0f, 0.7f, 0.27f),
            float3(0.07f)};
    float3 toLight = float3(-0.54715294f, 0.7295372f, 0.41036466f);
    float3 light = float3(0.0f);
    float3 weight = float3(1.0f);
    for (int index = 0; index < 3; index++) {
        float travelled = march(origin, direction, uniforms);
        if (travelled > farthest) {
            return light + weight * sky(direction, toLight);
        }
        float haze = smoothstep(5.0f, farthest, travelled);
        light += weight * haze * sky(direction, toLight);
        weight *= 1.0f - haze;
        origin += direction * travelled;
        int material = scene(origin, uniforms).material;
        float3 normal = normalAt(origin, uniforms);
        float sun = max(dot(normal, toLight), 0.0f) * visibility(origin, toLight, uniforms);
        float openness = clearance(origin + normal * 0.4f, uniforms) / 0.4f;
        float grazing = pow(clamp(1.0f + dot(normal, direction), 0.0f, 1.0f), 5.0f);
        float3 shine = mix(mirrored[material], float3(1.0f), float3(grazing));
        light += weight * scattered[material] * (float3(1.4f, 1.2f, 1.0f) * sun + 0.2f * openness);
        weight *= shine;
        direction = reflect(direction, normal);
    }
    return light;
}

static float4 Fragment(float4 dstPos, constant Uniforms& uniforms) {
    float2 size = uniforms._imageDstRegionSize;
    float3 eye = float3(0.0f, 0.7f, 5.0f);
    float3 sum = float3(0.0f);
    array<float2, 4> offsets = array<float2, 4>{float2(-3.0f, -1.0f), float2(1.0f, -3.0f),
            float2(3.0f, 1.0f), float2(-1.0f, 3.0f)};
    for (int index = 0; index < 4; index++) {
        float2 offset = offsets[index];
        float2 p = (dstPos.xy - uniforms._imageDstRegionOrigin + offset / 8.0f - size / 2.0f)
                / size.y;
        float3 direction = normalize(float3(p.x, -p.y, -1.55f));
        direction.yz = rotate_(direction.yz, -0.18f);
        sum += 1.0f - exp(trace(eye, direction, uniforms) * -1.4f);
    }
    return float4(sqrt(sum / 4.0f), 1.0f);
}

fragment FragmentOutput main_(
    FragmentInput input [[stage_in]],
    float4 dstPos [[position]],
    constant Uniforms& uniforms [[buffer(0)]]) {
    FragmentOutput output = FragmentOutput{};
    output.fragColor = Fragment(dstPos, uniforms);
    return output;
}
