// contains: OpFOrdLessThan %v2bool %x %y\nOpStore %less %
// contains: OpFOrdLessThanEqual %v2bool %x %y\nOpStore %at_most %
// contains: OpFOrdGreaterThan %v2bool %x %y\nOpStore %greater %
// contains: OpFOrdGreaterThanEqual %v2bool %x %y\nOpStore %at_least %
// contains: OpFOrdEqual %v2bool %x %y\nOpStore %same %
// contains: OpFUnordNotEqual %v2bool %x %y\nOpStore %different %
// contains: OpSLessThan %v2bool %i %\w+\nOpStore %less_i %
// contains: OpUGreaterThan %v2bool %u %\w+\nOpStore %greater_u %
// contains: OpLogicalEqual %v2bool %p %\w+\nOpStore %same_b %
// contains: OpLogicalNotEqual %v2bool %p %\w+\nOpStore %different_b %
// contains: OpLogicalNot %v2bool %p\nOpStore %opposite %
// contains: OpAny %bool %p\nOpStore %some %
// contains: OpAll %bool %p\nOpStore %every %
#version 450

void test(const vec2 x, const vec2 y, const ivec2 i, const uvec2 u, const bvec2 p) {
    bvec2 less = lessThan(x, y);
    bvec2 at_most = lessThanEqual(x, y);
    bvec2 greater = greaterThan(x, y);
    bvec2 at_least = greaterThanEqual(x, y);
    bvec2 same = equal(x, y);
    bvec2 different = notEqual(x, y);
    bvec2 less_i = lessThan(i, ivec2(1));
    bvec2 greater_u = greaterThan(u, uvec2(1));
    bvec2 same_b = equal(p, less);
    bvec2 different_b = notEqual(p, less);
    bvec2 opposite = not(p);
    bool some = any(p);
    bool every = all(p);
}

void main() {
    test(vec2(1), vec2(2), ivec2(3), uvec2(4), bvec2(true));
}
