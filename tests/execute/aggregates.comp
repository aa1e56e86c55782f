#version 450
#include "expect.glsl"

struct Inner { vec2 point; bool flag; };
struct Outer { int id; Inner parts[2]; mat2 turn; };

const int PRIMES[] = {2, 3, 5, 7, 11};
const float GRID[2][3] = {{1, 2, 3}, {4, 5, 6}};
const Inner PARTS[2] = Inner[](Inner(vec2(1, 2), true), Inner(vec2(3, 4), false));

int[3] count_from(int first) { return int[](first, first + 1, first + 2); }

void arrays() {
    EXPECT(PRIMES.length() == 5 && GRID[0].length() == 3);
    EXPECT(PRIMES[hide(3)] == 7);
    EXPECT(PRIMES[PRIMES[hide(1)]] == 7);
    EXPECT(GRID[hide(1)][hide(0)] == 4);
    EXPECT(GRID[hide(1)] == float[](4, 5, 6));
    EXPECT(PARTS[hide(1)].point.yx == vec2(4, 3));
    EXPECT(count_from(hide(4))[hide(2)] == 6);
    EXPECT(int[](hide(1), 2) != int[](1, 3));
    EXPECT(float[](hide(0.0)) == float[](-0.0));
    EXPECT((hide(false) ? count_from(1) : count_from(5))[0] == 5);

    int copy[] = PRIMES;
    copy[hide(0)] = 9;
    EXPECT(copy[0] == 9 && PRIMES[hide(0)] == 2);
    int pair[2] = {hide(1), 2};
    pair = int[](pair[1], pair[0]);
    EXPECT(pair == int[](2, 1));
}

void structs() {
    EXPECT(Inner(vec2(hide(1), 2), true) == PARTS[0]);
    EXPECT(Inner(ivec2(hide(1), 2), false) != PARTS[0]);
    Outer a = {hide(1), PARTS, {{1, 2}, {3, 4}}};
    Outer b = a;
    EXPECT(a == b && !(a != b));
    b.parts[hide(1)].point.y = 9;
    EXPECT(a != b && a.parts[0] == b.parts[0] && a.parts[1].point.y == 4);
    EXPECT((hide(true) ? b : a).parts[1].point == vec2(3, 9));
    b = a;
    b.turn[1][1] = 0;
    EXPECT(a != b);
}

void run_checks() {
    arrays();
    structs();
}
