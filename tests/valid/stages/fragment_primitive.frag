// capabilities: Shader Geometry MultiViewport ClipDistance CullDistance
// contains: OpDecorate %gl_Layer Flat
// contains: OpDecorate %gl_PrimitiveID BuiltIn PrimitiveId$
// contains: OpDecorate %gl_Layer BuiltIn Layer$
// contains: OpDecorate %gl_ViewportIndex BuiltIn ViewportIndex$
// contains: OpDecorate %gl_ClipDistance BuiltIn ClipDistance$
// contains: OpDecorate %gl_CullDistance BuiltIn CullDistance$
#version 450

void main() {
    int primitive_id = gl_PrimitiveID;
    int layer = gl_Layer;
    int viewport_index = gl_ViewportIndex;
    float clip_distance = gl_ClipDistance[1];
    float cull_distance = gl_CullDistance[2];
}
