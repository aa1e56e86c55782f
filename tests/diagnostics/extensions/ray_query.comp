#version 460
#extension GL_EXT_ray_query : require
layout(local_size_x = 1) in;
struct Holder { int id; rayQueryEXT query; }; // error[invalid-type]: a struct cannot hold
shared rayQueryEXT together; // error[invalid-type]: 'shared' variables

void advance(rayQueryEXT query) { rayQueryProceedEXT(query); }

void main() {
    rayQueryEXT query, other;
    advance(query);
    other = query; // error[not-writable]: opaque
    rayQueryEXT copy = query; // error[invalid-operands]: is opaque
    rayQueryGetIntersectionTEXT(query, true);
    rayQueryGetIntersectionTEXT(query, gl_LocalInvocationIndex == 0); // error[not-constant]
    accelerationStructureEXT local; // error[invalid-type]: a 'uniform' or a parameter
}
