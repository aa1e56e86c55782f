#version 450
// wgsl refuses: types of 4 GiB
struct Half { float cells[30000][30000]; };
struct Whole { Half left, right; };
shared Whole whole;
void main() { whole.left.cells[1][1] = 0; }
// options: --stage=comp
