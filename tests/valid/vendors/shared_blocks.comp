// contains: WorkgroupMemoryExplicitLayoutKHR
// contains: OpMemberDecorate %Floats 1 Offset 16
// contains: %floats Aliased
// contains: OpLoad .* Nontemporal
// contains: %late BankNV 1$
// contains: %late MemberOffsetNV 16$
// validator: 2026.1
#version 450
#extension GL_EXT_nontemporal_keyword : require
#extension GL_EXT_shared_memory_block : require
#extension GL_NV_push_constant_bank : require

layout(std140) shared Floats { float first; float rest[2]; } floats;
shared Words { uint words[12]; };
layout(binding = 0) nontemporal buffer Stream { uint item; };
layout(push_constant) uniform Early { uint index; } early;
layout(push_constant, bank = 1, member_offset = 16) uniform Late { uint index; } late;

void main() {
    words[early.index] = item;
    barrier();
    item = uint(floats.rest[late.index]);
}
