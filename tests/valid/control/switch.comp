// Labels that share a body share a block, and the default may stand anywhere.
// contains: OpSwitch %\w+ %\w+ 1 (%\w+) 2 \1 -3 %\w+ 4 %\w+$
#version 450

shared int n;

void main() {
    for (int i = 0; i < 4; i++) {
        switch (n) {
        case 1:
        case 2:
            int local = i;
            n = local;
        default:
            local = 2;
            if (n > local)
                break;
        case -3:
            continue;
        case 4:
            switch (i) {
            default:
                return;
            }
        }
        switch (i) {}
    }
}
