#include "front/glsl/advice.h"

#include "base/common.h"

static const struct {
    char word[32];
    char advice[68];
} ADVICE[] = {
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
    {"iTime", "only Shadertoy predefines it; pass it in a uniform block"},
    {"iResolution", "only Shadertoy predefines it; pass it in a uniform block"},
    {"static", "leave it out"},
    {"inline", "leave it out"},
    {"unsigned", "write 'uint'"},
    {"half", "write 'mediump float'"},
    {"and", "write '&&'"},
    {"or", "write '||'"},
    {"saturate", "write 'clamp(x, 0.0, 1.0)'"},
    {"mul", "write 'a * b'"},
    {"fmod", "write 'x - y * trunc(x / y)', or 'mod' for the sign of y"},
    {"atan2", "in GLSL it is 'atan' with two arguments"},
    {"float2", "in GLSL it is 'vec2'"},
    {"float3", "in GLSL it is 'vec3'"},
    {"float4", "in GLSL it is 'vec4'"},
    {"int2", "in GLSL it is 'ivec2'"},
    {"float3x3", "in GLSL it is 'mat3'"},
    {"float4x4", "in GLSL it is 'mat4'"},
    {"lerp", "in GLSL it is 'mix'"},
    {"frac", "in GLSL it is 'fract'"},
    {"rsqrt", "in GLSL it is 'inversesqrt'"},
};

const char *advice_on(const char *word) {
    for (size_t i = 0; i < COUNT_OF(ADVICE); i++) {
        if (strcmp(word, ADVICE[i].word) == 0)
            return ADVICE[i].advice;
    }
    return NULL;
}
