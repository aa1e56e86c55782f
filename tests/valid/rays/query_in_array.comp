// contains: OpAccessChain %_ptr_Function_\w+ %\w+ %\w+\n%\w+ = OpRayQueryProceedKHR
#version 460
#extension GL_EXT_ray_query : require
layout(local_size_x = 1) in;

bool advance(rayQueryEXT query) { return rayQueryProceedEXT(query); }

void main() {
    rayQueryEXT queries[2];
    advance(queries[gl_WorkGroupID.x]);
}
