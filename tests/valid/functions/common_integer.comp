// contains: SAbs %i\nOpStore %magnitude %
// contains: SSign %i\nOpStore %signum %
// contains: SMin %i %j\nOpStore %least %
// contains: SMax %i %j\nOpStore %most %
// contains: SClamp %i %j %int_9\nOpStore %clamped %
// contains: UMin %u %v\nOpStore %least_u %
// contains: UMax %u %v\nOpStore %most_u %
// contains: UClamp %u %v %uint_9\nOpStore %clamped_u %
// contains: OpSelect %int %p %j %i\nOpStore %picked %
// contains: OpSelect %bool %q %false %p\nOpStore %picked_b %
#version 450

void test(const int i, const int j, const uint u, const uint v, const bool p, const bool q) {
    int magnitude = abs(i);
    int signum = sign(i);
    int least = min(i, j);
    int most = max(i, j);
    int clamped = clamp(i, j, 9);
    uint least_u = min(u, v);
    uint most_u = max(u, v);
    uint clamped_u = clamp(u, v, 9u);
    int picked = mix(i, j, p);
    bool picked_b = mix(p, false, q);
}

void main() {
    test(1, 2, 3, 4, true, false);
}
