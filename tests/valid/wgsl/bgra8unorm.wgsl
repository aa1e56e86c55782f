// SPIR-V has no name for this format.
// contains: OpImageWrite
// contains: OpImageRead

@group(0) @binding(0) var screen: texture_storage_2d<bgra8unorm, write>;
@group(0) @binding(1) var before: texture_storage_2d<bgra8unorm, read>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) at: vec3u) {
    textureStore(screen, at.xy, textureLoad(before, at.xy) * vec4(1, 0.5, 0.25, 1));
}
