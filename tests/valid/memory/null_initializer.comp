// contains: %cell = OpVariable %\w+ Workgroup %
// contains: OpConstantNull %Cell
#version 450
#extension GL_EXT_null_initializer : require

struct Cell {
    float mass;
    int links[2];
};

shared Cell cell = {};

void main() {
    mat2 local = {};
    cell.mass = local[0].x;
}
