// contains: OpExecutionMode %main SampleInterlockUnorderedEXT$
// capabilities: Shader FragmentShaderSampleInterlockEXT
// contains: OpBeginInvocationInterlockEXT\nOpEndInvocationInterlockEXT
#version 450
#extension GL_ARB_fragment_shader_interlock : require

layout(sample_interlock_unordered) in;

void main() {
    beginInvocationInterlockARB();
    endInvocationInterlockARB();
}
