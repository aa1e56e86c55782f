// HLSL 2021 for shader model 6.0

struct VertexInput {
    float3 position : TEXCOORD0;
    float3 uv : TEXCOORD1;
    float4 model_0 : TEXCOORD2;
    float4 model_1 : TEXCOORD3;
    float4 model_2 : TEXCOORD4;
    uint gl_VertexIndex : SV_VertexID;
    uint gl_InstanceIndex : SV_InstanceID;
};

struct VertexOutput {
    precise float4 gl_Position : SV_Position;
    centroid float2 uv : TEXCOORD0;
    float3 tint_color : TEXCOORD1;
    float tint_fades_0 : TEXCOORD2;
    float tint_fades_1 : TEXCOORD3;
    float4 shifted : TEXCOORD4;
    float4 shared_output : TEXCOORD5;
    nointerpolation int material : TEXCOORD7;
    noperspective float depths_0 : TEXCOORD8;
    noperspective float depths_1 : TEXCOORD9;
    float4 gl_ClipDistance_0 : SV_ClipDistance0;
    float gl_ClipDistance_1 : SV_ClipDistance1;
    uint gl_Layer : SV_RenderTargetArrayIndex;
};

static float3 position;
static float4 shared_output;

void fill() {
    shared_output = float4(position, 1.0f);
}

VertexOutput main(VertexInput input) {
    VertexOutput output = (VertexOutput)0;
    float3x4 model = float3x4(input.model_0, input.model_1, input.model_2);
    position = input.position;
    float depths[2];
    output.gl_Position = mul(input.position, model);
    output.gl_Layer = uint(int(input.gl_InstanceIndex));
    output.gl_ClipDistance_0.x = input.uv.x;
    output.gl_ClipDistance_1 = -input.uv.x;
    output.uv = input.uv.yz;
    output.material = int(input.gl_VertexIndex);
    for (int i = 0; i < 2; i++) {
        depths[i] = input.position[i];
    }
    output.tint_color = input.position;
    float value[2] = {input.uv.x, 1.0f};
    output.tint_fades_0 = value[0];
    output.tint_fades_1 = value[1];
    if (input.uv.x < 0.0f) {
        output.depths_0 = depths[0];
        output.depths_1 = depths[1];
        output.shared_output = shared_output;
        return output;
    }
    output.shifted.zw = input.uv.yz + 0.5f;
    fill();
    output.depths_0 = depths[0];
    output.depths_1 = depths[1];
    output.shared_output = shared_output;
    return output;
}
