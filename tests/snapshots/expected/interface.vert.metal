// MSL 2.1 or later.
#include <metal_stdlib>

using namespace metal;

#ifdef SWIZZLE_CONSTANT_0
constant int BONES = SWIZZLE_CONSTANT_0;
#else
constant int BONES = 2;
#endif

constant float SCALE_setting [[function_constant(1)]];
constant float SCALE = is_function_constant_defined(SCALE_setting) ? SCALE_setting : 0.5f;

struct Mesh {
    float4 origin;
    float4 points[1];
};

struct Push {
    float bias;
};

struct BufferSizes {
    array<uint, 2> meshes;
};

struct VertexInput {
    float2 turn_0 [[attribute(0)]];
    float2 turn_1 [[attribute(1)]];
    uint2 bone [[attribute(2)]];
};

struct VertexOutput {
    float4 gl_Position [[position, invariant]];
    int level [[user(locn0)]];
    float2 uv_0 [[user(locn1)]];
    float2 uv_1 [[user(locn2)]];
    float gl_ClipDistance [[clip_distance]] [2];
};

static void add(
    uint mesh,
    const device Mesh* thread* meshes,
    constant Push& push,
    thread float4& total,
    constant BufferSizes& buffer_sizes,
    thread array<float, 2>& gl_ClipDistance) {
    total += meshes[mesh]->points[int((max(buffer_sizes.meshes[mesh], 16u) - 16u) / 16u) - 1];
    gl_ClipDistance[mesh] = push.bias;
}

vertex VertexOutput main_(
    VertexInput input [[stage_in]],
    uint gl_InstanceIndex [[instance_id]],
    const device Mesh* meshes_0 [[buffer(1)]],
    const device Mesh* meshes_1 [[buffer(2)]],
    constant Push& push [[buffer(0)]],
    constant BufferSizes& buffer_sizes [[buffer(3)]]) {
    const device Mesh* meshes[] = {meshes_0, meshes_1};
    float4 total = float4(1.0f);
    array<float, 2> gl_ClipDistance;
    VertexOutput output = VertexOutput{};
    array<float, BONES> weights;
    _Pragma("unroll") for (int i = 0; i < BONES; i++) {
        weights[i] = SCALE * float(i);
    }
    add(input.bone.x, meshes, push, total, buffer_sizes, gl_ClipDistance);
    output.level = int(gl_InstanceIndex);
    const array<float2, 2> value = array<float2, 2>{input.turn_0, input.turn_1};
    output.uv_0 = value[0];
    output.uv_1 = value[1];
    output.gl_Position = total * weights[input.bone.y];
    output.gl_ClipDistance[0] = gl_ClipDistance[0];
    output.gl_ClipDistance[1] = gl_ClipDistance[1];
    return output;
}
