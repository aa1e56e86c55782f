// capabilities: Shader Float64 TransformFeedback
// contains: OpExecutionMode %main Xfb
// contains: OpDecorate %speed XfbBuffer 1$
// contains: OpDecorate %speed XfbStride 64$
// contains: OpDecorate %speed Offset 16$
// contains: OpDecorate %state XfbBuffer 2$
// contains: OpDecorate %state XfbStride 24$
// contains: OpMemberDecorate %State 0 Offset 0$
// contains: OpMemberDecorate %State 1 Offset 8$
// contains: OpMemberDecorate %State 2 Offset 16$
// contains: OpMemberDecorate %gl_PerVertex 0 Offset 32$
// lacks: OpDecorate %uncaptured Offset
#version 450

layout(xfb_buffer = 1, xfb_stride = 64) out;

out gl_PerVertex {
    layout(xfb_offset = 32) vec4 gl_Position;
};
layout(location = 0, xfb_offset = 16) out vec3 speed;
layout(location = 1) out float uncaptured;
layout(location = 2, xfb_buffer = 2, xfb_offset = 0) out State {
    float age;
    double mass;
    float heat;
} state;

void main() {
    gl_Position = vec4(1);
    speed = vec3(2);
    uncaptured = 3;
    state.mass = 4;
}
