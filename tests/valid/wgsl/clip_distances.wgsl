// capabilities: Shader ClipDistance
// contains: BuiltIn ClipDistance

enable clip_distances;

struct Clipped { @builtin(position) at: vec4f, @builtin(clip_distances) planes: array<f32, 8> }
@group(0) @binding(0) var<storage> given: Clipped;

@vertex
fn main(@builtin(vertex_index) i: u32) -> Clipped {
    var result = given;
    result.planes[i] = 1;
    return result;
}
