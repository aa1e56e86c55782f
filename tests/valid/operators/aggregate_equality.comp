// contains: OpFOrdEqual %v2bool
// contains: OpIEqual %bool
// contains: OpLogicalEqual %bool
// contains: OpAll %bool
// contains: OpLogicalAnd %bool
#version 450

struct Item {
    mat2 basis;
    int ids[2];
    bool is_live;
};

layout(binding = 0) buffer Items {
    Item first;
    Item second;
    bool differ;
};

void main() {
    differ = first != second;
}
