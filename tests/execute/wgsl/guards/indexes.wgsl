// An index that is out of bounds reaches some element of the same array, or nothing.

struct Fenced { before: vec4u, items: array<u32, 4>, after: vec4u }
struct Open { before: vec4u, items: array<u32> }

@group(0) @binding(1) var<storage, read_write> stored: Fenced;
@group(0) @binding(2) var<storage> open: Open;
@group(0) @binding(3) var<uniform> settings: Fenced;
var<private> own: Fenced;
var<workgroup> tile: Fenced;

const FENCED = Fenced(vec4(0, 1, 2, 3), array(4, 5, 6, 7), vec4(8, 9, 10, 11));

fn is_item(n: u32) -> bool { return n == 0 || (n >= 4 && n <= 7); }
fn is_intact(f: Fenced) -> bool { return all(f.before == FENCED.before) && all(f.after == FENCED.after); }
fn spoil(p: ptr<function, array<u32, 4>>, i: i32) { p[i] = 99; }

@compute @workgroup_size(1)
fn main() {
    let past = hide_i32(5);
    let negative = hide_i32(-2);
    var local = FENCED;
    own = FENCED;
    tile = FENCED;
    EXPECT(is_item(stored.items[past]) && is_item(stored.items[negative]));
    EXPECT(is_item(settings.items[past]) && is_item(settings.items[negative]));
    EXPECT(is_item(local.items[past]) && is_item(own.items[negative]) && is_item(tile.items[past]));
    EXPECT(is_item(FENCED.items[past]) && is_item(vec4(4, 5, 6, 7u)[past]));
    EXPECT(is_item(u32(mat2x2(4, 5, 6, 7)[past][negative])));
    EXPECT(open.items[negative] == 0 || open.items[negative] >= 4);
    EXPECT(open.items[hide_u32(251)] == 255);

    stored.items[past] = 99;
    stored.items[negative]++;
    tile.items[past] = 99;
    own.items[negative] = 99;
    spoil(&local.items, past);
    EXPECT(is_intact(stored) && is_intact(tile) && is_intact(own) && is_intact(local));
    write_report();
}
