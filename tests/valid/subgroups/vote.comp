// capabilities: Shader GroupNonUniform GroupNonUniformVote
// contains: OpGroupNonUniformAll %\w+ %uint_3 %p\nOpStore %every %
// contains: OpGroupNonUniformAny %\w+ %uint_3 %p\nOpStore %some %
// contains: OpGroupNonUniformAllEqual %\w+ %uint_3 %v\nOpStore %agree %
#version 450
#extension GL_KHR_shader_subgroup_vote : require

void test(const bool p, const vec2 v) {
    bool every = subgroupAll(p);
    bool some = subgroupAny(p);
    bool agree = subgroupAllEqual(v);
}

void main() {
    test(true, vec2(1));
}
