#version 430

#ifndef SPEC_CONSTANT_0
#define SPEC_CONSTANT_0 4
#endif

const int LIGHT_COUNT = SPEC_CONSTANT_0;
const float PI = 3.1415927;

struct Light {
    vec3 position;
    vec3 color;
};

struct Material {
    vec3 albedo;
    float metallic;
    float roughness;
};

layout(std430, binding = 1) readonly buffer Lights {
    Light lights[];
};

layout(binding = 8) uniform sampler2D albedo_map;
layout(binding = 9) uniform sampler2D metal_rough_map;

layout(location = 0) in Surface {
    vec3 position;
    vec3 normal;
    vec3 to_eye;
    vec2 uv;
} surface;

layout(location = 0) out vec4 color;

float distribution(float normal_dot_half, float roughness) {
    float alpha_squared = pow(roughness, 4.0);
    float d = normal_dot_half * normal_dot_half * (alpha_squared - 1.0) + 1.0;
    return alpha_squared / (PI * d * d);
}

float visibility(float cosine, float roughness) {
    float k = (roughness + 1.0) * (roughness + 1.0) / 8.0;
    return 1.0 / (2.0 * (cosine * (1.0 - k) + k));
}

vec3 shade(Material material, vec3 normal, vec3 to_eye, vec3 to_light) {
    vec3 halfway = normalize(to_eye + to_light);
    float facing_light = max(dot(normal, to_light), 0.0);
    float facing_eye = max(dot(normal, to_eye), 0.0);
    vec3 head_on = mix(vec3(0.04), material.albedo, material.metallic);
    vec3 fresnel = head_on + (1.0 - head_on) * pow(1.0 - max(dot(halfway, to_eye), 0.0), 5.0);
    vec3 specular = fresnel * distribution(max(dot(normal, halfway), 0.0), material.roughness)
            * visibility(facing_light, material.roughness)
            * visibility(facing_eye, material.roughness);
    vec3 diffuse = (1.0 - fresnel) * (1.0 - material.metallic) * material.albedo / PI;
    return (diffuse + specular) * facing_light;
}

void main() {
    vec4 albedo = texture(albedo_map, surface.uv);
    vec2 metal_rough = texture(metal_rough_map, surface.uv).zy;
    if (albedo.w < 0.5) {
        discard;
    }
    Material material = Material(albedo.xyz, metal_rough.x, metal_rough.y);
    vec3 normal = normalize(surface.normal);
    vec3 to_eye = normalize(surface.to_eye);
    vec3 total = albedo.xyz * 0.03;
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 to_light = lights[i].position - surface.position;
        vec3 radiance = lights[i].color / dot(to_light, to_light);
        total += radiance * shade(material, normal, to_eye, normalize(to_light));
    }
    color = vec4(total / (total + 1.0), 1.0);
}
