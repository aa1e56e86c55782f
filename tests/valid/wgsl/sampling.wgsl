// contains: OpImageSampleImplicitLod .* Bias\|ConstOffset
// contains: OpImageSampleExplicitLod .* Grad
// contains: OpImageSampleDrefImplicitLod
// contains: OpImageSampleDrefExplicitLod
// contains: OpImageGather
// contains: OpImageDrefGather
// contains: OpCapability Sampled1D
// contains: OpCapability SampledCubeArray

@group(0) @binding(0) var plain: sampler;
@group(0) @binding(1) var comparing: sampler_comparison;
@group(1) @binding(0) var line: texture_1d<f32>;
@group(1) @binding(1) var plane: texture_2d<f32>;
@group(1) @binding(2) var planes: texture_2d_array<f32>;
@group(1) @binding(3) var volume: texture_3d<f32>;
@group(1) @binding(4) var cube: texture_cube<i32>;
@group(1) @binding(5) var cubes: texture_cube_array<f32>;
@group(2) @binding(0) var depth: texture_depth_2d;
@group(2) @binding(1) var depths: texture_depth_2d_array;
@group(2) @binding(2) var depth_cube: texture_depth_cube;
@group(2) @binding(3) var depth_cubes: texture_depth_cube_array;

@fragment
fn main(@location(0) p: vec3f, @location(1) @interpolate(flat) layer: u32) -> @location(0) vec4f {
    var sum = textureSample(line, plain, p.x);
    sum += textureSampleLevel(line, plain, p.x, 0);
    sum += textureSample(planes, plain, p.xy, layer, vec2(-8, 7));
    sum += textureSampleBias(volume, plain, p, p.x, vec3(1));
    sum += textureSampleLevel(cubes, plain, p, i32(layer), 1.5);
    sum += textureSampleGrad(plane, plain, p.xy, p.yz, p.zx, vec2(1));
    sum += textureSampleBaseClampToEdge(plane, plain, p.xy);
    sum += vec4f(textureGather(3, cube, plain, p));
    sum += textureGather(depths, plain, p.xy, layer, vec2(1));
    sum += textureGatherCompare(depth_cubes, comparing, p, layer, 0.5);
    sum += textureSample(depth_cube, plain, p);
    sum += textureSampleLevel(depth, plain, p.xy, layer);
    sum += textureSampleCompare(depths, comparing, p.xy, layer, p.z);
    sum += textureSampleCompareLevel(depth, comparing, p.xy, p.z, vec2(1));
    let sizes = textureDimensions(volume, layer) + textureDimensions(cubes).xyx + textureDimensions(line);
    return sum / vec4f(vec4(sizes, textureNumLayers(depth_cubes) + textureNumLevels(cube)));
}
