// The nearest filter around the built-in's call decides, wherever the divergence is.

enable subgroups;
diagnostic(warning, derivative_uniformity);

var<private> own: bool;

fn by_directive() { if own { _ = dpdx(1.0); } } // warning[uniformity]
@diagnostic(off, derivative_uniformity) fn by_function() { if own { _ = dpdx(1.0); } }
@diagnostic(error, derivative_uniformity) fn raised() { if own { _ = dpdx(1.0); } } // error[uniformity]
@diagnostic(off, derivative_uniformity) fn other_rule() { if own { _ = subgroupAdd(1); } } // error[uniformity]
@diagnostic(warning, subgroup_uniformity) fn lowered() { if own { _ = subgroupAdd(1); } } // warning[uniformity]
@diagnostic(off, derivative_uniformity) fn barrier() { if own { workgroupBarrier(); } } // error[uniformity]

@diagnostic(off, derivative_uniformity)
fn innermost_wins() {
    if own @diagnostic(error, derivative_uniformity) { _ = dpdx(1.0); } // error[uniformity]
}

fn range_ends() {
    if own @diagnostic(off, derivative_uniformity) { _ = dpdx(1.0); }
    else { _ = dpdx(1.0); } // warning[uniformity]
}

fn derive() { _ = dpdx(1.0); } @diagnostic(off, derivative_uniformity) fn caller() { if own { derive(); } } // warning[uniformity]
