struct Light { color: vec3f, range: f32 }

fn shade(light: Light, count: u32) -> vec3f {
    let scale = 1;
    scale = 2;
    let total: f32 = count;
    let half = 1h;
    return mix(light.colour, vec3(0), 0.5) * clamp(light.range, 0, count);
}
