// Pointers into buffers that text targets have to repack. Word N starts as N.

struct Item {
    position: vec3u,
    weight: u32,
    @align(32) turn: mat2x2f,
}

struct Items {
    @size(20) count: u32,
    list: array<Item>,
}

struct Settings {
    scale: u32,
    pairs: array<vec2u, 2>,
    @align(16) words: array<u32, 40>,
}

@group(0) @binding(1) var<storage, read_write> items: Items;
@group(0) @binding(3) var<uniform> settings: Settings;

fn add_to(position: ptr<storage, vec3u, read_write>, step: u32) { *position += step; }
fn weigh(item: ptr<storage, Item, read_write>) -> u32 { return item.weight; }
fn count(all: ptr<storage, Items, read_write>) -> u32 { return arrayLength(&all.list); }
fn second(pairs: ptr<uniform, array<vec2u, 2>>, i: u32) -> u32 { return pairs[i].y; }

@compute @workgroup_size(1)
fn main() {
    EXPECT(second(&settings.pairs, hide_u32(1)) == 5);
    EXPECT(settings.words[hide_u32(6)] == 14 && settings.words[39] == 47);
    EXPECT(count(&items) == 15);
    add_to(&items.list[hide_u32(4)].position, 100);
    EXPECT(all(items.list[4].position == vec3u(172, 173, 174)));
    EXPECT(weigh(&items.list[4]) == 75);
    items.list[4].turn = mat2x2(1, 2, 3, 4);
    items.list[5] = items.list[hide_u32(4)];
    EXPECT(items.list[5].turn[hide_u32(1)].x == 3);
    EXPECT(items.list[5].position.z == 174 && items.list[6].weight == 107);
    write_report();
}
