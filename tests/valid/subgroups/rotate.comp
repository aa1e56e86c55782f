// capabilities: Shader GroupNonUniform GroupNonUniformRotateKHR
// contains: OpGroupNonUniformRotateKHR %\w+ %uint_3 %v %n\nOpStore %turned %
// contains: OpGroupNonUniformRotateKHR %\w+ %uint_3 %v %n %uint_4\nOpStore %clustered %
#version 450
#extension GL_KHR_shader_subgroup_rotate : require

void test(const vec2 v, const uint n) {
    vec2 turned = subgroupRotate(v, n);
    vec2 clustered = subgroupClusteredRotate(v, n, 4);
}

void main() {
    test(vec2(1), 2);
}
