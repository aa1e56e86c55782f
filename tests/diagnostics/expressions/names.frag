#version 450
struct Light { float power; };
layout(binding = 0) uniform Camera { float zoom; } camera;
float brightness() { return 1.0; }

void main() {
    float radius = 1.0;
    raduis; // error[undeclared-name]: 'radius'
    raduis * 2.0; // A name is reported once.
    normalise(vec2(1)); // error[undeclared-name]: 'normalize'
    Vec3 direction; // error[undeclared-name]: 'vec3'
    direction.x = 1.0;
    zoom; // error[undeclared-name]: write 'camera.zoom'
    defined_below(); // error[undeclared-name]: put its prototype before this
    { float inner; }
    inner; // error[undeclared-name]
    for (int i = 0; i < 2; i++) {}
    i; // error[undeclared-name]
    int itself = itself; // error[undeclared-name]

    radius = Light; // error[misused-name]: 'Light' is a type, not a value
    radius = float; // error[misused-name]: 'float' is a type, not a value
    radius = brightness; // error[misused-name]: is a function, not a value
    radius = sin; // error[misused-name]: is a built-in function, not a value
    radius = Camera.zoom; // error[misused-name]: use the name after the block's '}'
    radius(); // error[misused-name]: is a variable, not a function
    radius copy; // error[misused-name]: is a variable, not a type
    2.0(radius); // error[misused-name]: cannot be called
    float step = step(0.5, radius);
    step(0.5, radius); // error[misused-name]: 'step' is a variable
}

void defined_below() {} // note: declared only later
