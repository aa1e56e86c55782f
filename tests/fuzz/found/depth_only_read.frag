#version 450
// spirv lacks: BuiltIn FragDepth|DepthReplacing
// hlsl lacks: SV_Depth
// wgsl lacks: builtin.frag_depth
layout(location = 0) out float color;
void main() { color = gl_FragDepth; }
// options: --stage=frag
