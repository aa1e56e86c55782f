// MSL 2.0 or later.
#include <metal_stdlib>

using namespace metal;

constant float3 SUN = float3(0.4788224f, 0.1131762f, 0.87058616f);
constant float FARTHEST = 90.0f;

struct Uniforms {
    packed_float3 iResolution;
    float iTime;
    float4 iMouse;
    float4 iDate;
    float iTimeDelta;
    float iFrameRate;
    int iFrame;
    float iSampleRate;
    array<float3, 4> iChannelResolution;
    array<float4, 4> iChannelTime;
};

struct FragmentOutput {
    float4 shadertoy_output [[color(0)]];
};

static float3 sky(float3 ray) {
    float up = max(ray.y, 0.0f);
    float toward_sun = max(dot(ray, SUN), 0.0f);
    float3 color = mix(float3(0.95f, 0.42f, 0.22f), float3(0.25f, 0.16f, 0.33f),
            float3(smoothstep(0.0f, 0.2f, up)));
    color = mix(color, float3(0.03f, 0.05f, 0.16f), float3(smoothstep(0.1f, 0.45f, up)));
    return color + float3(1.0f, 0.5f, 0.15f)
            * (0.5f * pow(toward_sun, 14.0f) + pow(toward_sun, 300.0f));
}

static float ridge(float phase) {
    float wave = sin(phase);
    return 1.0f - sqrt(wave * wave + 0.002f);
}

static float height(float2 at) {
    float bend = 1.1f * sin(0.23f * at.y) + 0.5f * sin(0.51f * at.y + 0.2f * at.x);
    float large = ridge(0.24f * at.x + 0.11f * at.y + 0.7f * bend);
    float small = ridge(0.45f * at.y - 0.33f * at.x + 0.9f * sin(0.4f * at.x));
    return large * (1.5f + 0.6f * sin(0.13f * at.y + 0.09f * at.x)) + 0.5f * small * (1.0f - large);
}

static float march(float3 eye, float3 ray) {
    float travelled = 0.5f;
    for (int i = 0; i < 160 && travelled < FARTHEST; i = int(uint(i) + 1u)) {
        float3 at = eye + ray * travelled;
        float above = at.y - height(at.xz);
        if (above < 0.001f * travelled) {
            break;
        }
        travelled += above;
    }
    return travelled;
}

static float sunlight(float3 from) {
    float clearance = 1.0f;
    for (float travelled = 0.2f; travelled < 14.0f; travelled *= 1.15f) {
        float3 at = from + SUN * travelled;
        clearance = min(clearance, 0.5f + 14.0f * (at.y - height(at.xz)) / travelled);
    }
    return smoothstep(0.0f, 1.0f, clearance);
}

static float3 sand(float3 at, float depth) {
    float2 nudge = float2(0.02f, 0.0f);
    float2 slope = height(at.xz) - float2(height(at.xz + nudge), height(at.xz + nudge.yx));
    float ripple = sin(22.0f * at.z + 9.0f * at.x + 2.5f * sin(2.0f * at.x)
            + 1.5f * sin(3.1f * at.z));
    slope.y += 0.0016f * ripple * exp(-0.13f * depth);
    float3 normal = normalize(float3(slope.x, nudge.x, slope.y));
    float3 light = float3(4.2f, 1.9f, 0.7f) * max(dot(normal, SUN), 0.0f) * sunlight(at);
    light += float3(0.1f, 0.09f, 0.26f) * (0.5f + 0.2f * at.y + 0.6f * normal.x + 0.3f * normal.y);
    return float3(0.8f, 0.52f, 0.33f) * light;
}

static void mainImage(thread float4& fragColor, float2 fragCoord, constant Uniforms& uniforms) {
    fragColor = float4(0.0f);
    float2 screen = (fragCoord * 2.0f - float3(uniforms.iResolution).xy) / uniforms.iResolution.y;
    float3 eye = float3(0.0f, 4.2f, 0.8f * uniforms.iTime);
    float3 ray = normalize(float3(screen.x, screen.y - 0.25f, 2.2f));
    float3 color = sky(ray);
    float depth = march(eye, ray);
    if (depth < FARTHEST) {
        color = mix(sand(eye + ray * depth, depth), color,
                float3(smoothstep(0.0f, FARTHEST, depth)));
    } else {
        color += 4.0f * smoothstep(0.9994f, 0.9996f, dot(ray, SUN));
    }
    fragColor = float4(pow(1.0f - exp(color * -1.4f), float3(0.55f)), 1.0f);
}

fragment FragmentOutput main_(
    float4 gl_FragCoord [[position]],
    constant Uniforms& uniforms [[buffer(0)]]) {
    float4 frag_coord;
    FragmentOutput output = FragmentOutput{};
    frag_coord = float4(gl_FragCoord.x, float3(uniforms.iResolution).y - gl_FragCoord.y,
            gl_FragCoord.zw);
    float4 shadertoy_color = float4(0.0f);
    mainImage(shadertoy_color, frag_coord.xy, uniforms);
    output.shadertoy_output = shadertoy_color;
    return output;
}
