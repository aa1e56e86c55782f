// Physically based shading of one light.
#pragma once

const float PI = 3.14159265;

struct Material {
    vec3 albedo;
    float metallic;
    float roughness;
};

// How many microfacets face the halfway vector (GGX).
float distribution(float normal_dot_half, float roughness) {
    float alpha_squared = pow(roughness, 4.0);
    float d = normal_dot_half * normal_dot_half * (alpha_squared - 1.0) + 1.0;
    return alpha_squared / (PI * d * d);
}

// How many of them are not hidden by others.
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
    vec3 specular = fresnel * distribution(max(dot(normal, halfway), 0.0), material.roughness) *
                    visibility(facing_light, material.roughness) *
                    visibility(facing_eye, material.roughness);
    vec3 diffuse = (1.0 - fresnel) * (1.0 - material.metallic) * material.albedo / PI;
    return (diffuse + specular) * facing_light;
}
