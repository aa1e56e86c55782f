#version 450
void before() {
    subgroupAny(true); // error[unavailable]
}

#extension GL_KHR_shader_subgroup_vote : enable
void enabled() {
    subgroupAny(subgroupElect());
}

#extension GL_KHR_shader_subgroup_vote : warn
void warned() {
    subgroupAny(true); // warning[extension]: set to 'warn'
}

#extension all : disable
layout(local_size_x = 1) in;
void main() {
    subgroupAny(true); // error[unavailable]
}
