#version 450
// Each is reported on the line that lacks it, and what the line declares can still be used.
layout(location = 0) out vec4 color // error[syntax]: expected ';' after 'color'

struct Light {
    vec3 direction // error[syntax]: expected ';' after 'direction'
    float power;
} // error[syntax]: expected ';' after '}'

layout(binding = 0) uniform Scene {
    Light sun;
} // error[syntax]: expected ';' after '}'

Light brightest() {
    return sun // error[syntax]: expected ';' after 'sun'
}

void main() {
    float power = brightest().power // error[syntax]: expected ';' after 'power'
    color = vec4(sun.direction, power) // error[syntax]: expected ';' after ')'
    color.a = power // error[syntax]: expected ';' after 'power'
    if (power < 0.0)
        discard // error[syntax]: expected ';' after 'discard'
    do {
        power -= 1.0;
    } while (power > 0.0) // error[syntax]: expected ';' after ')'
}
