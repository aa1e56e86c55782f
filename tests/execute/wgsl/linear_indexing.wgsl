// workgroups: 2x3x4

@compute @workgroup_size(5, 3, 2)
fn main(
    @builtin(global_invocation_index) index: u32,
    @builtin(workgroup_index) group_index: u32,
    @builtin(global_invocation_id) id: vec3u,
    @builtin(workgroup_id) group: vec3u,
    @builtin(local_invocation_id) local: vec3u,
    @builtin(local_invocation_index) local_index: u32,
    @builtin(num_workgroups) groups: vec3u,
) {
    if any(id != vec3(8, 7, 5)) { return; }
    EXPECT(all(groups == vec3(2, 3, 4)) && all(group == vec3(1, 2, 2)) && all(local == vec3(3, 1, 1)));
    EXPECT(local_index == 3 + 1 * 5 + 1 * 15);
    EXPECT(group_index == 1 + 2 * 2 + 2 * 6);
    EXPECT(index == 8 + 7 * 10 + 5 * 90);
    write_report();
}
