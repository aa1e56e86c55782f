// What to tell someone who brings a word from GLSL, HLSL, Go or an older Kage.

#include "front/kage/tables.h"
#include "front/mend.h"

static const Advice KAGE_ADVICE[] = {
    {"radians", "Kage has no such function; multiply by '3.14159265358979 / 180'"},
    {"degrees", "Kage has no such function; multiply by '180 / 3.14159265358979'"},
    {"round roundEven", "Kage has no such function; write 'floor(x + 0.5)'"},
    {"trunc", "Kage has no such function; write 'sign(x) * floor(abs(x))'"},
    {"inverse determinant sinh cosh tanh", "Kage has no such function; declare your own"},
    {"saturate", "write 'clamp(x, 0, 1)'"},
    {"lerp", "Kage calls it 'mix'"},
    {"frac", "Kage calls it 'fract'"},
    {"fmod", "write 'mod(x, y)', whose result has the sign of 'y'"},
    {"rsqrt", "Kage calls it 'inversesqrt'"},
    {"ddx dpdx", "Kage calls it 'dfdx'"},
    {"ddy dpdy", "Kage calls it 'dfdy'"},
    {"sampler2D", "images need no declaration; read one with 'imageSrc0At(position)'"},
    {"texture texture2D texelFetch textureSample iChannel0 image0At",
     "read an image with 'imageSrc0At(position)'"},
    {"textureSize iResolution", "write 'imageDstSize()' or 'imageSrc0Size()'"},
    {"gl_FragCoord fragCoord", "the position is the first parameter of 'Fragment'"},
    {"gl_FragColor fragColor", "'Fragment' returns the colour"},
    {"iTime", "declare a uniform, as in 'var Time float', and set it when you draw"},
    {"math",
     "Kage has no packages; write 'sin(x)' for 'math.Sin(x)', and declare your own 'const Pi'"},
    {"rand random", "Kage has no random numbers; write a hash function, or read an image of noise"},
    {"PI Pi M_PI", "Kage has no pi; declare 'const Pi = 3.14159265358979'"},
    {"float32 float64 double half f32", "Kage's one floating-point type is 'float'"},
    {"uint uint8 uint32 uint64 int8 int16 int32 int64 byte i32 u32",
     "Kage's one integer type is 'int'"},
    {"uvec2 uvec3 uvec4 bvec2 bvec3 bvec4",
     "Kage's vectors are 'vec2' to 'vec4', and 'ivec2' to 'ivec4'"},
    {"float2 float3 float4 vec2f vec3f vec4f", "Kage's vectors are 'vec2', 'vec3' and 'vec4'"},
    {"void", "a function starts with 'func', and one without a result names no type"},
    {"uniform", "a uniform is a top-level 'var' whose name starts with a capital letter"},
    {"in out inout", "parameters are copies; a function may return several results"},
    {"while do", "write 'for i := 0; i < 100; i++' with a constant bound, and 'break' out of it"},
    {"let", "write 'name := value'"},
    {"fn", "a function starts with 'func'"},
    {"iota", "Kage has no 'iota'; give each constant its value"},
    {"make new append nil", "Kage has no slices or pointers; use an array, such as '[4]float'"},
    {"print println", "a shader cannot print; return the value as a colour to see it"},
};

const char *kage_advice_on(const char *word) {
    return find_advice(KAGE_ADVICE, COUNT_OF(KAGE_ADVICE), word);
}
