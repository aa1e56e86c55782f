const SUN = vec3f(-0.85475713, 0.4223506, 0.301679);

const BELTS = array<vec3f, 4>(vec3f(0.3, 0.09, 0.04), vec3f(0.85, 0.42, 0.17),
        vec3f(1.0, 0.85, 0.62), vec3f(0.3, 0.45, 0.5));

@group(0) @binding(0) var<uniform> time: f32;

fn turn(p: vec2f, angle: f32) -> vec2f {
    return mat2x2f(vec2f(cos(angle), sin(angle)), vec2f(-sin(angle), cos(angle))) * p;
}

fn tilted(p: vec3f) -> vec3f {
    let rolled = turn(p.xy, -0.3);
    return vec3f(rolled.x, turn(vec2f(rolled.y, p.z), -0.36));
}

fn random(cell: vec3f) -> f32 {
    let bits = bitcast<vec3u>(vec3i(cell)) * vec3u(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    let hash = bits.x ^ bits.y ^ bits.z;
    return f32(((hash ^ (hash >> 15u)) * 668265263u) >> 8u) / 16777216.0;
}

fn noise(p: vec3f) -> f32 {
    let blend = smoothstep(vec3f(0.0), vec3f(1.0), fract(p));
    var sum = 0.0;
    for (var i = 0u; i < 8u; i++) {
        let corner = vec3f(vec3u(i, i >> 1u, i >> 2u) & vec3u(1u));
        let weights = mix(1.0 - blend, blend, corner);
        sum += random(floor(p) + corner) * weights.x * weights.y * weights.z;
    }
    return sum;
}

fn clouds(p: vec3f) -> f32 {
    var sum = 0.0;
    for (var scale = 1.0; scale < 32.0; scale *= 2.0) {
        sum += noise(p * scale + scale) / (2.0 * scale);
    }
    return sum;
}

fn space(p: vec2f) -> vec3f {
    let cell = vec3f(floor(p * 14.0), 0.0);
    let star = 0.2 + vec2f(random(cell + 31.0), random(cell + 57.0)) * 0.6;
    let shine = 3.0 * pow(random(cell), 45.0) * exp(-26.0 * distance(fract(p * 14.0), star));
    let nebula = pow(clouds(vec3f(p * 0.6, 7.0)), 5.0);
    return shine + mix(vec3f(0.02, 0.08, 0.25), vec3f(0.2, 0.03, 0.15), saturate(0.3 * p.x))
            * nebula;
}

fn rings(origin: vec3f, direction: vec3f) -> vec4f {
    let radius = length(origin - direction * origin.y / direction.y);
    let grooves = clouds(vec3f(11.0 * radius, 0.0, 0.0));
    let edges = smoothstep(1.25, 1.45, radius) * (1.0 - smoothstep(2.25, 2.28, radius));
    let gap = smoothstep(0.025, 0.045, abs(radius - 1.93));
    let tint = mix(vec3f(0.45, 0.3, 0.22), vec3f(1.0, 0.86, 0.66),
            noise(vec3f(7.0 * radius, 5.0, 0.0)));
    return vec4f(tint, edges * gap * smoothstep(0.15, 0.7, grooves));
}

fn surface(p: vec3f, toward_eye: vec3f) -> vec3f {
    let spun = turn(p.xz, 0.1 * time);
    let storms = clouds(vec3f(3.0 * spun.x, 8.0 * p.y, 3.0 * spun.y));
    let belt = 3.0 * smoothstep(0.2, 0.8, clouds(vec3f(0.0, 5.0 * p.y + 0.45 * storms, 3.0)));
    let color = mix(BELTS[i32(belt)], BELTS[min(i32(belt) + 1, 3)], fract(belt));
    let shade = select(0.0, rings(p, SUN).w, p.y < 0.0);
    let daylight = smoothstep(-0.08, 1.0, dot(p, SUN)) * (1.0 - 0.9 * shade);
    let haze = vec3f(0.3, 0.55, 1.0) * pow(1.0 - saturate(dot(p, toward_eye)), 3.0);
    return (color + haze) * (1.7 * daylight + 0.006);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let pixel = 3.1 * dpdy(uv.y);
    let p = (uv - 0.5) * vec2f(pixel / dpdx(uv.x), -3.1);
    let toward_eye = tilted(vec3f(0.0, 0.0, 1.0));
    let height = sqrt(max(1.0 - dot(p, p), 0.0));
    let ground = tilted(vec3f(p, height));
    let coverage = saturate((1.0 - length(p)) / pixel + 0.5);
    var light = mix(space(p), surface(normalize(ground), toward_eye), coverage);
    let ring = rings(ground, toward_eye);
    let on_ring = ground - toward_eye * ground.y / toward_eye.y;
    let from_shadow = length(on_ring - SUN * min(dot(on_ring, SUN), 0.0));
    let is_behind = ground.y > 0.0;
    light = mix(light, ring.xyz * (0.004 + smoothstep(0.98, 1.02, from_shadow)),
            ring.w * select(1.0, 1.0 - coverage, is_behind));
    return vec4f(pow(1.0 - exp(light * -1.3), vec3f(0.45454547)), 1.0);
}
