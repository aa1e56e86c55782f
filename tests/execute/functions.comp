#version 450
#include "expect.glsl"

layout(binding = 1, std430) buffer Data { uint words[]; };

int global = 1;
int from_run_time = hide(20) + 1;
int from_earlier = from_run_time * 2;
int declared_first(int);

int change_copy(int value) { return ++value; }
void give(out int value) { value = 7; }
void swap(inout int a, inout int b) { int kept = a; a = b; b = kept; }
void increment(inout uint value) { value++; }
void reverse(inout vec2 v) { v = v.yx; }
void fill(out int values[2]) { values = int[](3, 4); }
int write_then_read(inout int a, int b) { a = 50; return b; }
int write_then_read_other(inout int a, inout int b) { a = 50; int seen = b; b = 50; return seen; }
int write_then_read_global(inout int a) { a = 60; return global; }
int write_global_then_read(int a) { global = 70; return a; }
void advance(inout int index, out int value) { index++; value = 8; }

void leave_early(out int value) {
    value = 1;
    if (hide(true))
        return;
    value = 2;
}

void run_checks() {
    EXPECT(global == 1 && from_run_time == 21 && from_earlier == 42);
    EXPECT(declared_first(hide(2)) == 4);

    int a = hide(1), b = 2;
    EXPECT(change_copy(a) == 2 && a == 1);
    swap(a, b);
    EXPECT(a == 2 && b == 1);
    EXPECT(write_then_read(a, a) == 2 && a == 50);
    EXPECT(write_then_read_other(b, b) == 1 && b == 50);
    EXPECT(write_then_read_global(global) == 1 && global == 60);
    EXPECT(write_global_then_read(global) == 60 && global == 70);
    leave_early(a);
    EXPECT(a == 1);

    float converted;
    give(converted);
    EXPECT(converted == 7.0);
    vec4 v = vec4(1, 2, 3, 4);
    reverse(v.wx);
    EXPECT(v == vec4(4, 2, 3, 1));
    int pair[2];
    fill(pair);
    int index = hide(0);
    advance(index, pair[index]);
    EXPECT(pair == int[](8, 4) && index == 1);
    increment(words[index++]);
    EXPECT(words[1] == 2 && index == 2);
}

int declared_first(int value) { return value * 2; }
