requires immediate_address_space;

struct Camera {
    view_projection: mat4x4f,
    position: vec3f,
}

struct Object {
    model: mat4x4f,
}

struct VertexInput {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
}

struct VertexOutput {
    @builtin(position) gl_Position: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) to_eye: vec3f,
    @location(3) uv: vec2f,
}

@group(0) @binding(0) var<uniform> camera: Camera;
var<immediate> object: Object;

fn inverse_mat3(m: mat3x3f) -> mat3x3f {
    let cofactors = mat3x3f(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(cofactors) * (1.0 / dot(m[0], cofactors[0]));
}

@vertex
fn main(input: VertexInput) -> VertexOutput {
    var output: VertexOutput;
    let world = object.model * vec4f(input.position, 1.0);
    output.position = world.xyz;
    output.normal = transpose(inverse_mat3(mat3x3f(object.model[0].xyz, object.model[1].xyz,
            object.model[2].xyz))) * input.normal;
    output.to_eye = camera.position - world.xyz;
    output.uv = input.uv;
    output.gl_Position = camera.view_projection * world;
    return output;
}
