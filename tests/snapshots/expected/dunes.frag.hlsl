// HLSL 2021 for shader model 6.0

static const float3 SUN = float3(0.4788224f, 0.1131762f, 0.87058616f);
static const float FARTHEST = 90.0f;

struct FragmentInput {
    float4 gl_FragCoord : SV_Position;
};

struct FragmentOutput {
    float4 shadertoy_output : SV_Target0;
};

Texture2D<float4> iChannel0 : register(t1, space0);
Texture2D<float4> iChannel1 : register(t2, space0);
Texture2D<float4> iChannel2 : register(t3, space0);
Texture2D<float4> iChannel3 : register(t4, space0);
static float4 frag_coord;

cbuffer Uniforms : register(b0, space0) {
    float3 iResolution;
    float iTime;
    float4 iMouse;
    float4 iDate;
    float iTimeDelta;
    float iFrameRate;
    int iFrame;
    float iSampleRate;
    float3 iChannelResolution[4];
    float iChannelTime[4];
};

float3 sky(float3 ray) {
    float up = max(ray.y, 0.0f);
    float toward_sun = max(dot(ray, SUN), 0.0f);
    float3 color = lerp(float3(0.95f, 0.42f, 0.22f), float3(0.25f, 0.16f, 0.33f),
            smoothstep(0.0f, 0.2f, up));
    color = lerp(color, float3(0.03f, 0.05f, 0.16f), smoothstep(0.1f, 0.45f, up));
    return color + float3(1.0f, 0.5f, 0.15f)
            * (0.5f * pow(toward_sun, 14.0f) + pow(toward_sun, 300.0f));
}

float ridge(float phase) {
    float wave = sin(phase);
    return 1.0f - sqrt(wave * wave + 0.002f);
}

float height(float2 at) {
    float bend = 1.1f * sin(0.23f * at.y) + 0.5f * sin(0.51f * at.y + 0.2f * at.x);
    float large = ridge(0.24f * at.x + 0.11f * at.y + 0.7f * bend);
    float small = ridge(0.45f * at.y - 0.33f * at.x + 0.9f * sin(0.4f * at.x));
    return large * (1.5f + 0.6f * sin(0.13f * at.y + 0.09f * at.x)) + 0.5f * small * (1.0f - large);
}

float march(float3 eye, float3 ray) {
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

float sunlight(float3 from) {
    float clearance = 1.0f;
    for (float travelled = 0.2f; travelled < 14.0f; travelled *= 1.15f) {
        float3 at = from + SUN * travelled;
        clearance = min(clearance, 0.5f + 14.0f * (at.y - height(at.xz)) / travelled);
    }
    return smoothstep(0.0f, 1.0f, clearance);
}

float3 sand(float3 at, float depth) {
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

void mainImage(out float4 fragColor, float2 fragCoord) {
    fragColor = (float4)0.0f;
    float2 screen = (fragCoord * 2.0f - iResolution.xy) / iResolution.y;
    float3 eye = float3(0.0f, 4.2f, 0.8f * iTime);
    float3 ray = normalize(float3(screen.x, screen.y - 0.25f, 2.2f));
    float3 color = sky(ray);
    float depth = march(eye, ray);
    if (depth < FARTHEST) {
        color = lerp(sand(eye + ray * depth, depth), color, smoothstep(0.0f, FARTHEST, depth));
    } else {
        color += 4.0f * smoothstep(0.9994f, 0.9996f, dot(ray, SUN));
    }
    fragColor = float4(pow(1.0f - exp(color * -1.4f), 0.55f), 1.0f);
}

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    frag_coord = float4(input.gl_FragCoord.x, iResolution.y - input.gl_FragCoord.y,
            float4(input.gl_FragCoord.xyz, 1.0f / input.gl_FragCoord.w).zw);
    float4 shadertoy_color = (float4)0.0f;
    mainImage(shadertoy_color, frag_coord.xy);
    output.shadertoy_output = shadertoy_color;
    return output;
}
