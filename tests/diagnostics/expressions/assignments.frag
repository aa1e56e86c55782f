#version 450
layout(location = 0) in vec4 tint; // note: it is declared here
layout(binding = 0) uniform Frame { float time; };
layout(binding = 1) readonly buffer Source { float source[]; };
layout(binding = 2) writeonly buffer Sink { float sink; };
layout(binding = 3) uniform sampler2D first, second;
layout(push_constant) uniform Push { float scale; } push;
const float PI = 3.14;

float one() { return 1.0; }

void parameters(float copied, const float fixed_value) {
    copied = 0.0;
    fixed_value = 0.0; // error[not-writable]: 'const'
}

void main() {
    float f; int i; vec3 v; mat3 m; mat2x3 narrow;

    tint.r = 0.0; // error[not-writable]: 'tint' cannot be changed, as it is an input
    gl_FragCoord.x = 0.0; // error[not-writable]: an input
    time += 1.0; // error[not-writable]: uniform
    push.scale++; // error[not-writable]: uniform
    source[0] = 0.0; // error[not-writable]: 'readonly'
    first = second; // error[not-writable]: opaque
    PI = 3.0; // error[not-writable]: 'const'
    1 = i; // error[not-writable]: a constant
    one() = f; // error[not-writable]: a value and not a variable
    f + f = f; // error[not-writable]
    +f = f; // error[not-writable]
    i++ ++; // error[not-writable]
    (i = 1) = 2; // error[not-writable]
    (i, f) = 1.0; // error[not-writable]
    (i > 0 ? f : f) = 1.0; // error[not-writable]
    (f) = 1.0;
    v.xx = vec2(0); // error[not-writable]: a component twice
    v.xx.x = f; // error[not-writable]: a component twice
    v.xx[0] = f; // error[not-writable]: a component twice
    v.zx = v.xx;

    sink = source[0];
    f = sink; // error[not-readable]: 'sink' cannot be read

    f += i; v *= m; v /= f; m *= m;
    i += f; // error[type-mismatch]: which the target cannot hold
    f *= v; // error[type-mismatch]: which the target cannot hold
    m *= v; // error[type-mismatch]
    v *= narrow; // error[type-mismatch]
    f %= 2.0; // error[invalid-operands]: '%=' cannot be applied
}
