#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include <expect.glsl>

// Each would be undefined, or have another type or value, if it were written as it stands.

const int MOST = 0x7fffffff, LEAST = -MOST - 1;

int kind(int16_t value) { return 16; }
int kind(int value) { return 32; }

// Whatever is wrongly proved to be in range stops the sanitizer.
void check_ranges() {
    int count = 0;
    for (int i = hide(MOST - 2); i <= MOST && i > 0; i++)
        count++;
    for (int i = MOST - 2; i <= hide(MOST); i++) {
        if (i < 0)
            break;
        count++;
    }
    for (int i = MOST - 3; i < MOST; i += 2) {
        if (i < 0) // only from an even start
            break;
        count++;
    }
    for (int i = MOST - 1; i < MOST; i += 2) {
        if (i < 0)
            break;
        count++;
    }
    for (int i = LEAST + 1; i >= hide(LEAST); i--) {
        if (i > 0)
            break;
        count++;
    }
    EXPECT(count == 11);

    int last = 0;
    for (int i = 0; i < 4; i++) {
        if (i < 0)
            break;
        i = hide(MOST);
        last = i + 1;
    }
    EXPECT(last == LEAST);
    int after;
    for (after = MOST - 1; after < MOST; after++) {}
    EXPECT(after + 1 == LEAST);
    int changed = 1;
    changed = hide(MOST);
    EXPECT(changed * 2 == -2);
    EXPECT((hide(-1) & 0xffff) * 0x10001 == -1);
    EXPECT((hide(LEAST) >> 1) * 2 - 1 == MOST);
    EXPECT(max(hide(LEAST), LEAST + 1) - 2 == MOST);
    EXPECT(-min(hide(LEAST), 0) == LEAST);
}

void run_checks() {
    EXPECT(hide(MOST) + 1 == LEAST && hide(LEAST) - 1 == MOST && -hide(LEAST) == LEAST);
    EXPECT(hide(MOST) * 3 + 5 == LEAST + 2 && uint(hide(MOST) + 2) == 0x80000001u);
    EXPECT(hide(-3) << 30 == 0x40000000 && hide(-8) >> 1 == -4);
    EXPECT(abs(hide(LEAST)) == LEAST && sign(hide(LEAST)) == -1);
    EXPECT(ivec2(hide(MOST), 1) + 1 == ivec2(LEAST, 2) && -ivec2(hide(LEAST)) == ivec2(LEAST));
    EXPECT(int64_t(hide(MOST)) * 0x7fffffffffffffffl == 0x7fffffff80000001l);

    uint16_t full = uint16_t(hide(65535u));
    int16_t top = int16_t(hide(32767));
    EXPECT(full * full == 1us && full + 1us == 0us && ~full == 0us && -full == 1us);
    EXPECT((full << 4) >> 4 == 0x0fffus && (top + 1s) / 2s == -16384s);
    EXPECT(kind(top & top) == 16 && min(top + 1s, 0s) == -32768s);
    EXPECT(int8_t(hide(-1)) << 7 == int8_t(-128));
    EXPECT(i16vec2(top) << uvec2(hide(1u), 2) == i16vec2(-2, -4));
    check_ranges();
}
