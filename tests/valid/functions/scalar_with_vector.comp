// SPIR-V wants the scalar spread over a vector.
// contains: OpCompositeConstruct %v2float %low %low$
// contains: OpFMod %v2float %x %\w+\nOpStore %modulus %
// contains: FMin %x %\w+\nOpStore %least %
// contains: FMax %x %\w+\nOpStore %most %
// contains: FClamp %x %\w+ %\w+\nOpStore %clamped %
// contains: FMix %x %x %\w+\nOpStore %blend %
// contains: %\w+ Step %\w+ %x\nOpStore %stepped %
// contains: SmoothStep %\w+ %\w+ %x\nOpStore %eased %
// contains: SMin %i %\w+\nOpStore %capped %
// contains: SClamp %i %\w+ %\w+\nOpStore %bounded %
#version 450

void test(const vec2 x, const float low, const float high, const ivec2 i, const int limit) {
    vec2 modulus = mod(x, low);
    vec2 least = min(x, low);
    vec2 most = max(x, low);
    vec2 clamped = clamp(x, low, high);
    vec2 blend = mix(x, x, low);
    vec2 stepped = step(low, x);
    vec2 eased = smoothstep(low, high, x);
    ivec2 capped = min(i, limit);
    ivec2 bounded = clamp(i, 0, limit);
}

void main() {
    test(vec2(1), 2, 3, ivec2(4), 5);
}
