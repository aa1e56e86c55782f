#include "front/glsl/advice.h"

#include "front/mend.h"

static const Advice ADVICE[] = {
    // Other dialects and versions.
    {"gl_VertexID", "in Vulkan it is 'gl_VertexIndex'"},
    {"gl_InstanceID", "in Vulkan it is 'gl_InstanceIndex'"},
    {"gl_VertexIndex", "in OpenGL it is 'gl_VertexID'"},
    {"gl_InstanceIndex", "in OpenGL it is 'gl_InstanceID'"},
    {"attribute", "write 'in'"},
    {"varying", "write 'out' in a vertex shader, and 'in' in a fragment shader"},
    {"gl_FragColor", "declare 'layout(location = 0) out vec4 color;' and write to that"},
    {"gl_FragData", "declare an 'out' variable for each location"},
    {"gl_Vertex", "declare 'layout(location = 0) in vec4 position;' instead"},
    {"gl_ModelViewProjectionMatrix", "pass the matrix in a uniform block"},
    {"pixel_center_integer", "in Vulkan, pixels' centres are always at halves"},

    // Shadertoy.
    {"iTime iTimeDelta iFrame iResolution iMouse iDate",
     "only Shadertoy predefines it; pass it in a uniform block"},
    {"iGlobalTime", "Shadertoy now calls it 'iTime'"},
    {"iChannel0 iChannel1 iChannel2 iChannel3",
     "only Shadertoy predefines it; declare it as a 'uniform sampler2D'"},
    {"fragCoord", "outside Shadertoy's 'mainImage', write 'gl_FragCoord.xy'"},
    {"fragColor", "declare 'layout(location = 0) out vec4 fragColor;', or pass it as a parameter"},

    // C and its kin.
    {"static inline", "leave it out"},
    {"unsigned", "write 'uint'"},
    {"auto var let", "a declaration starts with its type, as in 'float x = 1.0;'"},
    {"elseif elif", "write 'else if'"},
    {"PI M_PI pi", "GLSL has no pi; declare 'const float PI = 3.14159265;'"},
    {"sinf cosf tanf sqrtf powf expf logf floorf ceilf", "leave out the 'f' at its end"},
    {"fabs fabsf", "in GLSL it is 'abs'"},
    {"fmin fminf", "in GLSL it is 'min'"},
    {"fmax fmaxf", "in GLSL it is 'max'"},
    {"fmod fmodf", "write 'x - y * trunc(x / y)', or 'mod' for the sign of y"},
    {"atan2 atan2f", "in GLSL it is 'atan' with two arguments"},
    {"rand random",
     "GLSL has no random numbers; write a hash function, or sample a texture of noise"},
    {"printf print", "write the value to the colour to see it, or use GL_EXT_debug_printf"},

    // HLSL and WGSL.
    {"half", "write 'mediump float'"},
    {"f32", "in GLSL it is 'float'"},
    {"float2 half2 vec2f", "in GLSL it is 'vec2'"},
    {"float3 half3 vec3f", "in GLSL it is 'vec3'"},
    {"float4 half4 fixed4 vec4f", "in GLSL it is 'vec4'"},
    {"int2 int3 int4", "in GLSL these are 'ivec2' to 'ivec4'"},
    {"uint2 uint3 uint4", "in GLSL these are 'uvec2' to 'uvec4'"},
    {"float2x2", "in GLSL it is 'mat2'"},
    {"float3x3", "in GLSL it is 'mat3'"},
    {"float4x4", "in GLSL it is 'mat4'"},
    {"cbuffer", "write 'layout(binding = 0) uniform Name { ... };'"},
    {"saturate", "write 'clamp(x, 0.0, 1.0)'"},
    {"mul", "write 'a * b'"},
    {"lerp", "in GLSL it is 'mix'"},
    {"frac", "in GLSL it is 'fract'"},
    {"rsqrt", "in GLSL it is 'inversesqrt'"},
    {"ddx dpdx", "in GLSL it is 'dFdx'"},
    {"ddy dpdy", "in GLSL it is 'dFdy'"},
    {"clip", "write 'if (x < 0.0) discard;'"},
    {"Sample tex2D textureSample", "sample with 'texture(image, uv)'"},
    {"SampleLevel tex2Dlod textureSampleLevel", "sample with 'textureLod(image, uv, level)'"},
};

const char *advice_on(const char *word) {
    return find_advice(ADVICE, COUNT_OF(ADVICE), word);
}
