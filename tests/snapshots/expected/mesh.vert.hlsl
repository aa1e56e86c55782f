// HLSL 2021 for shader model 6.0
#pragma pack_matrix(row_major)

struct Camera {
    row_major float4x4 view_projection;
    float3 position;
};

struct Object {
    row_major float4x4 model;
};

struct VertexInput {
    float3 position : TEXCOORD0;
    float3 normal : TEXCOORD1;
    float2 uv : TEXCOORD2;
};

struct VertexOutput {
    float4 gl_Position : SV_Position;
    float3 position : TEXCOORD0;
    float3 normal : TEXCOORD1;
    float3 to_eye : TEXCOORD2;
    float2 uv : TEXCOORD3;
};

ConstantBuffer<Camera> camera : register(b0, space0);
ConstantBuffer<Object> object : register(b0, space32);

float3x3 inverse_mat3(float3x3 m) {
    float3x3 cofactors = float3x3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(cofactors) * (1.0f / dot(m[0], cofactors[0]));
}

VertexOutput main(VertexInput input) {
    VertexOutput output = (VertexOutput)0;
    float4 world = mul(float4(input.position, 1.0f), object.model);
    output.position = world.xyz;
    output.normal = mul(input.normal,
            transpose(inverse_mat3(float3x3(object.model[0].xyz, object.model[1].xyz,
            object.model[2].xyz))));
    output.to_eye = camera.position - world.xyz;
    output.uv = input.uv;
    output.gl_Position = mul(world, camera.view_projection);
    return output;
}
