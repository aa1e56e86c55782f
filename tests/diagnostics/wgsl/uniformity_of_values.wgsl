var<private> own: i32;
var<workgroup> tile: i32;
var<workgroup> tiles: array<i32, 2>;
var<workgroup> counter: atomic<i32>;
@group(0) @binding(0) var<storage, read_write> output: i32;
@group(0) @binding(1) var<storage> input: array<i32>;
@group(0) @binding(2) var canvas: texture_storage_1d<r32sint, read_write>;
struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32 }

fn from_private() { if own > 0 { workgroupBarrier(); } } // error[uniformity]
fn from_workgroup() { if tile > 0 { storageBarrier(); } } // error[uniformity]
fn from_storage() { if output > 0 { textureBarrier(); } } // error[uniformity]
fn from_atomic() { if atomicLoad(&counter) > 0 { workgroupBarrier(); } } // error[uniformity]
fn from_texel() { if textureLoad(canvas, 0).x > 0 { workgroupBarrier(); } } // error[uniformity]
fn from_index() { if input[own] > 0 { workgroupBarrier(); } } // error[uniformity]
fn from_derivative() { if dpdx(1.0) > 0 { _ = dpdy(1.0); } } // error[uniformity]
fn loaded_from_anywhere() { _ = workgroupUniformLoad(&tiles[own]); } // error[uniformity]
@fragment fn from_input(@location(0) x: f32) { if x > 0 { _ = fwidth(x); } } // error[uniformity]
@fragment fn from_facing(@builtin(front_facing) b: bool) { if b { _ = dpdx(1.0); } } // error[uniformity]
@compute @workgroup_size(2) fn from_struct(ids: Ids) { if ids.group.x > 0 { workgroupBarrier(); } } // error[uniformity]
@compute @workgroup_size(2)
fn from_linear_index(@builtin(global_invocation_index) i: u32) {
    if i > 0 { workgroupBarrier(); } // error[uniformity]
}

fn copied() { let a = own; var b = a; if b > 0 { workgroupBarrier(); } } // error[uniformity]
fn set_in_branch() { var a = 0; if own > 0 { a = 1; } if a > 0 { workgroupBarrier(); } } // error[uniformity]
fn partly_reset() { var a = array(own); a[0] = 0; if a[0] > 0 { workgroupBarrier(); } } // error[uniformity]
fn set_at_index() { var a = vec2(0); a[own] = 1; if a.x > 0 { workgroupBarrier(); } } // error[uniformity]
fn compounded() { var a = own; a *= 0; if a > 0 { workgroupBarrier(); } } // error[uniformity]
fn through_pointer() { var a = 0; let p = &a; *p = own; if a > 0 { workgroupBarrier(); } } // error[uniformity]
fn next_round() { var a = 0; loop { if a > 0 { break; } workgroupBarrier(); a = own; } } // error[uniformity]
fn at_break() { var a = 0; loop { a = own; if input[0] > 0 { break; } a = 0; } if a > 0 { workgroupBarrier(); } } // error[uniformity]
fn in_case() { var a = 0; switch input[0] { case 1 { a = own; } default {} } if a > 0 { workgroupBarrier(); } } // error[uniformity]
