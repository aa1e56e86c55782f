enable subgroups;
// All invocations take part in the election, so it cannot move behind the '&&'.
// glsl lacks: && !subgroupElect
// hlsl lacks: && !WaveIsFirstLane
@group(0) @binding(0) var<storage, read_write> x: u32;
@compute @workgroup_size(64) fn main(@builtin(subgroup_invocation_id) lane: u32) {
    let is_elected = subgroupElect();
    x = u32(lane < 3 && !is_elected);
}
// options: -O
