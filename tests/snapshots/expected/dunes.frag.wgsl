const SUN = vec3f(0.4788224, 0.1131762, 0.87058616);
const FARTHEST = 90.0;

struct Uniforms {
    iResolution: vec3f,
    iTime: f32,
    iMouse: vec4f,
    iDate: vec4f,
    iTimeDelta: f32,
    iFrameRate: f32,
    iFrame: i32,
    iSampleRate: f32,
    iChannelResolution: array<vec3f, 4>,
    iChannelTime: array<vec4f, 4>,
}

struct FragmentInput {
    @builtin(position) gl_FragCoord: vec4f,
}

struct FragmentOutput {
    @location(0) shadertoy_output: vec4f,
}

@group(0) @binding(1) var iChannel0: texture_2d<f32>;
@group(0) @binding(2) var iChannel1: texture_2d<f32>;
@group(0) @binding(3) var iChannel2: texture_2d<f32>;
@group(0) @binding(4) var iChannel3: texture_2d<f32>;
var<private> frag_coord: vec4f;
@group(0) @binding(0) var<uniform> uniforms: Uniforms;

fn sky(ray: vec3f) -> vec3f {
    let up = max(ray.y, 0.0);
    let toward_sun = max(dot(ray, SUN), 0.0);
    var color = mix(vec3f(0.95, 0.42, 0.22), vec3f(0.25, 0.16, 0.33), smoothstep(0.0, 0.2, up));
    color = mix(color, vec3f(0.03, 0.05, 0.16), smoothstep(0.1, 0.45, up));
    return color + vec3f(1.0, 0.5, 0.15) * (0.5 * pow(toward_sun, 14.0) + pow(toward_sun, 300.0));
}

fn ridge(phase: f32) -> f32 {
    let wave = sin(phase);
    return 1.0 - sqrt(wave * wave + 0.002);
}

fn height(at: vec2f) -> f32 {
    let bend = 1.1 * sin(0.23 * at.y) + 0.5 * sin(0.51 * at.y + 0.2 * at.x);
    let large = ridge(0.24 * at.x + 0.11 * at.y + 0.7 * bend);
    let small = ridge(0.45 * at.y - 0.33 * at.x + 0.9 * sin(0.4 * at.x));
    return large * (1.5 + 0.6 * sin(0.13 * at.y + 0.09 * at.x)) + 0.5 * small * (1.0 - large);
}

fn march(eye: vec3f, ray: vec3f) -> f32 {
    var travelled = 0.5;
    for (var i = 0; i < 160 && travelled < FARTHEST; i++) {
        let at = eye + ray * travelled;
        let above = at.y - height(at.xz);
        if above < 0.001 * travelled {
            break;
        }
        travelled += above;
    }
    return travelled;
}

fn sunlight(from_: vec3f) -> f32 {
    var clearance = 1.0;
    for (var travelled = 0.2; travelled < 14.0; travelled *= 1.15) {
        let at = from_ + SUN * travelled;
        clearance = min(clearance, 0.5 + 14.0 * (at.y - height(at.xz)) / travelled);
    }
    return smoothstep(0.0, 1.0, clearance);
}

fn sand(at: vec3f, depth: f32) -> vec3f {
    let nudge = vec2f(0.02, 0.0);
    var slope = height(at.xz) - vec2f(height(at.xz + nudge), height(at.xz + nudge.yx));
    let ripple = sin(22.0 * at.z + 9.0 * at.x + 2.5 * sin(2.0 * at.x) + 1.5 * sin(3.1 * at.z));
    slope.y += 0.0016 * ripple * exp(-0.13 * depth);
    let normal = normalize(vec3f(slope.x, nudge.x, slope.y));
    var light = vec3f(4.2, 1.9, 0.7) * max(dot(normal, SUN), 0.0) * sunlight(at);
    light += vec3f(0.1, 0.09, 0.26) * (0.5 + 0.2 * at.y + 0.6 * normal.x + 0.3 * normal.y);
    return vec3f(0.8, 0.52, 0.33) * light;
}

fn mainImage(fragColor: ptr<function, vec4f>, fragCoord: vec2f) {
    *fragColor = vec4f(0.0);
    let screen = (fragCoord * 2.0 - uniforms.iResolution.xy) / uniforms.iResolution.y;
    let eye = vec3f(0.0, 4.2, 0.8 * uniforms.iTime);
    let ray = normalize(vec3f(screen.x, screen.y - 0.25, 2.2));
    var color = sky(ray);
    let depth = march(eye, ray);
    if depth < FARTHEST {
        color = mix(sand(eye + ray * depth, depth), color, smoothstep(0.0, FARTHEST, depth));
    } else {
        color += 4.0 * smoothstep(0.9994, 0.9996, dot(ray, SUN));
    }
    *fragColor = vec4f(pow(1.0 - exp(color * -1.4), vec3f(0.55)), 1.0);
}

@fragment
fn main(input: FragmentInput) -> FragmentOutput {
    var output: FragmentOutput;
    frag_coord = vec4f(input.gl_FragCoord.x, uniforms.iResolution.y - input.gl_FragCoord.y,
            input.gl_FragCoord.zw);
    var shadertoy_color = vec4f(0.0);
    mainImage(&shadertoy_color, frag_coord.xy);
    output.shadertoy_output = shadertoy_color;
    return output;
}
