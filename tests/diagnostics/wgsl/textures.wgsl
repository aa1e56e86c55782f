@group(0) @binding(0) var plain: sampler;
@group(0) @binding(1) var comparing: sampler_comparison;
@group(0) @binding(2) var color: texture_2d<f32>;
@group(0) @binding(3) var numbers: texture_2d<u32>;
@group(0) @binding(4) var cube: texture_cube<f32>;
@group(0) @binding(5) var depth: texture_depth_2d;
@group(0) @binding(6) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(7) var video: texture_external;
@group(0) @binding(8) var output: texture_storage_2d<bgra8unorm, write>;
@group(0) @binding(9) var input: texture_storage_2d<r32uint, read>;
override shift = 1;

fn takes_color(t: texture_2d<f32>) {}

fn f(uv: vec2f, at: vec2i) {
    _ = textureSample(color, comparing, uv); // error[no-overload]
    _ = textureSample(numbers, plain, uv); // error[no-overload]
    _ = textureSample(color, plain, at); // error[no-overload]
    _ = textureSample(samples, plain, uv); // error[no-overload]
    _ = textureSample(cube, plain, uv.xyy, vec3(1)); // error[no-overload]
    _ = textureSample(color, plain, uv, vec2(-8, 7));
    _ = textureSample(color, plain, uv, vec2(8, 0)); // error[invalid-argument]
    _ = textureSample(color, plain, uv, vec2(0, -9)); // error[invalid-argument]
    _ = textureSample(color, plain, uv, at); // error[not-constant]
    _ = textureSample(color, plain, uv, vec2(shift)); // error[not-constant]
    _ = textureSampleCompare(depth, plain, uv, 0); // error[no-overload]
    _ = textureSampleCompare(color, comparing, uv, 0); // error[no-overload]
    _ = textureSampleLevel(depth, plain, uv, 0.5); // error[no-overload]
    _ = textureSampleBias(depth, plain, uv, 0); // error[no-overload]
    _ = textureGather(4, color, plain, uv); // error[invalid-argument]
    _ = textureGather(at.x, color, plain, uv); // error[not-constant]
    _ = textureGather(0, depth, plain, uv); // error[no-overload]
    _ = textureLoad(color, at); // error[no-overload]
    _ = textureLoad(cube, at, 0); // error[no-overload]
    _ = textureNumLayers(color); // error[no-overload]
    _ = textureNumLevels(samples); // error[no-overload]
    _ = textureNumSamples(color); // error[no-overload]
    _ = textureDimensions(input, 0); // error[no-overload]
    textureLoad(color, at, 0); // error[unused-result]

    _ = textureSample(video, plain, uv); // error[no-overload]
    _ = textureLoad(video, at, 0); // error[no-overload]
    _ = textureDimensions(video, 0); // error[no-overload]
    _ = textureNumLevels(video); // error[no-overload]
    takes_color(video); // error[type-mismatch]

    _ = textureLoad(output, at); // error[not-readable]
    textureStore(input, at, vec4(1)); // error[not-writable]
    textureStore(output, at, vec4u(1)); // error[no-overload]
    textureStore(color, at, vec4(1)); // error[no-overload]

    let named = color;
    let mistyped: texture_2d<u32> = color; // error[type-mismatch]
    let chosen = select(color, color, true); // error[no-overload]
    const constant = plain; // error[not-constant]
    named = color; // error[not-writable]
    _ = &named; // error[invalid-operands]
}
