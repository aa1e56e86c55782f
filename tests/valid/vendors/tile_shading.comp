// validator: 2025.3
// contains: TileShadingRateQCOM 2 1 3$
// contains: %tile = OpVariable %\w+ TileAttachmentQCOM
// lacks: LocalSize
#version 450
#extension GL_QCOM_tile_shading : require

layout(shading_rate_xQCOM = 2, shading_rate_zQCOM = 3) in;
layout(set = 0, binding = 0, tile_attachmentQCOM, rgba8) uniform image2D tile;

void main() {
    imageStore(tile, ivec2(gl_TileOffsetQCOM + gl_TileApronSizeQCOM), vec4(gl_TileDimensionQCOM, 1));
}
