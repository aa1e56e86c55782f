const wedge = 0.5235988;
const panesAcross = 17.0;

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

struct tracery_results {
    edge: f32,
    opening: i32,
}

struct pane_results {
    owner: vec2f,
    edge: f32,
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

fn modulo_float(x: f32, y: f32) -> f32 {
    return x - y * floor(x / y);
}

fn tracery(p: vec2f) -> tracery_results {
    var edge = 0.0;
    var opening = 0;
    let radius = length(p);
    let side = vec2f(0.9659258, 0.25881904);
    var edges = array<f32, 5>(0.17 - radius,
            min(radius - 0.19, max(min(dot(p, vec2f(side.y, -side.x)) - 0.01, 0.56 - p.x),
            0.138 - distance(p, vec2f(0.56, 0.0)))), 0.096 - distance(p, vec2f(0.812, 0.0)),
            0.088 - distance(p, side * 0.79), min(radius - 0.925, 0.985 - radius));
    edge = -1.0;
    for (var i = 0; i < 5; i++) {
        let e = edges[i];
        if e > edge {
            edge = e;
            opening = i;
        }
    }
    return tracery_results(edge, opening);
}

fn scatter(cell: vec2f) -> vec2f {
    var bits = vec2i(cell) * vec2i(-1640531535, -2048144777) + 1759714724;
    for (var index = 0; index < 2; index++) {
        bits = (bits ^ (bits.yx >> vec2u(13u))) * 739982445;
    }
    return vec2f((bits >> vec2u(8u)) & vec2i(65535)) / 65535.0;
}

fn seedOf(cell: vec2f) -> vec2f {
    return cell + 0.5 + sin(0.3 * uniforms.Time + scatter(cell) * 6.2831855) * 0.35;
}

fn pane(p: vec2f) -> pane_results {
    var owner = vec2f(0.0);
    var edge = 0.0;
    var nearest = 8.0;
    for (var i = 0; i < 9; i++) {
        let cell = floor(p) + vec2f(vec2i(i % 3, i / 3) - 1);
        let d = distance(p, seedOf(cell));
        if d < nearest {
            owner = cell;
            nearest = d;
        }
    }
    let own = seedOf(owner);
    edge = 8.0;
    for (var i = 0; i < 25; i++) {
        let cell = owner + vec2f(vec2i(i % 5, i / 5) - 2);
        if !all(cell == owner) {
            let other = seedOf(cell);
            edge = min(edge, dot((own + other) / 2.0 - p, normalize(other - own)));
        }
    }
    return pane_results(owner, edge);
}

fn Fragment(dstPos: vec4f) -> vec4f {
    let size = uniforms._imageDstRegionSize;
    let pixel = 2.1 / min(size.x, size.y);
    var p = (dstPos.xy - uniforms._imageDstRegionOrigin - size / 2.0) * pixel;
    let radius = length(p);
    let angle = abs(modulo_float(atan2(p.y, p.x) + 0.2617994, wedge) - 0.2617994);
    p = vec2f(cos(angle), sin(angle)) * radius;
    let result = tracery(p);
    let toStone = result.edge;
    let opening = result.opening;
    let result_1 = pane(p * panesAcross);
    let cell = result_1.owner;
    var toLead = result_1.edge;
    toLead /= panesAcross;
    let chance = scatter(cell + 40.0);
    var mains = array<vec3f, 5>(vec3f(1.0, 0.5, 0.03), vec3f(0.01, 0.08, 0.75),
            vec3f(0.8, 0.01, 0.04), vec3f(0.02, 0.5, 0.16), vec3f(0.2, 0.03, 0.6));
    var accents = array<vec3f, 5>(vec3f(0.9, 0.03, 0.03), vec3f(0.05, 0.6, 0.9),
            vec3f(1.0, 0.5, 0.03), vec3f(0.8, 0.8, 0.1), vec3f(0.05, 0.4, 0.9));
    var glass = mix(mains[opening], accents[opening], step(0.65, chance.x));
    glass *= (0.5 + chance.y) * (0.35 + 0.9 * smoothstep(0.0, 0.03, min(toLead, toStone)));
    glass *= smoothstep(0.0, pixel, toLead - 0.001);
    glass += vec3f(1.0, 0.8, 0.5) * (0.25 * exp(-9.0 * radius * radius));
    let stone = vec3f(0.02, 0.017, 0.02) * (0.4 + 1.6 * exp(25.0 * toStone));
    return vec4f(sqrt(mix(stone, glass, smoothstep(0.0, pixel, toStone))), 1.0);
}

@fragment
fn main(input: FragmentInput) -> FragmentOutput {
    var output: FragmentOutput;
    output.fragColor = Fragment(input.dstPos);
    return output;
}
