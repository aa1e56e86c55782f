// contains: (OpLoopMerge(.*\n)+?){4}
// contains: OpReturnValue %int_3$
#version 450

shared int n;

int leave_at_once() {
    for (;; n++)
        return 3;
}

void main() {
    do {
        if (n > 0)
            break;
        n = leave_at_once();
    } while (false);
    do
        break;
    while (n > 0 && n++ < 4);
    while (true) {
        if (n > 0)
            return;
        else
            break;
    }
}
