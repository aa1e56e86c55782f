const ground = 0;
const gold = 1;
const lacquer = 2;
const farthest = 30.0;

struct Uniforms {
    _imageDstTextureSize: vec2f,
    _imageSrcTextureSizes: array<vec4f, 4>,
    _imageDstRegionOrigin: vec2f,
    _imageDstRegionSize: vec2f,
    _imageSrcRegionOrigins: array<vec4f, 4>,
    _imageSrcRegionSizes: array<vec4f, 4>,
    _projectionMatrix: mat4x4f,
    Time: f32,
}

struct scene_results {
    nearest: f32,
    material: i32,
}

struct FragmentInput {
    @builtin(position) dstPos: vec4f,
    @location(0) srcPos: vec2f,
    @location(1) color: vec4f,
    @location(2) custom: vec4f,
}

struct FragmentOutput {
    @location(0) fragColor: vec4f,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var imageSrc0: texture_2d<f32>;
@group(0) @binding(2) var imageSrc1: texture_2d<f32>;
@group(0) @binding(3) var imageSrc2: texture_2d<f32>;
@group(0) @binding(4) var imageSrc3: texture_2d<f32>;

fn rotate(p: vec2f, angle: f32) -> vec2f {
    let c = cos(angle);
    let s = sin(angle);
    return mat2x2f(vec2f(c, s), vec2f(-s, c)) * p;
}

fn torus(p: vec3f) -> f32 {
    return length(vec2f(length(p.xy) - 0.8, p.z)) - 0.24;
}

fn scene(p_in: vec3f) -> scene_results {
    var p: vec3f = p_in;
    var nearest = 0.0;
    var material = 0;
    nearest = p.y + 0.95;
    material = ground;
    let result = rotate(p.xz, uniforms.Time);
    p.x = result.x;
    p.z = result.y;
    p = vec3f(p.x, rotate(p.yz, 0.7));
    let d = torus(p - vec3f(0.42, 0.0, 0.0));
    if d < nearest {
        nearest = d;
        material = gold;
    }
    let d_1 = torus(p.xzy + vec3f(0.42, 0.0, 0.0));
    if d_1 < nearest {
        nearest = d_1;
        material = lacquer;
    }
    return scene_results(nearest, material);
}

fn clearance(p: vec3f) -> f32 {
    let d = scene(p).nearest;
    return d;
}

fn march(origin: vec3f, direction: vec3f) -> f32 {
    var travelled = 0.01;
    for (var index = 0; index < 128; index++) {
        let d = clearance(origin + direction * travelled);
        travelled += d;
        if d < 0.0005 || travelled > farthest {
            break;
        }
    }
    return travelled;
}

fn sky(direction: vec3f, toLight: vec3f) -> vec3f {
    let dusk = mix(vec3f(1.0, 0.52, 0.3), vec3f(0.05, 0.11, 0.3),
            sqrt(clamp(2.0 * direction.y, 0.0, 1.0)));
    let lamp = smoothstep(0.94, 0.97, dot(direction, toLight));
    return dusk + vec3f(1.0, 0.93, 0.82) * (9.0 * lamp);
}

fn normalAt(p: vec3f) -> vec3f {
    var gradient = vec3f(0.0);
    for (var axis = 0; axis < 3; axis++) {
        var nudge = vec3f(0.0);
        nudge[axis] = 0.002;
        gradient[axis] = clearance(p + nudge) - clearance(p - nudge);
    }
    return normalize(gradient);
}

fn visibility(p: vec3f, toLight: vec3f) -> f32 {
    var share = 1.0;
    var travelled = 0.03;
    for (var index = 0; index < 40; index++) {
        let d = clearance(p + toLight * travelled);
        share = min(share, 7.0 * d / travelled);
        travelled += clamp(d, 0.03, 0.15);
    }
    return smoothstep(0.0, 1.0, share);
}

fn trace(origin_in: vec3f, direction_in: vec3f) -> vec3f {
    var origin: vec3f = origin_in;
    var direction: vec3f = direction_in;
    var scattered = array<vec3f, 3>(vec3f(0.16, 0.2, 0.28), vec3f(0.22, 0.11, 0.01),
            vec3f(0.01, 0.33, 0.36));
    var mirrored = array<vec3f, 3>(vec3f(0.06), vec3f(1.0, 0.7, 0.27), vec3f(0.07));
    let toLight = vec3f(-0.54715294, 0.7295372, 0.41036466);
    var light = vec3f(0.0);
    var weight = vec3f(1.0);
    for (var index = 0; index < 3; index++) {
        let travelled = march(origin, direction);
        if travelled > farthest {
            return light + weight * sky(direction, toLight);
        }
        let haze = smoothstep(5.0, farthest, travelled);
        light += weight * haze * sky(direction, toLight);
        weight *= 1.0 - haze;
        origin += direction * travelled;
        let material = scene(origin).material;
        let normal = normalAt(origin);
        let sun = max(dot(normal, toLight), 0.0) * visibility(origin, toLight);
        let openness = clearance(origin + normal * 0.4) / 0.4;
        let grazing = pow(clamp(1.0 + dot(normal, direction), 0.0, 1.0), 5.0);
        let shine = mix(mirrored[material], vec3f(1.0), grazing);
        light += weight * scattered[material] * (vec3f(1.4, 1.2, 1.0) * sun + 0.2 * openness);
        weight *= shine;
        direction = reflect(direction, normal);
    }
    return light;
}

fn Fragment(dstPos: vec4f) -> vec4f {
    let size = uniforms._imageDstRegionSize;
    let eye = vec3f(0.0, 0.7, 5.0);
    var sum = vec3f(0.0);
    var offsets = array<vec2f, 4>(vec2f(-3.0, -1.0), vec2f(1.0, -3.0), vec2f(3.0, 1.0),
            vec2f(-1.0, 3.0));
    for (var index = 0; index < 4; index++) {
        let offset = offsets[index];
        let p = (dstPos.xy - uniforms._imageDstRegionOrigin + offset / 8.0 - size / 2.0) / size.y;
        var direction = normalize(vec3f(p.x, -p.y, -1.55));
        direction = vec3f(direction.x, rotate(direction.yz, -0.18));
        sum += 1.0 - exp(trace(eye, direction) * -1.4);
    }
    return vec4f(sqrt(sum / 4.0), 1.0);
}

@fragment
fn main(input: FragmentInput) -> FragmentOutput {
    var output: FragmentOutput;
    output.fragColor = Fragment(input.dstPos);
    return output;
}
