// validator: 2025.3
// contains: OpCapability TensorsARM
// contains: OpTypeTensorARM %float %u?int_2$
// contains: OpTensorQuerySizeARM %uint %\w+ %uint_1$
// contains: OpTensorReadARM %float .* OutOfBoundsValueARM %float_9$
// contains: OpTensorReadARM %_arr_float_uint_4 %\w+ %\w+$
// contains: OpTensorWriteARM .* NontemporalARM$
#version 460
#extension GL_ARM_tensors : require

layout(binding = 0) uniform tensorARM<float, 2> weights;

void main() {
    uint at[2] = {0, tensorSizeARM(weights, 1)};
    float one, four[4];
    tensorReadARM(weights, at, one, gl_TensorOperandsOutOfBoundsValueARM, 9.0);
    tensorReadARM(weights, at, four);
    tensorWriteARM(weights, at, one, gl_TensorOperandsNonTemporalARM);
}
