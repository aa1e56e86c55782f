// Subgroup operations need only their own subgroup to agree; barriers need the workgroup.

enable subgroups;

var<private> own: u32;

fn diverged() { if own > 0 { _ = subgroupAdd(1); } } // error[uniformity]
fn diverged_quad() { if own > 0 { _ = quadSwapX(1); } } // error[uniformity]
fn after_reduction() { if subgroupMax(1u) > 0 { _ = subgroupAdd(1); } }
fn after_reduction_of_own() { if subgroupMax(own) > 0 { _ = subgroupAdd(1); } } // error[uniformity]
fn barrier_after_reduction() { if subgroupMax(1u) > 0 { workgroupBarrier(); } } // error[uniformity]
fn derivative_after_vote() { if subgroupAny(true) { _ = dpdx(1.0); } } // error[uniformity]
fn after_scan() { if subgroupExclusiveAdd(1) > 0 { _ = subgroupAdd(1); } } // error[uniformity]
fn after_election() { if subgroupElect() { _ = subgroupAdd(1); } } // error[uniformity]
fn after_shuffle() { if subgroupShuffle(1, 0) > 0 { _ = subgroupAdd(1); } } // error[uniformity]
fn shuffled_anywhere() { _ = subgroupShuffle(1, own); }
fn shuffled_up() { _ = subgroupShuffleUp(1, own); } // error[uniformity]
fn shuffled_down() { _ = subgroupShuffleDown(1, own); } // error[uniformity]
fn shuffled_across() { _ = subgroupShuffleXor(1, own); } // error[uniformity]

@compute @workgroup_size(64)
fn by_subgroup(@builtin(subgroup_id) id: u32) {
    if id == 0 { _ = subgroupAdd(1); }
    if id == 0 { workgroupBarrier(); } // error[uniformity]
}

@compute @workgroup_size(64)
fn by_lane(@builtin(subgroup_invocation_id) lane: u32) {
    if lane == 0 { _ = subgroupAdd(1); } // error[uniformity]
}

@fragment
fn by_size(@builtin(subgroup_size) size: u32) {
    if size == 8 { _ = dpdx(1.0); } // error[uniformity]
}
