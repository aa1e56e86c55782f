// options: --override count=3 --override 7=0 --override scale=2.5 --override half=0.25
// options: --override negative=-4 --override replaced=1

enable f16;

override count: u32;
@id(7) override is_enabled = true;
override scale = 1.0;
override half: f16;
override negative: i32;
override untouched = 9;
override derived = count * 2 + 1;
override replaced = 1 / (count - 3); // never evaluated
override unused: f32;

var<private> start = vec2(scale * 2, sqrt(scale * 10));
var<workgroup> tile: array<u32, derived>;

fn last(p: ptr<workgroup, array<u32, derived>>) -> u32 { return p[derived - 1]; }

@compute @workgroup_size(count, derived - 5)
fn main(@builtin(local_invocation_id) id: vec3u, @builtin(local_invocation_index) i: u32) {
    tile[i + 1] = i;
    workgroupBarrier();
    if any(id != vec3(2, 1, 0)) { return; }
    EXPECT(count == 3 && !is_enabled && scale == 2.5 && half == 0.25 && negative == -4);
    EXPECT(untouched == 9 && derived == 7 && replaced == 1);
    EXPECT(start.x == 5 && near(start.y, 5));
    EXPECT(last(&tile) == 5);
    EXPECT(!(is_enabled && 1 / (count - 3) == 0));
    write_report();
}
