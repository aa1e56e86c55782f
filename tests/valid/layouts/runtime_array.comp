// contains: OpDecorate %_runtimearr_v3float ArrayStride 16$
// contains: OpArrayLength %uint %\w+ 1$
#version 450

layout(binding = 0) buffer Points {
    uint header;
    vec3 list[];
} points[2];

void main() {
    points[0].header = points[1].list.length();
}
