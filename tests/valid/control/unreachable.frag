// Only what can run is written.
// lacks: %int_99
// contains: OpReturnValue %int_1$
// contains: OpReturnValue %int_2$
// contains: OpKill
#version 450

layout(location = 0) flat in int n;
layout(location = 0) out int result;

int both_return() {
    if (n > 0)
        return 1;
    else
        return 2;
    return 99;
}

void main() {
    for (int i = 0; i < n; i++) {
        continue;
        result = 99;
    }
    while (n > 1) {
        break;
        result = 99;
    }
    result = both_return();
    discard;
    result = 99;
}
