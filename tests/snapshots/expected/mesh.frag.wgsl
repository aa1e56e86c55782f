@id(0) override LIGHT_COUNT: i32 = 4;
const PI = 3.1415927;

struct Light {
    position: vec3f,
    color: vec3f,
}

struct Lights {
    lights: array<Light>,
}

struct Material {
    albedo: vec3f,
    metallic: f32,
    roughness: f32,
}

struct FragmentInput {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) to_eye: vec3f,
    @location(3) uv: vec2f,
}

struct FragmentOutput {
    @location(0) color: vec4f,
}

@group(0) @binding(1) var<storage, read> lights: Lights;
@group(1) @binding(0) var albedo_map: texture_2d<f32>;
@group(1) @binding(1) var metal_rough_map: texture_2d<f32>;
@group(1) @binding(100) var albedo_map_sampler: sampler;
@group(1) @binding(101) var metal_rough_map_sampler: sampler;

fn distribution(normal_dot_half: f32, roughness: f32) -> f32 {
    let alpha_squared = pow(roughness, 4.0);
    let d = normal_dot_half * normal_dot_half * (alpha_squared - 1.0) + 1.0;
    return alpha_squared / (PI * d * d);
}

fn visibility(cosine: f32, roughness: f32) -> f32 {
    let k = (roughness + 1.0) * (roughness + 1.0) / 8.0;
    return 1.0 / (2.0 * (cosine * (1.0 - k) + k));
}

fn shade(material: Material, normal: vec3f, to_eye: vec3f, to_light: vec3f) -> vec3f {
    let halfway = normalize(to_eye + to_light);
    let facing_light = max(dot(normal, to_light), 0.0);
    let facing_eye = max(dot(normal, to_eye), 0.0);
    let head_on = mix(vec3f(0.04), material.albedo, material.metallic);
    let fresnel = head_on + (1.0 - head_on) * pow(1.0 - max(dot(halfway, to_eye), 0.0), 5.0);
    let specular = fresnel * distribution(max(dot(normal, halfway), 0.0), material.roughness)
            * visibility(facing_light, material.roughness)
            * visibility(facing_eye, material.roughness);
    let diffuse = (1.0 - fresnel) * (1.0 - material.metallic) * material.albedo / PI;
    return (diffuse + specular) * facing_light;
}

@fragment
fn main(input: FragmentInput) -> FragmentOutput {
    var output: FragmentOutput;
    let albedo = textureSample(albedo_map, albedo_map_sampler, input.uv);
    let metal_rough = textureSample(metal_rough_map, metal_rough_map_sampler, input.uv).zy;
    if albedo.w < 0.5 {
        discard;
        return output;
    }
    let material = Material(albedo.xyz, metal_rough.x, metal_rough.y);
    let normal = normalize(input.normal);
    let to_eye = normalize(input.to_eye);
    var total = albedo.xyz * 0.03;
    for (var i = 0; i < LIGHT_COUNT; i++) {
        let to_light = lights.lights[i].position - input.position;
        let radiance = lights.lights[i].color / dot(to_light, to_light);
        total += radiance * shade(material, normal, to_eye, normalize(to_light));
    }
    output.color = vec4f(total / (total + 1.0), 1.0);
    return output;
}
