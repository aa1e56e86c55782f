// contains: BuiltIn VertexIndex
// contains: BuiltIn InstanceIndex
// contains: Decorate .* Invariant
// contains: Decorate .* Location 7
// contains: Decorate .* NoPerspective
// contains: Decorate .* Centroid
// contains: Decorate .* Flat

struct Attributes { @location(7) id: vec2i, @builtin(instance_index) instance: u32 }

struct Varyings {
    @builtin(position) @invariant at: vec4f,
    @location(0) @interpolate(linear, centroid) screen: vec2f,
    @location(1) @interpolate(flat, either) id: vec2i,
}

@vertex
fn main(a: Attributes, @builtin(vertex_index) i: u32, @location(0) @interpolate(flat) x: f32) -> Varyings {
    return Varyings(vec4(x), vec2f(vec2(i, a.instance)), a.id);
}
