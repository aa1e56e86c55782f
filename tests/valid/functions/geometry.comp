// contains: Length %a\nOpStore %size %
// contains: Distance %a %b\nOpStore %gap %
// contains: OpDot %float %a %b\nOpStore %inner %
// contains: OpFMul %float %x %x\nOpStore %square %
// contains: Cross %a %b\nOpStore %normal %
// contains: Normalize %a\nOpStore %unit %
// contains: FaceForward %a %b %c\nOpStore %facing %
// contains: Reflect %a %b\nOpStore %mirrored %
// contains: Refract %a %b %x\nOpStore %bent %
#version 450

void test(const vec3 a, const vec3 b, const vec3 c, const float x) {
    float size = length(a);
    float gap = distance(a, b);
    float inner = dot(a, b);
    float square = dot(x, x);
    vec3 normal = cross(a, b);
    vec3 unit = normalize(a);
    vec3 facing = faceforward(a, b, c);
    vec3 mirrored = reflect(a, b);
    vec3 bent = refract(a, b, x);
}

void main() {
    test(vec3(1), vec3(2), vec3(3), 4);
}
