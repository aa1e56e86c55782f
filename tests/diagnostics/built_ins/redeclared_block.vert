#version 450
in gl_PerVertex { vec4 gl_Position; }; // error[wrong-stage]
out gl_Mine { vec4 gl_Position; }; // error[reserved-name]: no built-in 'out' block
out gl_PerVertex { vec4 gl_Position; } named; // error[redeclared-name]: must end with '};'
out gl_PerVertex { vec3 gl_Position; }; // error[redeclared-name]: must keep its type, 'vec4'
out gl_PerVertex { vec4 color; }; // error[redeclared-name]: has no member 'color'

layout(location = 0) out gl_PerVertex { // error[invalid-layout]: a built-in block has no location
    layout(location = 1) vec4 gl_Position; // error[invalid-layout]: has no location
};
out gl_PerVertex { vec4 gl_Position; }; // error[redeclared-name]: only once

void main() {
    gl_Position = vec4(0);
    gl_PointSize = 1.0; // error[undeclared-name]: was left out
}
