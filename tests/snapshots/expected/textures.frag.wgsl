requires readonly_and_readwrite_storage_textures;
requires texture_formats_tier1;

struct FragmentInput {
    @location(0) p: vec4f,
    @location(1) @interpolate(flat) i: vec3i,
}

struct FragmentOutput {
    @location(0) color: vec4f,
}

@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(1) var lines: texture_2d_array<f32>;
@group(0) @binding(2) var line_depths: texture_depth_2d;
@group(0) @binding(3) var plane: texture_2d<f32>;
@group(0) @binding(4) var cascades: texture_depth_2d_array;
@group(0) @binding(5) var cubes: texture_depth_cube_array;
@group(0) @binding(6) var labels: texture_2d_array<u32>;
@group(0) @binding(7) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(8) var depths: texture_depth_2d;
@group(0) @binding(9) var smooth_sampler: sampler;
@group(0) @binding(10) var comparing: sampler_comparison;
@group(0) @binding(11) var faces: texture_storage_2d_array<rgba8unorm, write>;
@group(0) @binding(12) var counts: texture_storage_2d_array<r32uint, read_write>;
@group(0) @binding(13) var volume: texture_storage_3d<rg16float, read>;
@group(0) @binding(100) var line_sampler: sampler;
@group(0) @binding(101) var lines_sampler: sampler;
@group(0) @binding(102) var line_depths_sampler: sampler_comparison;
@group(0) @binding(103) var plane_sampler: sampler;
@group(0) @binding(104) var cascades_sampler: sampler_comparison;
@group(0) @binding(105) var cubes_sampler: sampler_comparison;
@group(0) @binding(106) var labels_sampler: sampler;
var<private> p: vec4f;

fn read_(source: texture_depth_2d) -> vec4f {
    return vec4f(textureSampleLevel(source, smooth_sampler, p.xy, i32(round(p.z))), 0.0, 0.0, 1.0);
}

@fragment
fn main(input: FragmentInput) -> FragmentOutput {
    var output: FragmentOutput;
    p = input.p;
    output.color = textureSample(line, line_sampler, input.p.x)
            + textureSample(line, line_sampler, input.p.x + 2.0 / f32(textureDimensions(line)))
            + textureSampleLevel(line, line_sampler, input.p.x, 0.0);
    output.color += textureSampleGrad(lines, lines_sampler, vec2f(input.p.x, 0.5),
            i32(round(input.p.y)), vec2f(input.p.z, 0.0), vec2f(input.p.w, 0.0), vec2i(-1, 0))
            + textureLoad(lines, vec2i(input.i.x + 3, 0), input.i.y, 1);
    output.color += textureSampleCompare(line_depths, line_depths_sampler, vec2f(input.p.x, 0.5),
            input.p.z) + textureSampleCompare(line_depths, line_depths_sampler,
            vec2f(input.p.x / input.p.w, 0.5), input.p.z / input.p.w);
    output.color += textureSampleLevel(plane, plane_sampler, input.p.xy / input.p.w, 1.0)
            + textureGather(2, plane, plane_sampler,
            input.p.xy + vec2f(input.i.xy) / vec2f(textureDimensions(plane)));
    output.color += vec4f(textureGather(0, plane, plane_sampler, input.p.xy, vec2i(0)).w,
            textureGather(0, plane, plane_sampler, input.p.xy, vec2i(1)).w,
            textureGather(0, plane, plane_sampler,
            input.p.xy + vec2f(-9.0, 2.0) / vec2f(textureDimensions(plane))).w,
            textureGather(0, plane, plane_sampler, input.p.xy, vec2i(3)).w);
    output.color += textureSampleCompareLevel(cascades, cascades_sampler, input.p.xy,
            i32(round(input.p.z)), input.p.w)
            + textureGatherCompare(cascades, cascades_sampler, input.p.xy, i32(round(input.p.z)),
            input.p.w);
    output.color += textureSampleCompare(cubes, cubes_sampler, input.p.xyz, i32(round(input.p.w)),
            0.5) + vec4f(textureGather(1, labels, labels_sampler, input.p.xy,
            i32(round(input.p.z))));
    output.color += textureLoad(samples, input.i.xy, i32(textureNumSamples(samples)) - 1);
    output.color += textureSampleCompare(depths, comparing, input.p.xy, input.p.z) + read_(depths);
    output.color = vec4f(output.color.xyz
            + vec3f(vec3i(vec2i(textureDimensions(labels, input.i.x)),
            i32(textureNumLayers(labels)))
            + vec3i(vec2i(textureDimensions(faces)), i32(textureNumLayers(faces) / 6u))
            + i32(textureNumLevels(plane))), output.color.w);
    output.color = vec4f(output.color.xy
            + (vec2f(vec2i(i32(textureDimensions(lines).x), i32(textureNumLayers(lines))))
            + textureLoad(volume, input.i).xy), output.color.zw);
    textureStore(faces, input.i.xy, input.i.z, output.color);
    textureStore(counts, vec2i(input.i.x, 0), input.i.y,
            textureLoad(counts, vec2i(input.i.x, 0), input.i.y) + 1u);
    return output;
}
