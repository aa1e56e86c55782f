#version 440
#extension GL_ARB_bindless_texture : require
// refused: only GLSL for OpenGL has bindless textures
// writes: layout\(bindless_sampler\) uniform sampler2D loose;
// writes: layout\(binding = 1, bound_sampler\)
// writes: layout\(r32ui\) coherent uimage2D counts;
// writes: flat in sampler2D passed;
// writes: sampler2D\(packed_handle\)
layout(bindless_sampler) uniform;
uniform sampler2D loose;
layout(bound_sampler, binding = 1) uniform sampler2D bound;
uniform sampler2D several[3];
uniform uvec2 packed_handle;
layout(r32ui) coherent uniform uimage2D plain;
struct Material {
    sampler2D color;
    writeonly image2D marks;
};
layout(std140) uniform Materials {
    Material materials[4];
    layout(r32ui) coherent uimage2D counts;
};
flat in sampler2D passed;
flat in int which;
out vec4 color;

sampler2D choose(sampler2D a, inout sampler2D b) {
    sampler2D kept = b;
    b = a;
    return which > 0 ? kept : loose;
}

void replace(out coherent uimage2D image) { image = counts; }

void main() {
    sampler2D local = sampler2D(packed_handle);
    sampler2D pair[2] = sampler2D[](passed, several[which]);
    color = texture(choose(pair[which], local), vec2(0.5)) + texture(local, vec2(0.25));
    color += texture(materials[which].color, vec2(uvec2(loose))) + texture(bound, vec2(0));
    imageStore(materials[which].marks, textureSize(passed, 0), color);
    layout(r32ui) coherent uimage2D counter = plain;
    imageAtomicAdd(counter, ivec2(0), 1u);
    replace(counter);
    imageAtomicAdd(counter, ivec2(1), imageLoad(counts, ivec2(0)).x);
}
