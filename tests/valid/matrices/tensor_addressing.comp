// validator: 2024.4
// contains: OpTypeTensorLayoutNV %u?int_2 %u?int_1$
// contains: OpTypeTensorViewNV %u?int_2 %false %u?int_1 %u?int_0$
// contains: SetBlockSizeNV %\w+ %\w+ %uint_1 %uint_4$
// contains: LayoutSetDimensionNV %\w+ %\w+ %uint_64 %uint_32$
// contains: LayoutSetStrideNV %\w+ %\w+ %uint_32 %uint_1$
// contains: SliceNV %\w+ %\w+ %uint_1 %uint_2 %uint_3 %uint_4$
// contains: SetClampValueNV %\w+ %\w+ %uint_7$
// contains: ViewSetDimensionNV %\w+ %\w+ %uint_8 %uint_9$
// contains: ViewSetStrideNV %\w+ %\w+ %uint_9 %uint_1$
// contains: SetClipNV %\w+ %\w+ %uint_1 %uint_2 %uint_3 %uint_4$
// contains: LoadTensorNV .* TensorView\|DecodeFunc %\w+ %decode$
// contains: OpCooperativeMatrixStoreTensorNV
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require

#define CONSTANT gl_CooperativeMatrixClampModeConstantNV

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data {
    float numbers[];
};
layout(buffer_reference) buffer Encoded {
    uint bits;
};

float decode(const in Encoded block, const in uint at[2], const in uint within[2]) {
    return float(block.bits >> within[1]);
}

void main() {
    tensorLayoutNV<2, CONSTANT> shape = createTensorLayoutNV(2, CONSTANT);
    shape = setTensorLayoutBlockSizeNV(shape, 1, 4);
    shape = setTensorLayoutDimensionNV(shape, 64, 32);
    shape = setTensorLayoutStrideNV(shape, 32, 1);
    shape = sliceTensorLayoutNV(shape, 1, 2, 3, 4);
    shape = setTensorLayoutClampValueNV(shape, 7);

    tensorViewNV<2, false, 1, 0> view = createTensorViewNV(2, false, 1, 0);
    view = setTensorViewDimensionsNV(view, 8, 9);
    view = setTensorViewStrideNV(view, 9, 1);
    view = setTensorViewClipNV(view, 1, 2, 3, 4);

    coopmat<float, gl_ScopeWorkgroup, 32, 32, gl_MatrixUseA> tile;
    coopMatLoadTensorNV(tile, numbers, 0, shape, view, decode);
    coopMatStoreTensorNV(tile, numbers, 0, shape);
}
