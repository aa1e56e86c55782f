// contains: OpExecutionMode %main SampleInterlockOrderedEXT$
// capabilities: Shader FragmentShaderSampleInterlockEXT
// contains: OpBeginInvocationInterlockEXT\nOpEndInvocationInterlockEXT
#version 450
#extension GL_ARB_fragment_shader_interlock : require

layout(sample_interlock_ordered) in;

void main() {
    beginInvocationInterlockARB();
    endInvocationInterlockARB();
}
