#version 130
// options: --dialect opengl --to wgsl
struct Layer { float shift; sampler2D map; };
uniform Layer layer;
vec4 look(Layer given) {
    given.shift += 1.0; // error[target]: a parameter that holds a sampler
    return texture(given.map, vec2(given.shift));
}
void main() { gl_FragColor = look(layer); }
