// contains: OutputLineStrip
// contains: OutputVertices 2$
// contains: %color PassthroughNV
// contains: OpMemberDecorate %Extras 1 PassthroughNV
#version 450
#extension GL_NV_geometry_shader_passthrough : require

layout(lines) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; } gl_in[];
layout(location = 0, passthrough) in vec4 color[];
layout(location = 1) in Extras { int layer; layout(passthrough) vec2 at; } extras[];

void main() {
    gl_Layer = extras[0].layer;
}
