// HLSL 2021 for shader model 6.0

#ifndef SWIZZLE_CONSTANT_0
#define SWIZZLE_CONSTANT_0 4
#endif
static const int LIGHT_COUNT = SWIZZLE_CONSTANT_0;

static const float PI = 3.1415927f;

struct Material {
    float3 albedo;
    float metallic;
    float roughness;
};

struct FragmentInput {
    float4 frag_coord : SV_Position;
    float3 position : TEXCOORD0;
    float3 normal : TEXCOORD1;
    float3 to_eye : TEXCOORD2;
    float2 uv : TEXCOORD3;
};

struct FragmentOutput {
    float4 color : SV_Target0;
};

ByteAddressBuffer lights : register(t1, space0);
Texture2D<float4> albedo_map : register(t0, space1);
Texture2D<float4> metal_rough_map : register(t1, space1);
SamplerState albedo_map_sampler : register(s100, space1);
SamplerState metal_rough_map_sampler : register(s101, space1);

float distribution(float normal_dot_half, float roughness) {
    float alpha_squared = pow(roughness, 4.0f);
    float d = normal_dot_half * normal_dot_half * (alpha_squared - 1.0f) + 1.0f;
    return alpha_squared / (PI * d * d);
}

float visibility(float cosine, float roughness) {
    float k = (roughness + 1.0f) * (roughness + 1.0f) / 8.0f;
    return 1.0f / (2.0f * (cosine * (1.0f - k) + k));
}

float3 shade(Material material, float3 normal, float3 to_eye, float3 to_light) {
    float3 halfway = normalize(to_eye + to_light);
    float facing_light = max(dot(normal, to_light), 0.0f);
    float facing_eye = max(dot(normal, to_eye), 0.0f);
    float3 head_on = lerp((float3)0.04f, material.albedo, material.metallic);
    float3 fresnel = head_on + (1.0f - head_on) * pow(1.0f - max(dot(halfway, to_eye), 0.0f), 5.0f);
    float3 specular = fresnel * distribution(max(dot(normal, halfway), 0.0f), material.roughness)
            * visibility(facing_light, material.roughness)
            * visibility(facing_eye, material.roughness);
    float3 diffuse = (1.0f - fresnel) * (1.0f - material.metallic) * material.albedo / PI;
    return (diffuse + specular) * facing_light;
}

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    float4 albedo = albedo_map.Sample(albedo_map_sampler, input.uv);
    float2 metal_rough = metal_rough_map.Sample(metal_rough_map_sampler, input.uv).zy;
    if (albedo.w < 0.5f) {
        discard;
        return output;
    }
    Material material = {albedo.xyz, metal_rough.x, metal_rough.y};
    float3 normal = normalize(input.normal);
    float3 to_eye = normalize(input.to_eye);
    float3 total = albedo.xyz * 0.03f;
    for (int i = 0; i < LIGHT_COUNT; i++) {
        float3 to_light = asfloat(lights.Load3(uint(i) * 32u)) - input.position;
        float3 radiance = asfloat(lights.Load3(uint(i) * 32u + 16u)) / dot(to_light, to_light);
        total += radiance * shade(material, normal, to_eye, normalize(to_light));
    }
    output.color = float4(total / (total + 1.0f), 1.0f);
    return output;
}
