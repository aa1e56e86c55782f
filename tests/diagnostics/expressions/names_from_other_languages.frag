#version 450
void main() {
    gl_FragColor = vec4(1); // error[unavailable]: out vec4 color
    gl_FragData[0] = vec4(1); // error[unavailable]: declare an 'out' variable
    float3 normal; // error[undeclared-name]: it is 'vec3'
    float2 uv; // error[undeclared-name]: it is 'vec2'
    float4 color; // error[undeclared-name]: it is 'vec4'
    lerp(0.0, 1.0, 0.5); // error[undeclared-name]: it is 'mix'
    frac(1.5); // error[undeclared-name]: it is 'fract'
    atan2(1.0, 2.0); // error[undeclared-name]: 'atan' with two arguments
    saturate(2.0); // error[undeclared-name]: 'clamp(x, 0.0, 1.0)'
    rsqrt(2.0); // error[undeclared-name]: it is 'inversesqrt'
    fmod(3.0, 2.0); // error[undeclared-name]: 'x - y * trunc(x / y)'
    iTime; // error[undeclared-name]: only Shadertoy predefines it
    static const float scale = 2.0; // error[reserved-name]: leave it out
    unsigned int count; // error[unavailable]: write 'uint'
    true and false; // error[syntax]: write '&&'
}
