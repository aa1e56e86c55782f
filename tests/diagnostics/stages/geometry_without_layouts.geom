#version 450
void main() {}
//^ error[missing-layout]: 'layout(triangles) in;'
//^ error[missing-layout]: 'layout(triangle_strip) out;'
//^ error[missing-layout]: 'layout(max_vertices = 3) out;'
