// Word N of the buffer holds N, so each member shows its own offset.

struct Inner { a: u32, b: vec2u }

struct Laid {
    first: u32,
    three: vec3u,
    packed: u32,
    @size(20) wide: u32,
    after_wide: u32,
    @align(64) aligned: u32,
    inner: Inner,
    scalars: array<u32, 3>,
    threes: array<vec3u, 2>,
    narrow: mat3x2f,
    tall: mat2x3f,
}

struct Open { head: Inner, last: u32, items: array<vec3u> }

@group(0) @binding(1) var<storage> open: Open;
@group(0) @binding(2) var<storage> stored: Laid;
@group(0) @binding(3) var<uniform> settings: Laid;

@compute @workgroup_size(1)
fn main() {
    let one = hide_u32(1);
    EXPECT(stored.three.x == 4 && stored.packed == 7 && stored.wide == 8 && stored.after_wide == 13);
    EXPECT(stored.aligned == 16 && stored.inner.a == 18 && stored.inner.b.x == 20);
    EXPECT(stored.scalars[one] == 23 && stored.threes[one].z == 34);
    EXPECT(bitcast<u32>(stored.narrow[one].y) == 39 && bitcast<u32>(stored.tall[one].x) == 48);

    // A uniform buffer is laid out in the same way.
    EXPECT(settings.inner.a == 18 && settings.scalars[one] == 23);
    EXPECT(bitcast<u32>(settings.narrow[one + 1].x) == 40);
    var copy = settings;
    EXPECT(copy.scalars[one + 1] == 24 && bitcast<u32>(copy.narrow[one].y) == 39);

    EXPECT(arrayLength(&open.items) == 62 && open.items[one].x == 12);
    write_report();
}
