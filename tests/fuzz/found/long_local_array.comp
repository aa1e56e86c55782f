#version 450
// wgsl refuses: more than 65535 elements
struct Item { int ids[65536]; };
layout(binding = 0) buffer Data { int x; };
void main() {
    Item item;
    item.ids[x] = 1;
    x = item.ids[0];
}
// options: --stage=comp
