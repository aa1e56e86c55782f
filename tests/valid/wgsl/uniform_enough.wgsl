var<private> own: i32;
var<workgroup> tile: i32;
override tunable = 1;
var<immediate> pushed: i32;
@group(0) @binding(0) var<uniform> settings: i32;
@group(0) @binding(1) var<storage> input: i32;
@group(0) @binding(2) var<storage, read_write> output: array<i32>;
@group(0) @binding(3) var picture: texture_storage_1d<r32sint, read>;

fn first(a: i32, b: i32) -> i32 { return a; }
fn reset(p: ptr<function, i32>) { *p = 0; }
fn wait_if(n: i32) { if n > 0 { workgroupBarrier(); } }

@compute @workgroup_size(2)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u) {
    wait_if(tunable + pushed + settings + input + i32(group.x + groups.x));
    wait_if(i32(arrayLength(&output)));
    wait_if(textureLoad(picture, 0).x);
    wait_if(workgroupUniformLoad(&tile));
    wait_if(first(1, own));

    // Control flow joins again after each of these.
    if own > 0 { own = 0; }
    switch own { case 1 { break; } default {} }
    while own > 0 { if own == 1 { break; } continue; }
    _ = own > 0 && own < 2;
    workgroupBarrier();

    var a = own;
    a = 1;
    wait_if(a);
    a = own;
    reset(&a);
    wait_if(a);
    if settings > 0 { a = own; return; }
    wait_if(a);
    loop { wait_if(a); a = own; break; }
    for (var i = 0; i < 2; i++) { var fresh = 0; wait_if(fresh); fresh = own; }
}
