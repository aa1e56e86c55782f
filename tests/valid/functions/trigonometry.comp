// capabilities: Shader
// contains: Radians %x\nOpStore %in_radians %
// contains: Degrees %x\nOpStore %in_degrees %
// contains: Sin %x\nOpStore %sine %
// contains: Cos %x\nOpStore %cosine %
// contains: Tan %x\nOpStore %tangent %
// contains: Asin %x\nOpStore %arc_sine %
// contains: Acos %x\nOpStore %arc_cosine %
// contains: Atan %x\nOpStore %arc_tangent %
// contains: Atan2 %y %x\nOpStore %angle %
// contains: Sinh %x\nOpStore %h_sine %
// contains: Cosh %x\nOpStore %h_cosine %
// contains: Tanh %x\nOpStore %h_tangent %
// contains: Asinh %x\nOpStore %area_sine %
// contains: Acosh %x\nOpStore %area_cosine %
// contains: Atanh %x\nOpStore %area_tangent %
#version 450

void test(const float x, const float y) {
    float in_radians = radians(x);
    float in_degrees = degrees(x);
    float sine = sin(x);
    float cosine = cos(x);
    float tangent = tan(x);
    float arc_sine = asin(x);
    float arc_cosine = acos(x);
    float arc_tangent = atan(x);
    float angle = atan(y, x);
    float h_sine = sinh(x);
    float h_cosine = cosh(x);
    float h_tangent = tanh(x);
    float area_sine = asinh(x);
    float area_cosine = acosh(x);
    float area_tangent = atanh(x);
}

void main() {
    test(0.5, 0.25);
}
