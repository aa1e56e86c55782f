precision mediump float;

void main() {
    gl_FragColor = vec3(1.0); // error[type-mismatch]: must be 'vec4'
}
