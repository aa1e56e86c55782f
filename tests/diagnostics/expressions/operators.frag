#version 450
struct Pair { int a, b; };
layout(binding = 0) uniform sampler2D image;
void nothing() {}

void main() {
    bool b; int i; uint u; float f; double d;
    bvec2 b2; ivec2 i2; ivec3 i3; vec2 v2; vec3 v3;
    mat2 m2; mat3 m3; mat2x3 m2x3;
    Pair pair; int two[2], three[3];

    i + u; i * f; f / d; v2 - i; i2 + v2; m2 + f;
    v2 + v3; // error[invalid-operands]: 'v3.xy'
    b + b; // error[invalid-operands]
    b * f; // error[invalid-operands]: 'float(b)'
    m2 + v2; // error[invalid-operands]
    m2 - m3; // error[invalid-operands]
    pair + pair; // error[invalid-operands]
    two + two; // error[invalid-operands]: 'int[2]'
    nothing() + 1; // error[invalid-operands]: 'void'

    m2x3 * v2; v3 * m2x3; m2x3 * m2; m3 * m2x3;
    m2x3 * v3; // error[invalid-operands]: 'mat2x3' and 'vec3'
    m3 * v2; // error[invalid-operands]: 'vec3(v2, 1)'
    v2 * m2x3; // error[invalid-operands]
    m2 * m2x3; // error[invalid-operands]

    i % u; i2 % i; i & i2; i2 << u; i3 >> i3;
    f % f; // error[invalid-operands]: use 'mod(f, f)'
    f & i; // error[invalid-operands]
    f ^ f; // error[invalid-operands]: use 'pow(f, f)'
    b | b; // error[invalid-operands]
    i2 ^ i3; // error[invalid-operands]
    i << i2; // error[invalid-operands]
    i2 << i3; // error[invalid-operands]
    i >> f; // error[invalid-operands]

    i < f; v2 == i2; pair != pair; two == two; m2 == m2;
    v2 < v2; // error[invalid-operands]: 'lessThan(v2, v2)'
    b > b; // error[invalid-operands]
    0 < i < 2; // error[invalid-operands]: 'bool' and 'int'
    v2 == f; // error[invalid-operands]
    two == three; // error[invalid-operands]
    image == image; // error[invalid-operands]: is opaque
    nothing() == nothing(); // error[invalid-operands]: has no values

    b && b || b ^^ !b;
    i && b; // error[invalid-operands]
    b || f; // error[invalid-operands]
    b2 ^^ b2; // error[invalid-operands]

    -m2; ~i2; +u; m2++; --v2;
    !i; // error[invalid-operands]: '!' cannot be applied to 'int'
    !b2; // error[invalid-operands]: use 'not(...)'
    ~f; // error[invalid-operands]
    -b; // error[invalid-operands]
    +pair; // error[invalid-operands]
    b++; // error[invalid-operands]: '++' cannot be applied to 'bool'
    --two; // error[invalid-operands]

    b ? i : f; b ? pair : pair; b ? nothing() : nothing();
    i ? f : f; // error[type-mismatch]: a condition must be 'bool'
    b ? v2 : f; // error[type-mismatch]: not 'vec2' and 'float'
    b ? image : image; // error[invalid-operands]: is opaque
    (i, image); // error[invalid-operands]: an opaque type
}
