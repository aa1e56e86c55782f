#version 450
// Built-in functions that old versions lack.

layout(constant_id = 3) const float GAIN = 0.25;
layout(push_constant) uniform Clock { float time; } clock;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    int n = int(uv.x * 12.0) - 6;
    float x = uv.y * 6.0 - 3.01;
    mat3 m = mat3(2.0, uv, x, 3.0, clock.time, 0.5, 0.25, 4.0);
    float whole;
    color.r = 0.5 + 0.04 * float(abs(n) + sign(n) + clamp(n, -2, 3) - max(n, 1) + (n + 6) % 5);
    color.g = 0.5 + 0.05 * (roundEven(x) + trunc(x) + tanh(x) + asinh(x) + modf(x, whole) - whole);
    color.b = GAIN + inverse(m)[1].x + 0.01 * determinant(m) + 0.1 * transpose(m)[1].x;
    color.a = 1.0;
    color.rg = mix(color.rg, color.gr, lessThan(uv, vec2(0.25))) + fwidth(uv);
}
