#version 450
#extension GL_EXT_scalar_block_layout : require
#include "expect.glsl"

// Ways of reaching into buffers that text targets have to repack. Word N starts as N.

struct Counter {
    uvec3 position;
    uint hits;
    bool is_lit;
};

layout(binding = 1, scalar) buffer Data {
    uint first;
    uvec3 triple;
    uvec4 bins;
    Counter counters[3];
    layout(row_major) mat2x3 turn;
    uvec3 rest[];
} data;

shared Counter shared_counter;
shared ivec2 shared_pairs[2];
shared uint shared_total;

void reverse(inout uvec3 triple) {
    triple = triple.zyx;
}

void check_components() {
    data.triple.zx = uvec2(30, 10);
    data.triple[hide(1)] += 18;
    EXPECT(data.triple == uvec3(10, 20, 30) && data.first == 0 && data.bins.x == 4);
    reverse(data.triple);
    EXPECT(data.triple.xy == uvec2(30, 20));
    data.turn[hide(1)].zx = vec2(6, 4);
    data.turn[1].y = 5;
    data.turn[0] = vec3(1, 2, 3);
    data.turn *= 2.0;
    EXPECT(data.turn * vec2(0, 1) == vec3(8, 10, 12));
    EXPECT(data.rest.length() == 75 && data.rest[hide(1)] == uvec3(32, 33, 34));
}

// What atomic operations reach is also loaded and stored plainly, and whole.
void check_atomics() {
    EXPECT(atomicAdd(data.bins[hide(2)], 10) == 6);
    EXPECT(data.bins == uvec4(4, 5, 16, 7));
    EXPECT(atomicMax(data.counters[hide(1)].hits, 50) == 16);
    data.counters[2] = data.counters[1];
    data.counters[2].hits++;
    EXPECT(data.counters[2] == Counter(uvec3(13, 14, 15), 51, true));

    shared_counter = data.counters[2];
    atomicOr(shared_counter.hits, 256);
    Counter copy = shared_counter;
    EXPECT(copy.hits == 307 && copy.position.y == 14);
    shared_pairs = ivec2[](ivec2(1, 2), ivec2(3, 4));
    atomicMin(shared_pairs[hide(1)].y, -4);
    EXPECT(shared_pairs[1] == ivec2(3, -4));
    shared_total = 1;
    EXPECT(atomicCompSwap(shared_total, 1, 7) == 1 && shared_total == 7);
}

void run_checks() {
    check_components();
    check_atomics();
}
