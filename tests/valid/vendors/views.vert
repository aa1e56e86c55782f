// contains: %gl_Layer ViewportRelativeNV
// contains: %gl_Layer SecondaryViewportRelativeNV 2$
// contains: BuiltIn ViewportMaskNV
// contains: BuiltIn SecondaryPositionNV
// contains: BuiltIn PositionPerViewNV
#version 450
#extension GL_NV_viewport_array2 : require
#extension GL_NV_stereo_view_rendering : require
#extension GL_NVX_multiview_per_view_attributes : require

layout(viewport_relative, secondary_view_offset = 2) out int gl_Layer;
layout(location = 0) in vec4 position;

void main() {
    gl_Layer = 1;
    gl_ViewportMask[0] = 3;
    gl_SecondaryPositionNV = position;
    gl_PositionPerViewNV[1] = position;
}
