#version 450
#extension GL_EXT_multiview : require
#extension GL_EXT_multiview // error[invalid-directive]: '#extension NAME : require'
#extension GL_EXT_multiview enable // error[invalid-directive]
#extension GL_EXT_multiview : on // error[invalid-directive]
#extension GL_EXT_multiview : enable; // error[invalid-directive]: ';' is left over
#extension all : enable // error[extension]: only be set to 'warn' or 'disable'
#extension all : require // error[extension]: only be set to 'warn' or 'disable'
#extension all : disable
#extension GL_XYZ_unknown : require // error[extension]: not supported: GL_XYZ_unknown
#extension GL_XYZ_unknown : enable // warning[extension]: not supported
#extension GL_XYZ_unknown : disable // warning[extension]: not supported
#extension GL_EXT_multiveiw : require // error[extension]: 'GL_EXT_multiview'
#extension GL_OES_sample_variables : require // warning[extension]: for GLSL ES only
#extension GL_EXT_ray_query : require // error[extension]: it needs '#version 460'

void main() {}
