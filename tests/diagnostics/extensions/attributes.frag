#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_maximal_reconvergence : require

[[unroll]] float global; // error[invalid-qualifier]: cannot stand on a declaration
void helper() [[unroll]] {} // warning[invalid-qualifier]: means nothing on a function

void main() [[maximally_reconverges]] {
    int n = 4;
    [[unroll, dependency_length(2)]] while (n > 0) n--;
    [[flatten]] if (n > 0) n--;
    [[unroll]] if (n > 0) n--; // warning[invalid-qualifier]: 'unroll' means nothing here
    [[fast]] while (n > 0) n--; // warning[invalid-qualifier]: 'fast' means nothing here
    [[unroll, dont_unroll]] while (n > 0) n--; // warning[invalid-qualifier]: contradict
    [[dependency_length(n)]] while (n > 0) n--; // error[not-constant]
    [[unroll]] n--; // error[syntax]: a loop after the attribute
}
