enable f16;
enable subgroups;
requires subgroup_id;

struct Numbers {
    numbers: array<f16>,
}

struct Sums {
    sums: array<f32>,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
@group(0) @binding(1) var<storage, read_write> sums: Sums;
var<workgroup> subgroup_sums: array<f32, 256>;

@compute @workgroup_size(256)
fn main(
    @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
    @builtin(subgroup_id) gl_SubgroupID: u32,
    @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
    @builtin(num_subgroups) gl_NumSubgroups: u32,
    @builtin(workgroup_id) gl_WorkGroupID: vec3u,
) {
    let index = gl_GlobalInvocationID.x;
    var sum = subgroupAdd(select(0.0, f32(numbers.numbers[index]),
            index < u32(i32(arrayLength(&numbers.numbers)))));
    if subgroupElect() {
        subgroup_sums[gl_SubgroupID] = sum;
    }
    workgroupBarrier();
    if gl_LocalInvocationIndex == 0u {
        for (var i = 1u; i < gl_NumSubgroups; i++) {
            sum += subgroup_sums[i];
        }
        sums.sums[gl_WorkGroupID.x] = sum;
    }
}
