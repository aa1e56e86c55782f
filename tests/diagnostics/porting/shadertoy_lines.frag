void mainImage(out vec4 color, in vec2 at) {
    color = at; // error[type-mismatch]
    color = texture(iChanel0, at); // error[undeclared-name]: 'iChannel0'
}
