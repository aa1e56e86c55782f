#version 450
// Lights a textured mesh with a few point lights.

#include "lighting.glsl"

layout(constant_id = 0) const int LIGHT_COUNT = 4;

struct Light {
    vec3 position;
    vec3 color;
};

layout(set = 0, binding = 1) readonly buffer Lights {
    Light lights[];
};
layout(set = 1, binding = 0) uniform sampler2D albedo_map;
layout(set = 1, binding = 1) uniform sampler2D metal_rough_map;

layout(location = 0) in Surface {
    vec3 position;
    vec3 normal;
    vec3 to_eye;
    vec2 uv;
} surface;

layout(location = 0) out vec4 color;

void main() {
    vec4 albedo = texture(albedo_map, surface.uv);
    vec2 metal_rough = texture(metal_rough_map, surface.uv).bg;
    if (albedo.a < 0.5)
        discard;

    Material material = Material(albedo.rgb, metal_rough.x, metal_rough.y);
    vec3 normal = normalize(surface.normal);
    vec3 to_eye = normalize(surface.to_eye);
    vec3 total = 0.03 * albedo.rgb;
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 to_light = lights[i].position - surface.position;
        vec3 radiance = lights[i].color / dot(to_light, to_light);
        total += radiance * shade(material, normal, to_eye, normalize(to_light));
    }
    color = vec4(total / (total + 1.0), 1.0);
}
