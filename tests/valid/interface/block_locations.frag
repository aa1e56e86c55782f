// capabilities: Shader SampleRateShading
// contains: OpMemberDecorate %Surface 0 Location 1$
// contains: OpMemberDecorate %Surface 1 Location 4$
// contains: OpMemberDecorate %Surface 2 Location 8$
// contains: OpMemberDecorate %Surface 3 Location 9$
// contains: OpMemberDecorate %Surface 1 Flat
// contains: OpMemberDecorate %Surface 2 Sample
// contains: OpMemberDecorate %Surface 3 NoPerspective
// contains: OpMemberDecorate %Surface 3 Centroid
#version 450

layout(location = 1) in Surface {
    mat3 basis;
    flat int id;
    layout(location = 8) sample vec2 uv;
    centroid noperspective float fog;
} surface;

void main() {
    float fog = surface.fog;
}
