// The image has two layers of 4 by 2, and two levels. A texel starts as 100 + 10 * layer + level.

@group(0) @binding(4) var picture: texture_2d_array<u32>;
@group(0) @binding(5) var canvas: texture_storage_2d_array<r32uint, read_write>;

fn load(t: texture_2d_array<u32>, layer: u32, level: i32) -> u32 {
    let named = t;
    return textureLoad(named, textureDimensions(t, level) - 1, layer, level).x;
}

@compute @workgroup_size(1)
fn main() {
    EXPECT(all(textureDimensions(picture) == vec2(4, 2)) && all(textureDimensions(canvas) == vec2(4, 2)));
    EXPECT(all(textureDimensions(picture, hide_u32(1)) == vec2(2, 1)));
    EXPECT(textureNumLayers(picture) == 2 && textureNumLevels(picture) == 2);
    EXPECT(load(picture, hide_u32(0), 1) == 101 && load(picture, 1, hide_i32(0)) == 110);

    let named = canvas;
    textureStore(named, vec2(hide_i32(3), 1), hide_u32(1), vec4(7));
    textureBarrier();
    EXPECT(all(textureLoad(canvas, vec2(hide_u32(3), 1), 1) == vec4(7, 0, 0, 1)));
    EXPECT(textureLoad(canvas, vec2(2, 1), 1).x == 110 && textureLoad(canvas, vec2(3, 1), 0).x == 100);
    write_report();
}
