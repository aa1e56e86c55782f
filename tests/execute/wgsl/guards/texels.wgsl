// A load from outside gives some texel or zero, and a store there does nothing.

@group(0) @binding(4) var picture: texture_2d_array<u32>;
@group(0) @binding(5) var canvas: texture_storage_2d_array<r32uint, read_write>;

fn is_texel(t: vec4u) -> bool { return t.x == 0 || t.x / 2 == 50 || t.x / 2 == 55; }

@compute @workgroup_size(1)
fn main() {
    let far = hide_i32(1000000);
    EXPECT(is_texel(textureLoad(picture, vec2(far, -far), 0, 0)));
    EXPECT(is_texel(textureLoad(picture, vec2(3, 1), far, 1)));
    EXPECT(is_texel(textureLoad(picture, vec2(0), 0, far)));
    EXPECT(is_texel(textureLoad(canvas, vec2(-far, 0), -1)));

    textureStore(canvas, vec2(hide_i32(4), 0), 0, vec4(7));
    textureStore(canvas, vec2(-far, far), 1, vec4(7));
    textureStore(canvas, vec2(0), hide_u32(2), vec4(7));
    textureBarrier();
    var sum = 0u;
    for (var i = 0; i < 16; i++) {
        sum += textureLoad(canvas, vec2(i % 4, i / 4 % 2), i / 8).x;
    }
    EXPECT(sum == 8 * 100 + 8 * 110);
    write_report();
}
