#version 330 core
in vec2 uv;
uniform float time;
out vec4 color;

void main() {
    color = vec4(uv, tyme, 1.0); // error[undeclared-name]: did you mean 'time'
}
