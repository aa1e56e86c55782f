// options: --dialect vulkan
#version 450
layout(local_size_x = 1) in;
layout(binding = 0, r32ui) uniform uimage1D counts;
void count(uimage1D image) {
    imageAtomicAdd(image, 0, 1u); // error[invalid-argument]: needs the format
}
void main() { count(counts); }
