#version 100
// Samplers in structs, in arrays and as parameters.
precision highp float;
struct Layer {
    sampler2D map;
    vec2 scale;
};
struct Maps {
    sampler2D only;
};
struct Material {
    float gain;
    Layer layers[2];
    Maps maps;
    vec3 tint;
};
uniform Material material;
varying vec2 uv;

vec3 look(sampler2D map, vec2 at) { return texture2D(map, at).rgb; }
vec3 paint(Layer layer) { return look(layer.map, uv * layer.scale); }
vec3 blend(Material whole) {
    return whole.gain * paint(whole.layers[0]) + whole.tint * paint(whole.layers[1]);
}

void main() {
    gl_FragColor = vec4(blend(material) + 0.5 * texture2DProj(material.maps.only, vec3(uv, 2)).bgr, 1);
}
