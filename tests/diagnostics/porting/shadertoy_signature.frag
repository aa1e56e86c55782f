void mainImage(out vec3 color, in vec2 at) { // error[no-overload] note
    color = at.xyx;
}
