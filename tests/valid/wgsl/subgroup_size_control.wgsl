// contains: OpExecutionMode %fixed LocalSize 64 1 1
// contains: OpGroupNonUniformIAdd

enable subgroup_size_control; // and with it, subgroups

override lanes = 16u;
@group(0) @binding(0) var<storage, read_write> output: u32;

@compute @workgroup_size(64) @subgroup_size(32)
fn fixed(@builtin(subgroup_size) size: u32) { output = subgroupAdd(size); }

@compute @workgroup_size(lanes * 2) @subgroup_size(lanes)
fn tunable() {}
