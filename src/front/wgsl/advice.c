#include "front/wgsl/advice.h"

#include "front/mend.h"

const char *wgsl_name_for(const char *foreign) {
    static const char names[][2][20] = {
        {"float", "f32"},
        {"double", "f32"},
        {"int", "i32"},
        {"uint", "u32"},
        {"half", "f16"},
        {"float2", "vec2f"},
        {"float3", "vec3f"},
        {"float4", "vec4f"},
        {"ivec2", "vec2i"},
        {"ivec3", "vec3i"},
        {"ivec4", "vec4i"},
        {"uvec2", "vec2u"},
        {"uvec3", "vec3u"},
        {"uvec4", "vec4u"},
        {"mat2", "mat2x2f"},
        {"mat3", "mat3x3f"},
        {"mat4", "mat4x4f"},
        {"float4x4", "mat4x4f"},
        {"lerp", "mix"},
        {"frac", "fract"},
        {"rsqrt", "inverseSqrt"},
        {"dFdx", "dpdx"},
        {"dFdy", "dpdy"},
        {"ddx", "dpdx"},
        {"ddy", "dpdy"},
        {"texelFetch", "textureLoad"},
        {"imageLoad", "textureLoad"},
        {"imageStore", "textureStore"},
        {"textureSize", "textureDimensions"},
        {"barrier", "workgroupBarrier"},
    };
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i][0], foreign) == 0)
            return names[i][1];
    }
    return NULL;
}

static const Advice WGSL_ADVICE[] = {
    {"mod", "for GLSL's 'mod', write 'x - y * floor(x / y)'; 'x % y' keeps the sign of x"},
    {"fmod", "write 'x % y'"},
    {"mul", "write 'a * b'"},
    {"inverse", "WGSL has no such function; pass the inverse in a uniform, or write your own"},
    {"lessThan greaterThan lessThanEqual greaterThanEqual equal notEqual",
     "the operators '<', '>' and '==' compare vectors too"},
    {"floatBitsToUint floatBitsToInt uintBitsToFloat asuint asfloat",
     "write 'bitcast<u32>(x)' or 'bitcast<f32>(x)'"},
    {"PI M_PI pi", "WGSL has no pi; declare 'const PI = 3.14159265;'"},
    {"texture texture2D tex2D", "write 'textureSample(image, sampler, uv)'"},
    {"textureLod", "write 'textureSampleLevel(image, sampler, uv, level)'"},
    {"sampler2D", "declare a 'texture_2d<f32>' and a 'sampler', each with its own binding"},
    {"gl_FragCoord fragCoord",
     "give the entry point a parameter '@builtin(position) position: vec4f'"},
    {"gl_FragColor fragColor", "return the colour, from a function with '-> @location(0) vec4f'"},
    {"gl_Position", "return the position, from a function with '-> @builtin(position) vec4f'"},
    {"gl_VertexID gl_VertexIndex",
     "give the entry point a parameter '@builtin(vertex_index) index: u32'"},
    {"gl_InstanceID gl_InstanceIndex",
     "give the entry point a parameter '@builtin(instance_index) index: u32'"},
    {"gl_GlobalInvocationID",
     "give the entry point a parameter '@builtin(global_invocation_id) id: vec3u'"},
    {"iTime iResolution iMouse", "only Shadertoy predefines it; pass it in a 'var<uniform>'"},
    {"uniform cbuffer", "write '@group(0) @binding(0) var<uniform> name: f32;'"},
    {"layout attribute varying",
     "write '@location(0)' on an entry point's parameter, or '@group(0) @binding(0)' on a 'var'"},
    {"precision highp mediump lowp", "WGSL has no precision qualifiers; leave it out"},
    {"void", "a function is written 'fn name() { ... }', with no type if it returns nothing"},
    {"mut", "write 'var' for 'let mut'"},
    {"as", "convert with a constructor, as in 'f32(x)'"},
    {"type typedef", "to name a type, write 'alias Name = f32;'"},
    {"do", "write 'loop { ...; if !condition { break; } }'"},
    {"elseif elif", "write 'else if'"},
};

const char *wgsl_advice_on(const char *word) {
    return find_advice(WGSL_ADVICE, COUNT_OF(WGSL_ADVICE), word);
}

const char *wgsl_advice_on_qualifier(const char *word) {
    // These are common names in WGSL.
    static const Advice directions[] = {
        {"in", "inputs are parameters of the entry point, as in '@location(0) uv: vec2f'"},
        {"out inout",
         "return the value, or take a pointer, as in 'p: ptr<function, f32>', and assign to '*p'"},
    };
    const char *advice = find_advice(directions, COUNT_OF(directions), word);
    return advice ? advice : wgsl_advice_on(word);
}
