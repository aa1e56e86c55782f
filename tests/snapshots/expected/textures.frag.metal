// MSL 3.1 or later.
#include <metal_stdlib>

using namespace metal;

struct FragmentInput {
    float4 at [[user(locn0)]];
    interpolant<float2, interpolation::no_perspective> edge [[user(locn1)]];
    int3 texel [[user(locn2), flat]];
};

struct FragmentOutput {
    float4 color [[color(0)]];
};

template <typename Texture, typename T, typename... Place>
static T compare_exchange_texel(Texture target, T value, T expected, Place... place) {
    metal::vec<T, 4> old(expected);
    while (!target.atomic_compare_exchange_weak(place..., &old, metal::vec<T, 4>(value)) &&
           old.x == expected) {
    }
    return old.x;
}

fragment FragmentOutput main_(
    FragmentInput input [[stage_in]],
    float4 position [[position]],
    uint sample_id [[sample_id]],
    texture2d<float> flat_map [[texture(0)]],
    texture2d_array<float> layers [[texture(1)]],
    depthcube_array<float> shadows [[texture(2)]],
    depth2d<float> shadow [[texture(3)]],
    texture1d_array<float> strips [[texture(4)]],
    texture2d_ms_array<int> samples [[texture(5)]],
    texture_buffer<uint> words [[texture(6)]],
    texturecube_array<float, access::read_write> cubes [[texture(7)]],
    texture2d_array<uint, access::read_write> counts [[texture(8)]],
    texture2d<float, access::read> before [[texture(9)]],
    array<texture3d<float>, 2> volumes [[texture(10)]],
    sampler flat_map_sampler [[sampler(0)]],
    sampler layers_sampler [[sampler(1)]],
    sampler shadows_sampler [[sampler(2)]],
    sampler shadow_sampler [[sampler(3)]],
    sampler strips_sampler [[sampler(4)]],
    array<sampler, 2> volumes_sampler [[sampler(10)]]) {
    FragmentOutput output = FragmentOutput{};
    output.color = flat_map.sample(flat_map_sampler, input.at.xy, metal::bias(input.at.z));
    output.color += flat_map.sample(flat_map_sampler, input.at.xy / input.at.w, int2(1, 2));
    output.color += flat_map.sample(flat_map_sampler, input.at.xy,
            gradient2d(input.at.zw, input.at.wz), min_lod_clamp(2.0f));
    output.color += layers.sample(layers_sampler, input.at.xy, uint(max(rint(input.at.z), 0.0f)),
            metal::level(1.0f));
    output.color += layers.gather(layers_sampler, input.at.xy, uint(max(rint(input.at.z), 0.0f)),
            int2(0), component::z);
    output.color += float4(flat_map.gather(flat_map_sampler, input.at.xy, int2(0)).w,
            flat_map.gather(flat_map_sampler, input.at.xy, int2(1)).w,
            flat_map.gather(flat_map_sampler, input.at.xy, int2(2)).w,
            flat_map.gather(flat_map_sampler, input.at.xy, int2(3)).w);
    output.color += shadows.sample_compare(shadows_sampler, input.at.xyz,
            uint(max(rint(input.at.w), 0.0f)), 0.5f)
            + shadow.sample_compare(shadow_sampler, input.at.xy, input.at.z, metal::level(0.0f));
    output.color += shadow.gather_compare(shadow_sampler, input.at.xy, input.at.z);
    output.color += strips.sample(strips_sampler, input.at.x, uint(max(rint(input.at.y), 0.0f)))
            + strips.read(uint(input.texel.x), uint(input.texel.y));
    output.color += layers.read(uint2(input.texel.xy) + uint2(0xffffffffu, 0u), uint(input.texel.z),
            input.texel.x);
    output.color += float4(samples.read(uint2(input.texel.xy), uint(input.texel.z), 1))
            + float4(words.read(uint(input.texel.x)));
    output.color += volumes[input.texel.x].sample(volumes_sampler[input.texel.x], input.at.xyz)
            + before.read(uint2(position.xy));
    output.color.xyz += float3(int3(uint3(int3(layers.get_width(input.texel.y),
            layers.get_height(input.texel.y), layers.get_array_size()))
            + uint3(int3(cubes.get_width(), cubes.get_height(), cubes.get_array_size()))));
    output.color.xy += float2(flat_map.calculate_clamped_lod(flat_map_sampler, input.at.xy),
            flat_map.calculate_unclamped_lod(flat_map_sampler, input.at.xy))
            + get_sample_position(sample_id);
    output.color.xy += input.edge.interpolate_at_centroid()
            + input.edge.interpolate_at_offset(float2(input.at.xy) + 0.5f)
            + input.edge.interpolate_at_sample(1)[1];
    const uint converted = uint(input.texel.z);
    const uint converted_1 = uint(input.texel.z);
    cubes.write(cubes.read(uint2(input.texel.yx), converted % 6u, converted / 6u),
            uint2(input.texel.xy), converted_1 % 6u, converted_1 / 6u);
    cubes.fence();
    const uint3 converted_2 = uint3(input.texel.zyx);
    const uint value = counts.atomic_fetch_add(converted_2.xy, converted_2.z, uint4(2u)).x;
    const uint3 converted_3 = uint3(input.texel);
    compare_exchange_texel(counts, value, 1u, converted_3.xy, converted_3.z);
    return output;
}
