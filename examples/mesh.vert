#version 450
// Places a mesh in the world, for mesh.frag.

layout(set = 0, binding = 0) uniform Camera {
    mat4 view_projection;
    vec3 position;
} camera;

layout(push_constant) uniform Object {
    mat4 model;
} object;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

layout(location = 0) out Surface {
    vec3 position;
    vec3 normal;
    vec3 to_eye;
    vec2 uv;
} surface;

void main() {
    vec4 world = object.model * vec4(position, 1.0);
    surface.position = world.xyz;
    surface.normal = transpose(inverse(mat3(object.model))) * normal;
    surface.to_eye = camera.position - world.xyz;
    surface.uv = uv;
    gl_Position = camera.view_projection * world;
}
