// MSL 2.0 or later.
#include <metal_stdlib>

using namespace metal;

constant int LIGHT_COUNT_setting [[function_constant(0)]];
constant int LIGHT_COUNT = is_function_constant_defined(LIGHT_COUNT_setting) ? LIGHT_COUNT_setting
        : 4;

constant float PI = 3.1415927f;

struct Material {
    float3 albedo;
    float metallic;
    float roughness;
};

struct FragmentInput {
    float3 position [[user(locn0)]];
    float3 normal [[user(locn1)]];
    float3 to_eye [[user(locn2)]];
    float2 uv [[user(locn3)]];
};

struct FragmentOutput {
    float4 color [[color(0)]];
};

struct Light {
    float3 position;
    float3 color;
};

struct Lights {
    Light lights[1];
};

static float distribution(float normal_dot_half, float roughness) {
    float alpha_squared = pow(roughness, 4.0f);
    float d = normal_dot_half * normal_dot_half * (alpha_squared - 1.0f) + 1.0f;
    return alpha_squared / (PI * d * d);
}

static float visibility(float cosine, float roughness) {
    float k = (roughness + 1.0f) * (roughness + 1.0f) / 8.0f;
    return 1.0f / (2.0f * (cosine * (1.0f - k) + k));
}

static float3 shade(Material material, float3 normal, float3 to_eye, float3 to_light) {
    float3 halfway = normalize(to_eye + to_light);
    float facing_light = max(dot(normal, to_light), 0.0f);
    float facing_eye = max(dot(normal, to_eye), 0.0f);
    float3 head_on = mix(float3(0.04f), material.albedo, float3(material.metallic));
    float3 fresnel = head_on + (1.0f - head_on) * pow(1.0f - max(dot(halfway, to_eye), 0.0f), 5.0f);
    float3 specular = fresnel * distribution(max(dot(normal, halfway), 0.0f), material.roughness)
            * visibility(facing_light, material.roughness)
            * visibility(facing_eye, material.roughness);
    float3 diffuse = (1.0f - fresnel) * (1.0f - material.metallic) * material.albedo / PI;
    return (diffuse + specular) * facing_light;
}

fragment FragmentOutput main_(
    FragmentInput input [[stage_in]],
    const device Lights& lights [[buffer(1)]],
    texture2d<float> albedo_map [[texture(0)]],
    texture2d<float> metal_rough_map [[texture(1)]],
    sampler albedo_map_sampler [[sampler(0)]],
    sampler metal_rough_map_sampler [[sampler(1)]]) {
    FragmentOutput output = FragmentOutput{};
    float4 albedo = albedo_map.sample(albedo_map_sampler, input.uv);
    float2 metal_rough = metal_rough_map.sample(metal_rough_map_sampler, input.uv).zy;
    if (albedo.w < 0.5f) {
        discard_fragment();
        return output;
    }
    Material material = Material{albedo.xyz, metal_rough.x, metal_rough.y};
    float3 normal = normalize(input.normal);
    float3 to_eye = normalize(input.to_eye);
    float3 total = albedo.xyz * 0.03f;
    for (int i = 0; i < LIGHT_COUNT; i++) {
        float3 to_light = lights.lights[i].position - input.position;
        float3 radiance = lights.lights[i].color / dot(to_light, to_light);
        total += radiance * shade(material, normal, to_eye, normalize(to_light));
    }
    output.color = float4(total / (total + 1.0f), 1.0f);
    return output;
}
