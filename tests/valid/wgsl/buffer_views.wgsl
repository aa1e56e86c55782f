enable f16;
requires buffer_view;

struct Tail { scale: f16, items: array<vec3h> }
override size = 64;

@group(0) @binding(0) var<uniform> settings: buffer<64>;
@group(0) @binding(1) var<storage> input: buffer;
@group(0) @binding(2) var<storage, read_write> output: buffer<130>;
var<workgroup> scratch: buffer<size>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
    let tail = bufferArrayView<Tail>(&input, 8 * i, 32);
    *bufferView<vec3h>(&scratch, 8 * i) = tail.items[i] * tail.scale;
    let turn = *bufferView<mat3x3h>(&settings, 8);
    bufferView<array<vec3h>>(&output, 0)[i] = turn * workgroupUniformLoad(bufferView<vec3h>(&scratch, 0));
    *bufferView<f16>(&output, 128) = f16(bufferView<array<f32>>(&settings, 0)[i]);
}
