// contains: BuiltIn SubgroupId
// contains: BuiltIn NumSubgroups
// contains: BuiltIn SubgroupLocalInvocationId
// contains: OpGroupNonUniformFAdd .* ExclusiveScan
// contains: OpGroupNonUniformIMul .* InclusiveScan
// contains: OpGroupNonUniformSMin .* Reduce
// contains: OpGroupNonUniformUMax .* Reduce
// contains: OpGroupNonUniformQuadSwap

enable subgroups;
requires subgroup_id, subgroup_uniformity;

@group(0) @binding(0) var<storage, read_write> output: vec4u;

@compute @workgroup_size(64)
fn reduce(
    @builtin(subgroup_id) id: u32,
    @builtin(num_subgroups) count: u32,
    @builtin(subgroup_size) size: u32,
    @builtin(subgroup_invocation_id) lane: u32,
) {
    if count > 1 && size > 4 { workgroupBarrier(); }
    if id == 0 {
        output = subgroupBallot(subgroupElect() | subgroupAll(lane > 0) | subgroupAny(lane > 0));
        output.x = u32(subgroupExclusiveAdd(f32(lane))) + subgroupInclusiveMul(lane);
        output.y = u32(subgroupMin(i32(lane))) + subgroupMax(lane);
        output += subgroupAnd(output) + subgroupOr(output) + subgroupXor(output);
        output += subgroupBroadcast(output, 3) + subgroupBroadcastFirst(output);
        output += subgroupShuffle(output, i32(lane)) + subgroupShuffleXor(output, id);
        output += subgroupShuffleUp(output, 1) + subgroupShuffleDown(output, count);
    }
}

@fragment
fn quads(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32) -> @location(0) u32 {
    return quadBroadcast(lane, 3i) + quadSwapX(lane) + quadSwapY(size) + quadSwapDiagonal(lane);
}
