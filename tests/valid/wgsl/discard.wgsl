// The invocation goes on as a helper, so that its neighbours' derivatives hold.
// contains: OpDemoteToHelperInvocation
// lacks: OpKill|OpTerminateInvocation

fn cut(alpha: f32) { if alpha < 0.5 { discard; } }

@fragment
fn main(@location(0) alpha: f32) -> @location(0) vec4f {
    cut(alpha);
    return vec4(dpdx(alpha), dpdyFine(alpha), fwidthCoarse(alpha), 1);
}
