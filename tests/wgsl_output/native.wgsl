enable subgroups;
requires packed_4x8_integer_dot_product;
requires unrestricted_pointer_parameters;

override gain: f32;
@id(7) override width: u32 = 4u;

struct Counts {
    total: atomic<u32>,
    limit: u32,
}

struct Varyings {
    @builtin(position) @invariant position: vec4f,
    @location(0) @interpolate(flat) label: u32,
    @location(1) @interpolate(linear, centroid) uv: vec2f,
}

@group(0) @binding(0) var<storage, read_write> counts: Counts;
@group(0) @binding(1) var video: texture_external;
@group(0) @binding(2) var layers: texture_depth_2d_array;
@group(0) @binding(3) var nearest: sampler;
@group(0) @binding(4) var spare: texture_2d<f32>;
var<workgroup> shared_words: array<u32, width>;

@compute @workgroup_size(width)
fn count(@builtin(local_invocation_index) own: u32) {
    let zero = 0u;
    let outcome = atomicCompareExchangeWeak(&counts.total, zero, own);
    if outcome.exchanged {
        shared_words[0] = atomicSub(&counts.total, countLeadingZeros(own) / zero);
    }
    for (var i = 0u; i < workgroupUniformLoad(&shared_words[0]); i++) {
        counts.limit = clamp(pack4xI8(unpack4xI8(i)), own, subgroupMax(dot(vec2u(i), vec2u(own))));
        storageBarrier();
    }
}

fn halve(number: ptr<function, f32>) {
    *number *= 0.5;
}

@vertex
fn place(
    @location(0) corner: vec2f,
    @builtin(instance_index) instance: u32,
) -> Varyings {
    var out = Varyings();
    let parts = frexp(corner.x);
    var scales = array<f32, 2>(parts.fract, saturate(corner.y));
    halve(&scales[parts.exp & 1]);
    out.position = vec4f(corner, smoothstep(scales[0], scales[1], gain), 1.0);
    out.label = instance;
    return out;
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
    _ = spare;
    let depth = textureSampleLevel(layers, nearest, in.uv, in.label, textureNumLayers(layers));
    if depth > 0.5 {
        discard;
    }
    return textureSampleBaseClampToEdge(video, nearest, in.uv) * dpdx(depth);
}
