#version 450
struct Pair { int a; float b; };
layout(binding = 0) uniform texture2D plain;
layout(binding = 1) uniform sampler filtering;
layout(binding = 2) uniform sampler2D combined;

void main() {
    vec2 v2; vec3 v3; mat2 m2; Pair pair;

    vec4(1); vec4(v3, true); vec4(v3, v2); vec2(v3); float(v3); vec4(m2);
    vec4(v3); // error[invalid-constructor]: 'vec4' needs 4 components, and gets 3
    vec3(1, 2); // error[invalid-constructor]: and gets 2
    vec2(); // error[invalid-constructor]: and gets 0
    vec3(v3, 1); // error[invalid-constructor]: 'vec3' is already full
    float(1, 2); // error[invalid-constructor]: already full
    vec2(pair); // error[invalid-constructor]: cannot be made from 'Pair'
    vec2(float[](1, 2)); // error[invalid-constructor]: cannot be made from 'float[2]'

    mat3(m2); mat2(v3, 1); mat2(1);
    mat2(v3); // error[invalid-constructor]: needs 4 components
    mat3(m2, v3, v2); // error[invalid-constructor]: takes no other argument

    Pair(1, 2); float[](1, 2); float[2][](float[](1), float[](2));
    Pair(1); // error[invalid-constructor]: 'Pair' needs 2 values, not 1
    Pair(1.5, 2); // error[type-mismatch]: must be 'int'
    float[2](1, 2, 3); // error[invalid-constructor]: needs 2 values, not 3
    float[](); // error[invalid-constructor]
    float[][](float[](1), float[](1, 2)); // error[type-mismatch]: not 'float[2]'
    void(1); // error[invalid-constructor]

    texture(sampler2D(plain, filtering), v2);
    texture(sampler2D(plain), v2); // error[invalid-constructor]: a 'texture2D' and a 'sampler'
    texture(sampler3D(plain, filtering), v3); // error[invalid-constructor]: 'texture3D'
    texture(sampler2D(combined, filtering), v2); // error[invalid-constructor]
    texture2D(combined, v2); // error[invalid-constructor]: call 'texture'
}
