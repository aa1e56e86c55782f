// A gas giant and its rings, each in the other's shadow.
//
//     swizzle render planet.wgsl --size 800x500 --uniform time=2 -o planet.png

@group(0) @binding(0) var<uniform> time: f32;

// How far the rings are turned toward the viewer, in radians.
override tilt = 0.36;

// The planet has radius 1, and its rings lie in the plane y = 0.
const SUN = normalize(vec3(-0.85, 0.42, 0.3));

fn random(cell: vec3f) -> f32 {
    let bits = bitcast<vec3u>(vec3i(cell)) * vec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    let hash = bits.x ^ bits.y ^ bits.z;
    return f32(((hash ^ (hash >> 15)) * 0x27D4EB2Fu) >> 8) / 0x1p24;
}

fn noise(p: vec3f) -> f32 {
    let blend = smoothstep(vec3(0), vec3(1), fract(p));
    var sum = 0.0;
    for (var i = 0u; i < 8; i++) {
        let corner = vec3f(vec3(i, i >> 1, i >> 2) & vec3(1));
        let weights = mix(1 - blend, blend, corner);
        sum += random(floor(p) + corner) * weights.x * weights.y * weights.z;
    }
    return sum;
}

fn clouds(p: vec3f) -> f32 {
    var sum = 0.0;
    for (var scale = 1.0; scale < 32; scale *= 2) {
        sum += noise(scale * p + scale) / (2 * scale);
    }
    return sum;
}

fn turn(p: vec2f, angle: f32) -> vec2f {
    return mat2x2(cos(angle), sin(angle), -sin(angle), cos(angle)) * p;
}

// The colour and the opacity of the rings where a line crosses their plane.
fn rings(origin: vec3f, direction: vec3f) -> vec4f {
    let radius = length(origin - direction * origin.y / direction.y);
    let grooves = clouds(vec3(11 * radius, 0, 0));
    let edges = smoothstep(1.25, 1.45, radius) * (1 - smoothstep(2.25, 2.28, radius));
    let gap = smoothstep(0.025, 0.045, abs(radius - 1.93));
    let tint = mix(vec3(0.45, 0.3, 0.22), vec3(1.0, 0.86, 0.66), noise(vec3(7 * radius, 5, 0)));
    return vec4(tint, edges * gap * smoothstep(0.15, 0.7, grooves));
}

fn surface(p: vec3f, toward_eye: vec3f) -> vec3f {
    const BELTS = array(vec3(0.3, 0.09, 0.04), vec3(0.85, 0.42, 0.17), vec3(1.0, 0.85, 0.62),
                        vec3(0.3, 0.45, 0.5));
    let spun = turn(p.xz, 0.1 * time);
    let storms = clouds(vec3(3 * spun.x, 8 * p.y, 3 * spun.y));
    let belt = 3 * smoothstep(0.2, 0.8, clouds(vec3(0, 5 * p.y + 0.45 * storms, 3)));
    let color = mix(BELTS[i32(belt)], BELTS[min(i32(belt) + 1, 3)], fract(belt));
    let shade = select(0, rings(p, SUN).a, p.y < 0);
    let daylight = smoothstep(-0.08, 1.0, dot(p, SUN)) * (1 - 0.9 * shade);
    let haze = pow(1 - saturate(dot(p, toward_eye)), 3) * vec3(0.3, 0.55, 1.0);
    return (color + haze) * (1.7 * daylight + 0.006);
}

fn space(p: vec2f) -> vec3f {
    let cell = vec3(floor(14 * p), 0);
    let star = 0.2 + 0.6 * vec2(random(cell + 31), random(cell + 57));
    let shine = 3 * pow(random(cell), 45) * exp(-26 * distance(fract(14 * p), star));
    let nebula = pow(clouds(vec3(0.6 * p, 7)), 5);
    return shine + nebula * mix(vec3(0.02, 0.08, 0.25), vec3(0.2, 0.03, 0.15), saturate(0.3 * p.x));
}

// From the viewer's axes to the planet's.
fn tilted(p: vec3f) -> vec3f {
    let rolled = turn(p.xy, -0.3);
    return vec3(rolled.x, turn(vec2(rolled.y, p.z), -tilt));
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let pixel = 3.1 * dpdy(uv.y);
    let p = (uv - 0.5) * vec2(pixel / dpdx(uv.x), -3.1);
    let toward_eye = tilted(vec3(0, 0, 1));
    let height = sqrt(max(1 - dot(p, p), 0));
    let ground = tilted(vec3(p, height));
    let coverage = saturate((1 - length(p)) / pixel + 0.5);
    var light = mix(space(p), surface(normalize(ground), toward_eye), coverage);

    let ring = rings(ground, toward_eye);
    let on_ring = ground - toward_eye * ground.y / toward_eye.y;
    let from_shadow = length(on_ring - SUN * min(dot(on_ring, SUN), 0));
    let is_behind = ground.y > 0;
    light = mix(light, ring.rgb * (0.004 + smoothstep(0.98, 1.02, from_shadow)),
                ring.a * select(1, 1 - coverage, is_behind));
    return vec4(pow(1 - exp(-1.3 * light), vec3(1 / 2.2)), 1);
}
