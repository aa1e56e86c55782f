// An operand with an effect runs only behind a branch.
// contains: OpBranchConditional %p (%\d+) %\w+\n\1 = OpLabel\n.*OpFunctionCall %bool %count %int_1$
// contains: OpBranchConditional %q (%\d+) %\w+\n\1 = OpLabel\n.*OpFunctionCall %bool %count %int_3$
// lacks: OpLogicalOr
#version 450

shared int total;

bool count(int step) {
    total += step;
    return total > 4;
}

void test(const bool p, const bool q) {
    bool both = p && count(1);
    bool either = p || count(2);
    bool chosen = q ? count(3) : count(4);
    while (p && count(5))
        total--;
}

void main() {
    test(true, false);
}
