#version 450
#include "expect.glsl"

// The digits that `mark` has been given, in order.
int trail = 0;

int mark(int digit) {
    trail = trail * 10 + digit;
    return hide(digit);
}

int take_trail() {
    int taken = trail;
    trail = 0;
    return taken;
}

int digits(int a, int b, int c) { return a * 100 + b * 10 + c; }
void mark_nine() { mark(9); }

void run_checks() {
    EXPECT(digits(mark(1), mark(2), mark(3)) == 123 && take_trail() == 123);
    EXPECT(ivec2(mark(1), mark(2)).y == 2 && take_trail() == 12);
    EXPECT((mark(1), mark(2)) == 2 && take_trail() == 12);
    EXPECT(!(mark(1) == 0 && mark(2) == 2) && take_trail() == 1);
    EXPECT((mark(1) == 1 || mark(2) == 2) && take_trail() == 1);
    EXPECT((mark(1) == 0 || mark(2) == 2) && take_trail() == 12);
    EXPECT((mark(1) == 1 ^^ mark(2) == 0) && take_trail() == 12);
    EXPECT(!(hide(false) && mark(1) == 1) && take_trail() == 0);
    EXPECT(!(mark(1) == 1 && hide(false)) && take_trail() == 1);
    EXPECT((hide(true) ? mark(1) : mark(2)) == 1 && take_trail() == 1);
    EXPECT((mark(1) == 0 ? mark(2) : mark(3) + 0.5) == 3.5 && take_trail() == 13);
    EXPECT((mark(1) == 1 ? mark(2) : mark(3) + 0.5) == 2.0 && take_trail() == 12);
    EXPECT((mark(7) == 0 ? 0 : trail) == 7 && take_trail() == 7);
    EXPECT(mark(4) * 0 == 0 && take_trail() == 4);
    EXPECT(ivec3(mark(5)).zyx == ivec3(5) && take_trail() == 5);
    hide(false) ? mark_nine() : mark_nine();
    EXPECT(take_trail() == 9);

    int i = hide(1);
    EXPECT(digits(i, i++, i) == 112);
    int a[3] = int[](10, 20, 30);
    a[mark(1)] += 5;
    a[mark(2)]++;
    EXPECT(a == int[](10, 25, 31) && take_trail() == 12);
    i = hide(0);
    a[i++] = i;
    EXPECT(a[0] == 1);
}
