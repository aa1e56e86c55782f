#version 450
layout(location = 0) in vec3 normal;

void main() {
    float f; int i; vec2 v2; vec3 v3; vec4 v4;

    dot(v3, v3); mix(v3, v3, f); max(v3, 0); pow(2, 2); clamp(i, 0, 1);
    dot(v3, v4); // error[no-overload]: the nearest is 'dot(vec3, vec3)'
    pow(v3, 2.2); // error[no-overload]: the nearest is 'pow(vec3, vec3)'
    max(0.0, v3); // error[no-overload]: no 'max' takes (float, vec3)
    cross(v2, v2); // error[no-overload]: 'cross(vec3, vec3)'
    clamp(f, 0.0); // error[no-overload]: 'clamp(float, float, float)'
    length(); // error[no-overload]
    sin(1.0lf); // error[no-overload]
    any(true); // error[no-overload]
    inverse(mat2x3(1)); // error[no-overload]

    modf(f, f); frexp(f, i);
    modf(f, 1.0); // error[not-writable]: a constant
    frexp(v2, i); // error[no-overload]: 'frexp(vec2, out ivec2)'

    interpolateAtCentroid(normal); interpolateAtSample(normal[1], 0);
    interpolateAtCentroid(v3); // error[invalid-argument]: only an input
    interpolateAtCentroid(normal * 2.0); // error[invalid-argument]: only an input
    EmitVertex(); // error[wrong-stage]: it is for geometry shaders
}
