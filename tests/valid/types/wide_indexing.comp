// validator: 2025.5
// capabilities: Shader Int64 Shader64BitIndexingEXT
// contains: OpExecutionMode %main Shader64BitIndexingEXT
// contains: OpArrayLength %ulong
// contains: OpAccessChain .* %ulong_3000000000$
// contains: OpAccessChain %\w+ %few %int_1$
#version 450
#extension GL_EXT_shader_64bit_indexing : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#pragma shader_64bit_indexing
#pragma promote_uint32_indices

layout(binding = 0) buffer Samples {
    float samples[];
};

void main() {
    float few[2];
    few[1l] = samples[3000000000u];
    samples[samples.length64() - 1] = few[1];
}
