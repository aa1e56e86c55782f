#version 450
void main() {
    gl_Position = vec4(gl_VertexIndex, gl_InstanceIndex, gl_MaxDrawBuffers, 1);
    gl_Position = vec3(0); // error[type-mismatch]: must be 'vec4', not 'vec3'
    gl_position; // error[undeclared-name]: 'gl_Position'
    gl_VertexID; // error[wrong-dialect]: 'gl_VertexIndex'
    gl_InstanceID; // error[wrong-dialect]: 'gl_InstanceIndex'
    gl_Vertex; // error[unavailable]: in vec4 position
    gl_ModelViewProjectionMatrix; // error[unavailable]: a uniform block
    gl_FragDepth = 0.0; // error[wrong-stage]: cannot be used in a vertex shader
    gl_DrawID; // error[unavailable]: needs GLSL 4.60
    gl_ViewIndex; // error[unavailable]: add '#extension GL_EXT_multiview : enable'
    gl_VertexIndex = 0; // error[not-writable]: an input
    gl_MaxDrawBuffers = 1; // error[not-writable]: a constant
    gl_ClipDistance[1] = 0.0;
    gl_ClipDistance[gl_VertexIndex] = 0.0; // error[array-size]: needs a size before
    gl_CullDistance[100] = 0.0; // error[invalid-index]
}
