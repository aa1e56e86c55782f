#version 450
#include "expect.glsl"

int fall_through(int selector) {
    int trail = 0;
    switch (selector) {
    case -1:
        trail = 1;
    case 2:
    case 3:
        trail = trail * 10 + 2;
        break;
    default:
        trail = 3;
    case 4:
        int digit;
        digit = 4;
        trail = trail * 10 + digit;
        if (selector == 4)
            break;
    case 5:
        digit = 5;
        return trail * 10 + digit;
    }
    return trail;
}

int first_factor(int number) {
    for (int i = 2;; i++) {
        if (number % i == 0)
            return i;
    }
}

int classify(int number) {
    if (number < 0)
        return -1;
    else if (number == 0)
        return 0;
    else
        return 1;
}

void loops() {
    int trail = 0;
    for (int i = 1; i < hide(9); i++) {
        if (i == 2)
            continue;
        if (i == 5)
            break;
        trail = trail * 10 + i;
    }
    EXPECT(trail == 134);

    int count = 0;
    do {
        count++;
        continue;
    } while (count < hide(3) && count != 7);
    EXPECT(count == 3);
    do count++; while (hide(false));
    while (hide(false)) count++;
    EXPECT(count == 4);
    while (bool more = count > 1) count -= int(more);
    EXPECT(count == 1);

    trail = 0;
    for (int i = 0, j = hide(3); i < j || i == 0; i += i > 5 ? 2 : 1, j--) {
        for (int k = 0; k < 9; k++) {
            if (k > i)
                break;
            trail = trail * 10 + j;
        }
    }
    EXPECT(trail == 322);

    trail = 0;
    for (uint i = 0; i < hide(4u); i++) {
        switch (i) {
        case 1u:
            continue;
        case 2u:
            break;
        default:
            trail = trail * 10 + 1;
        }
        trail = trail * 10 + 2;
    }
    EXPECT(trail == 12212);
}

void run_checks() {
    EXPECT(fall_through(hide(-1)) == 12);
    EXPECT(fall_through(hide(3)) == 2);
    EXPECT(fall_through(hide(4)) == 4);
    EXPECT(fall_through(hide(5)) == 5);
    EXPECT(fall_through(hide(9)) == 345);
    EXPECT(first_factor(hide(35)) == 5);
    EXPECT(classify(hide(-3)) == -1 && classify(hide(0)) == 0 && classify(hide(3)) == 1);
    loops();

    int x = hide(1);
    {
        int x = x + 1;
        EXPECT(x == 2);
    }
    if (hide(true))
        if (hide(false))
            x = 2;
        else
            x += 2;
    EXPECT(x == 3);
}
