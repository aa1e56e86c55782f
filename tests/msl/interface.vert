#version 450
#extension GL_EXT_control_flow_attributes : require

layout(constant_id = 0) const int BONES = 2;
layout(constant_id = 1) const float SCALE = 0.5;

layout(location = 0) in mat2 turn;
layout(location = 2) in uvec2 bone;
layout(location = 0) out Varyings { flat int level; vec2 uv[2]; } varyings;
invariant gl_Position;
out float gl_ClipDistance[2];

layout(binding = 1) readonly buffer Mesh { vec4 origin; vec4 points[]; } meshes[2];
layout(push_constant) uniform Push { float bias; };

vec4 total = vec4(1);

void add(uint mesh) {
    total += meshes[mesh].points[meshes[mesh].points.length() - 1];
    gl_ClipDistance[mesh] = bias;
}

void main() {
    float weights[BONES];
    [[unroll]] for (int i = 0; i < BONES; i++)
        weights[i] = SCALE * float(i);
    add(bone.x);
    varyings.level = gl_InstanceIndex;
    varyings.uv = vec2[](turn[0], turn[1]);
    gl_Position = total * weights[bone.y];
}
