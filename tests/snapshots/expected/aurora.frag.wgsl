requires immediate_address_space;

struct Clock {
    time: f32,
}

struct FragmentInput {
    @location(0) uv: vec2f,
}

struct FragmentOutput {
    @location(0) color: vec4f,
}

var<immediate> clock: Clock;

fn random(cell: vec2f) -> f32 {
    let bits = vec2u(vec2i(cell)) * vec2u(0x9e3779b1u, 0x85ebca77u);
    let hash = (bits.x ^ (bits.y >> 13u) ^ bits.y) * 0xc2b2ae3du;
    return f32(((hash ^ (hash >> 15u)) * 668265263u) >> 8u) / 16777216.0;
}

fn noise(p: vec2f) -> f32 {
    let cell = floor(p);
    let blend = smoothstep(vec2f(0.0), vec2f(1.0), p - cell);
    return mix(mix(random(cell), random(cell + vec2f(1.0, 0.0)), blend.x),
            mix(random(cell + vec2f(0.0, 1.0)), random(cell + 1.0), blend.x), blend.y);
}

fn stars(p: vec2f) -> vec3f {
    let cell = floor(p * 60.0);
    let center = 0.2 + vec2f(random(cell + 71.0), random(cell + 19.0)) * 0.6;
    let distance_to_center = distance(p * 60.0 - cell, center);
    return vec3f(0.8, 0.9, 1.0) * pow(random(cell), 40.0) * exp(-18.0 * distance_to_center) * 3.0;
}

fn curtain(p: vec2f, seed: f32) -> vec3f {
    let along = p.x + 0.25 * p.x * p.y + 0.07 * sin(4.0 * p.x + seed + 0.2 * clock.time);
    let hem = 0.17 + 0.07 * seed + 0.11 * sin(2.3 * along + 2.1 * seed + 0.1 * clock.time)
            + 0.05 * noise(vec2f(5.0 * along, seed));
    let rays = 0.6 * noise(vec2f(14.0 * along + clock.time, seed))
            + 0.4 * noise(vec2f(70.0 * along, seed));
    let height = p.y - hem;
    let glow = select(exp(-height / (0.04 + 0.13 * rays)), exp(45.0 * height), height < 0.0);
    let presence = smoothstep(0.15, 0.9, noise(vec2f(1.7 * along + 3.0 * seed, 8.0)));
    let tint = mix(vec3f(0.05, 1.0, 0.35), vec3f(0.7, 0.1, 1.0), smoothstep(0.0, 0.27, height));
    return tint * glow * (0.35 + rays) * (0.08 + presence);
}

fn ridge(x: f32, seed: f32) -> f32 {
    var height = 0.0;
    for (var scale = 1.0; scale < 64.0; scale *= 2.0) {
        height += (1.0 - abs(2.0 * noise(vec2f(x * scale, seed + scale)) - 1.0)) / (2.0 * scale);
    }
    return height * height;
}

fn landscape(p: vec2f, pixel: f32) -> vec3f {
    var light = mix(vec3f(0.01, 0.05, 0.08), vec3f(0.002, 0.003, 0.02), sqrt(p.y)) + stars(p);
    for (var i = 0; i < 3; i++) {
        light += curtain(p, f32(i)) * 0.6;
    }
    for (var i = 0; i < 3; i++) {
        let farness = 1.0 - f32(i) / 2.0;
        let peak = (0.06 + 0.17 * farness) * ridge(1.6 * p.x + 9.0, 100.0 * f32(i));
        var rock = mix(vec3f(0.001, 0.002, 0.005), vec3f(0.008, 0.035, 0.05), farness * farness);
        rock *= 0.6 + exp(-14.0 * p.y);
        light = mix(rock, light, smoothstep(-pixel, pixel, p.y - peak));
    }
    return light;
}

@fragment
fn main(input: FragmentInput) -> FragmentOutput {
    var output: FragmentOutput;
    let pixel = dpdy(input.uv.y);
    let p = vec2f((input.uv.x - 0.5) * pixel / dpdx(input.uv.x), 0.72 - input.uv.y);
    let depth = max(-p.y, 0.0);
    let ripple = noise(vec2f(2.0 * p.x, 9.0) / (depth + 0.08) + clock.time) - 0.5;
    let mirrored = vec2f(p.x, abs(p.y)) + vec2f(0.1 * ripple, 0.7 + 0.15 * ripple) * depth;
    var light = landscape(mirrored, pixel);
    if depth > 0.0 {
        light = light * (0.55 - depth) + vec3f(0.001, 0.004, 0.008);
    }
    output.color = vec4f(pow(1.0 - exp(light * -1.5), vec3f(0.45454544)), 1.0);
    return output;
}
