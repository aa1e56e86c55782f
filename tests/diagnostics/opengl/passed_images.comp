#version 430
// options: --dialect opengl
layout(local_size_x = 1) in;
layout(binding = 0, r32ui) uniform uimage2D counts;
layout(binding = 1, rgba8ui) uniform uimage2D colors[2];

void count(uimage2D image);
void count_first(uimage2D images[2]) { count(images[0]); }
void count(uimage2D image) { imageAtomicAdd(image, ivec2(0), 1u); }
uint read(uimage2D image) { return imageLoad(image, ivec2(0)).x; }

void main() {
    count(counts);
    read(colors[0]);
    count(colors[1]); // error[invalid-argument]: needs the format 'r32i', 'r32ui' or 'r32f'
    count_first(colors); // error[invalid-argument]: this call uses atomics
}
