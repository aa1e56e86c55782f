enable subgroups;

var<workgroup> members: atomic<u32>;

@compute @workgroup_size(64)
fn main(
    @builtin(subgroup_id) id: u32,
    @builtin(num_subgroups) count: u32,
    @builtin(subgroup_invocation_id) lane: u32,
    @builtin(subgroup_size) size: u32,
) {
    let sum = subgroupAdd(lane);
    let before = subgroupExclusiveAdd(hide_i32(2));
    let least = subgroupMin(1 - i32(lane));
    let third = subgroupBroadcast(lane * 10, 2);
    let ballot = subgroupBallot(lane < 3);
    let is_elected = subgroupElect();
    if id != count - 1 || lane != 3 { return; }
    EXPECT(count * size == 64);
    EXPECT(sum == size * (size - 1) / 2 && before == 6 && least == 2 - i32(size));
    EXPECT(third == 20 && all(ballot == vec4(7, 0, 0, 0)) && !is_elected);
    write_report();
}
