// capabilities: Shader
// contains: FAbs %x\nOpStore %magnitude %
// contains: FSign %x\nOpStore %signs %
// contains: Floor %x\nOpStore %below %
// contains: Ceil %x\nOpStore %above %
// contains: Fract %x\nOpStore %fraction %
// contains: Trunc %x\nOpStore %truncated %
// contains: Round %x\nOpStore %nearest %
// contains: RoundEven %x\nOpStore %even %
// contains: OpFMod %v3float %x %y\nOpStore %modulus %
// contains: FMin %x %y\nOpStore %least %
// contains: FMax %x %y\nOpStore %most %
// contains: %\w+ Step %x %y\nOpStore %stepped %
// contains: FClamp %x %y %z\nOpStore %clamped %
// contains: FMix %x %y %z\nOpStore %blend %
// contains: SmoothStep %x %y %z\nOpStore %eased %
// contains: OpSelect %v3float %pick %y %x\nOpStore %picked %
// contains: Fma %x %y %z\nOpStore %fused %
// contains: Ldexp %x %power\nOpStore %scaled %
// contains: OpIsNan %v3bool %x\nOpStore %is_nan %
// contains: OpIsInf %v3bool %x\nOpStore %is_infinite %
#version 450

void test(const vec3 x, const vec3 y, const vec3 z, const bvec3 pick, const ivec3 power) {
    vec3 magnitude = abs(x);
    vec3 signs = sign(x);
    vec3 below = floor(x);
    vec3 above = ceil(x);
    vec3 fraction = fract(x);
    vec3 truncated = trunc(x);
    vec3 nearest = round(x);
    vec3 even = roundEven(x);
    vec3 modulus = mod(x, y);
    vec3 least = min(x, y);
    vec3 most = max(x, y);
    vec3 stepped = step(x, y);
    vec3 clamped = clamp(x, y, z);
    vec3 blend = mix(x, y, z);
    vec3 eased = smoothstep(x, y, z);
    vec3 picked = mix(x, y, pick);
    vec3 fused = fma(x, y, z);
    vec3 scaled = ldexp(x, power);
    bvec3 is_nan = isnan(x);
    bvec3 is_infinite = isinf(x);
}

void main() {
    test(vec3(1), vec3(2), vec3(3), bvec3(true), ivec3(4));
}
