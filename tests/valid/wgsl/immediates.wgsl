// contains: OpVariable \S+ PushConstant
// contains: Offset 48
// lacks: DescriptorSet

requires immediate_address_space;

struct Placement { turn: mat2x2f, @size(32) scale: vec3f, shift: vec4f }
var<immediate> placement: Placement;
var<immediate> tint: vec4f;

fn read(p: ptr<immediate, vec4f>) -> vec4f { return *p; }

@vertex
fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return read(&placement.shift) + placement.turn[i].xyxy;
}

@fragment fn shade() -> @location(0) vec4f { return read(&tint); }
