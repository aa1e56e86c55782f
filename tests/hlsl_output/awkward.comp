// What HLSL or its compilers take only in another form.
#version 450
#extension GL_EXT_null_initializer : require
#include "expect.glsl"

struct Inner {
    vec3 items[3];
};

struct Outer {
    Inner inners[2];
    mat3 turn;
};

shared uvec2 zeroed = {};
shared uint counter;

void add_seven(inout float number) {
    number += 7;
}

int[2] both(int first) {
    return int[](first, first + 1);
}

int lone_default(int selector) {
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        switch (selector) {
        default:
            if (i == 1)
                continue;
            sum += 1;
        }
        sum += 10;
    }
    int i = 100;
    return sum + i;
}

void run_checks() {
    int one = hide(1);
    Inner blank = Inner(vec3[](vec3(0), vec3(0), vec3(one)));
    Outer outer = Outer(Inner[](blank, blank), mat3(1));
    outer.inners[one].items[one][one] = 5;
    add_seven(outer.inners[one].items[one + 1][one - 1]);
    EXPECT(outer.inners[1].items[1] == vec3(0, 5, 0) && outer.inners[1].items[2] == vec3(8, 1, 1));
    EXPECT(outer.inners[0] == blank);
    outer.turn[one][one + 1] = 3;
    outer.turn[one + 1].xy = vec2(4, 5);
    EXPECT(outer.turn == mat3(1, 0, 0, 0, 1, 3, 4, 5, 1));
    EXPECT(outer.turn * vec3(0, one, 0) == vec3(0, 1, 3) && vec3(one, 0, 0) * outer.turn == vec3(1, 0, 4));

    EXPECT(both(one)[one] == 2 && lone_default(one) == 122);
    EXPECT(mod(hide(-1.0), 3.0) == 2 && -8 >> hide(1u) == -4 && findMSB(hide(0)) < 0);
    EXPECT(hide(0x7fffffff) + one < 0 && sign(hide(-3.0)) / 2 == -0.5);

    counter = 4;
    atomicExchange(counter, 5);
    EXPECT(atomicCompSwap(counter, 5, 6) == 5 && atomicCompSwap(counter, 5, 7) == 6 && counter == 6);
    EXPECT(zeroed == uvec2(0));
}
