// contains: OpTypeImage %float 1D .* Rgba8Snorm
// contains: OpTypeImage %uint 2D 0 1 0 2 R32ui
// contains: OpTypeImage %int 3D .* Rg16i
// contains: OpTypeImage .* R11fG11fB10f
// contains: OpTypeImage .* Rgb10a2ui
// contains: OpCapability StorageImageExtendedFormats
// contains: OpDecorate %line NonWritable
// contains: OpDecorate %volume NonReadable
// lacks: OpDecorate %layers Non

requires readonly_and_readwrite_storage_textures, texture_formats_tier1;

@group(0) @binding(0) var line: texture_storage_1d<rgba8snorm, read>;
@group(0) @binding(1) var layers: texture_storage_2d_array<r32uint, read_write>;
@group(0) @binding(2) var volume: texture_storage_3d<rg16sint, write>;
@group(0) @binding(3) var glow: texture_storage_2d<rg11b10ufloat, write>;
@group(0) @binding(4) var ids: texture_storage_2d<rgb10a2uint, read>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) at: vec3u) {
    textureStore(glow, at.xy, textureLoad(line, at.x));
    textureStore(layers, at.xy, i32(at.z), textureLoad(ids, vec2i(at.xy)));
    textureBarrier();
    textureStore(volume, at, vec4i(textureLoad(layers, at.xy, textureNumLayers(layers) - 1)));
}
