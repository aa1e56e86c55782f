#version 150
#extension GL_ARB_texture_query_lod : require
#extension GL_MESA_shader_integer_functions : require
#extension GL_AMD_shader_stencil_export : require
#extension GL_AMD_conservative_depth : require
// judges: mesa
// writes: textureQueryLOD\(
// writes: bitCount\(
// writes: layout\(depth_less\) out float gl_FragDepth;
layout(depth_less) out float gl_FragDepth;
uniform sampler2D plain;
uniform uint bits;
out vec2 level;
void main() {
    gl_FragDepth = 0.0;
    level = textureQueryLOD(plain, gl_FragCoord.xy);
    gl_FragStencilRefAMD = bitCount(bits + 1);
}
