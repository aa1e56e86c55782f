#version 100

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
precision highp int;
#else
precision mediump float;
#endif

uniform mediump sampler2D source;
uniform vec2 texel_step;
varying vec2 location0;

void main() {
    mediump vec4 sum = vec4(0.0);
    mediump float total_weight = 0.0;
    for (mediump int i = -4; i <= 4; i++) {
        mediump float weight = exp(-float(i * i) / 8.0);
        sum += texture2D(source, location0 + texel_step * float(i)) * weight;
        total_weight += weight;
    }
    gl_FragColor = sum / total_weight;
}
