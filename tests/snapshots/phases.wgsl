@group(0) @binding(0) var<storage, read_write> values: array<f32>;

@compute @workgroup_size(SIZE)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    for (var i = 0; i < 2; i++) {
        halve(&values[id.x]);
    }
}

fn halve(p: ptr<storage, f32, read_write>) {
    *p *= 1 / 2.0;
}

const SIZE = 1 << 6;
