// Before SPIR-V 1.4, a copy between layouts goes member by member.
// options: --spirv-version 1.3
// contains: ArrayStride 16$
// contains: ArrayStride 4$
// lacks: OpCopyLogical
#version 450

struct Curve {
    float points[2];
    mat2 turn;
};

layout(binding = 0) uniform Source {
    Curve source;
};
layout(binding = 1) buffer Target {
    Curve target;
};
shared Curve cached;

void main() {
    Curve local = source;
    cached = local;
    target = cached;
}
