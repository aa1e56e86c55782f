// A driver may write the padding of what is stored whole, though lavapipe doesn't. So these stores
// reach down to the vectors.
// contains: OpAccessChain %_ptr_\w+_v3uint
// contains: OpAccessChain %_ptr_\w+_v3int
// contains: OpAccessChain %_ptr_\w+_v3float

struct Gapped { a: u32, b: vec3u }

@group(0) @binding(0) var<storage, read_write> gapped: Gapped;
@group(0) @binding(1) var<storage, read_write> threes: array<vec3i, 2>;
@group(0) @binding(2) var<storage, read_write> tall: mat2x3f;

@compute @workgroup_size(1)
fn main() {
    gapped = Gapped();
    threes = array<vec3i, 2>();
    tall = mat2x3f();
}
