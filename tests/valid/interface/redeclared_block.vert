// capabilities: Shader
// contains: %gl_PerVertex = OpTypeStruct %v4float$
#version 450

out gl_PerVertex {
    vec4 gl_Position;
};

void main() {
    gl_Position = vec4(1);
}
