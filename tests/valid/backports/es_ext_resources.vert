#version 310 es
#extension GL_EXT_gpu_shader5 : require
#extension GL_EXT_shader_io_blocks : require
#extension GL_EXT_texture_buffer : require
#extension GL_EXT_texture_cube_map_array : require

// capabilities: Shader SampledBuffer SampledCubeArray
// contains: OpDecorate %Surface Block
// contains: NoContraction

layout(binding = 0) uniform highp samplerBuffer texels;
layout(binding = 1) uniform highp samplerCubeArray cubes[2];
layout(location = 0) out Surface {
    vec4 tint;
};

void main() {
    precise vec4 scaled = texelFetch(texels, 0) * 2.0;
    tint = fma(scaled, scaled, texture(cubes[gl_InstanceIndex], scaled));
}
