// MSL 2.0 or later.
#include <metal_stdlib>

using namespace metal;

struct VertexInput {
    float3 position [[attribute(0)]];
    float3 normal [[attribute(1)]];
    float2 uv [[attribute(2)]];
};

struct VertexOutput {
    float4 gl_Position [[position]];
    float3 position [[user(locn0)]];
    float3 normal [[user(locn1)]];
    float3 to_eye [[user(locn2)]];
    float2 uv [[user(locn3)]];
};

struct Camera {
    float4x4 view_projection;
    float3 position;
};

struct Object {
    float4x4 model;
};

static float3x3 inverse_mat3(float3x3 m) {
    const float3x3 cofactors = float3x3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(cofactors) * (1.0f / dot(m[0], cofactors[0]));
}

vertex VertexOutput main_(
    VertexInput input [[stage_in]],
    constant Camera& camera [[buffer(0)]],
    constant Object& object [[buffer(1)]]) {
    VertexOutput output = VertexOutput{};
    float4 world = object.model * float4(input.position, 1.0f);
    output.position = world.xyz;
    output.normal = transpose(inverse_mat3(float3x3(object.model[0].xyz, object.model[1].xyz,
            object.model[2].xyz))) * input.normal;
    output.to_eye = camera.position - world.xyz;
    output.uv = input.uv;
    output.gl_Position = camera.view_projection * world;
    return output;
}
