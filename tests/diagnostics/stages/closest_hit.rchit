#version 460
#extension GL_EXT_ray_tracing : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(shaderRecordEXT) buffer Record { float roughness; };

layout(location = 0) rayPayloadInEXT vec3 color;
layout(location = 1) rayPayloadEXT bool shadowed;
layout(location = 1) rayPayloadEXT float clash; // error[overlap]: location 1
layout(location = 2) rayPayloadInEXT vec3 second; // error[invalid-interface]: only one
layout(location = 0) callableDataEXT float data;
callableDataInEXT float incoming; // error[wrong-stage]
hitAttributeEXT vec2 weights;

void main() {
    traceRayEXT(scene, 0, 0xFF, 0, 0, 0, color, 0.0, color, 1.0, 1);
    traceRayEXT(scene, 0, 0xFF, 0, 0, 0, color, 0.0, color, 1.0, 5);
    //^ error[invalid-argument]: no 'rayPayloadEXT' variable has the location 5
    executeCallableEXT(0, 0);
    executeCallableEXT(0, 1); // error[invalid-argument]: no 'callableDataEXT' variable
    executeCallableEXT(0, gl_InstanceID); // error[not-constant]: the location
    weights.x = 0.0; // error[not-writable]: an input in this stage
    roughness = 0.0; // error[not-writable]
    reportIntersectionEXT(1.0, 0); // error[wrong-stage]
    ignoreIntersectionEXT; // error[wrong-stage]
    accelerationStructureEXT(1.0); // error[invalid-constructor]: from these arguments
}
