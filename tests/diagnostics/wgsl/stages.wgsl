// What a stage may use is judged on all that its entry point mentions, run or not.

enable subgroups;

var<workgroup> tile: i32;
@group(0) @binding(0) var color: texture_2d<f32>;
@group(0) @binding(1) var plain: sampler;
@group(0) @binding(2) var<storage, read_write> output: i32;
@group(0) @binding(3) var canvas: texture_storage_2d<r32uint, write>;

@compute @workgroup_size(1) fn a() { if false { discard; } } // error[wrong-stage]
@compute @workgroup_size(1) fn b() { _ = fwidth(1.0); } // error[wrong-stage]
@compute @workgroup_size(1) fn c() { _ = textureSample(color, plain, vec2f()); } // error[wrong-stage]
fn drops() { discard; } @compute @workgroup_size(1) fn d() { drops(); } // error[wrong-stage]
@fragment fn e() { workgroupBarrier(); } // error[wrong-stage]
@fragment fn f() { textureBarrier(); } // error[wrong-stage]
@fragment fn g() { _ = &tile; } // error[wrong-stage]
@vertex fn h() -> @builtin(position) vec4f { return vec4f(subgroupAdd(1f)); } // error[wrong-stage]
@vertex fn i() -> @builtin(position) vec4f { return vec4f(f32(output)); } // error[wrong-stage]
@vertex fn j() -> @builtin(position) vec4f { _ = canvas; return vec4f(); } // error[wrong-stage]
@group(0) @binding(0) var<uniform> clash: i32; @fragment fn k() { _ = color; _ = clash; } // error[overlap]
