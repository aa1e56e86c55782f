#version 420
#extension GL_ARB_bindless_texture : require
// options: --dialect opengl
layout(bindless_sampler) uniform; // note
layout(bound_sampler) uniform; // error[invalid-layout]: contradicts
layout(bindless_image) uniform sampler2D plain; // error[invalid-layout]: does not apply to 'sampler2D' note
in sampler2D passed; // warning[invalid-interface]: taken to be 'flat'
out sampler2D result; // error[invalid-interface]: a sampler or an image
struct Marks { image2D image; }; // error[missing-layout]: needs a format
void take(image2D image) {}
void main() {
    sampler2D local = uvec2(1); // error[type-mismatch]
    local = sampler2D(1.0); // error[invalid-constructor]: 'uvec2'
    bool same = local == local; // error[invalid-operands]: cannot compare
    plain = local; // error[not-writable]
    layout(r32i) image2D wrong; // error[invalid-layout]: does not suit
    writeonly image2D sink; // note
    imageLoad(sink, ivec2(0)); // error[not-readable]
    take(sink); // error[invalid-argument]: memory qualifier
}
