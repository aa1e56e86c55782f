// options: --keep-overrides --override settled=4
// specialize: 0=3 1=0 2=1075838976 3=4294967289 5=8

@id(0) override count = 1u;
@id(1) override is_enabled = true;
@id(2) override scale: f32; // set to the bits of 2.5
@id(3) override negative = 1; // set to -7
@id(4) override untouched = 9;
@id(5) override unused_default = 1u;
override settled = 1;

override derived = count * 2 + 1;
override remainder = negative % settled;

var<private> start = vec2(scale * 2, sqrt(scale * 10));
var<workgroup> tile: array<u32, derived>;

@compute @workgroup_size(count, 2)
fn main(@builtin(local_invocation_id) id: vec3u, @builtin(local_invocation_index) i: u32) {
    tile[i + 1] = i;
    workgroupBarrier();
    if any(id != vec3(2, 1, 0)) { return; }
    EXPECT(count == 3 && !is_enabled && scale == 2.5 && negative == -7);
    EXPECT(untouched == 9 && settled == 4 && unused_default == 8);
    EXPECT(derived == 7 && remainder == -3);
    EXPECT(start.x == 5 && near(start.y, 5));
    EXPECT(tile[hide_u32(6)] == 5);
    write_report();
}
