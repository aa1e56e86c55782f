#version 450
#include "expect.glsl"

#define PASTE(a, b) a##b
#define PASTE_EXPANDED(a, b) PASTE(a, b)
#define ONE 1
#define UNGUARDED 1 + 2
#define TWICE(x) ((x) * 2)
#define APPLY(f, x) f(x)
#define LATER TWICE
#define NOTHING()
#define CONTINUED 1 + \
    2

const int ONE2 = 7, self = 3, ping = 10, pong = 20, TWICE = 5;
#define self (self + 1)
#define ping (pong + 1)
#define pong (ping + 2)

#if defined(ONE) && !defined MISSING && (1 << 3) - 2 * ONE == 6
const int BRANCH = 1;
#elif 1 / 0
const int BRANCH = 2;
#else
#error this isn't reached
#endif

#undef UNGUARDED
#define UNGUARDED 2 + 3

#line 1000
const int RENUMBERED = __LINE__;
#line 34

void run_checks() {
    EXPECT(PASTE(1, 2) == 12 && PASTE(ONE, 2) == 7 && PASTE_EXPANDED(ONE, 2) == 12);
    EXPECT(PASTE(, 4) == 4 && (1 PASTE(<, <) 3) == 8);
    EXPECT(UNGUARDED * 2 == 8 && CONTINUED == 3);
    EXPECT(TWICE(TWICE(3)) == 12 && APPLY(TWICE, 4) == 8 && LATER(5) == 10);
    EXPECT(TWICE == 5 && TWICE((1, 3)) NOTHING() == 6);
    EXPECT(self == 4 && ping == 13 && pong == 23);
    EXPECT(BRANCH == 1 && RENUMBERED == 1000 && __LINE__ == 42);
    EXPECT(__VERSION__ == 450 && VULKAN == 100);
    int split = 1\
2;
    // A comment goes on after a backslash. \
    split = 0;
    EXPECT(spl\
it == 12);
}
