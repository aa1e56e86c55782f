enable f16, subgroups;

@group(0) @binding(0) var<storage, read_write> open: array<u32>;
var<workgroup> counter: atomic<u32>;
var<workgroup> counters: array<atomic<u32>, 2>;
var<workgroup> plain: array<u32, 2>;

fn f(i: i32, u: u32, x: f32) {
    sin(x); // error[unused-result]
    _ = sin(i); // error[no-overload]
    _ = sin(); // error[no-overload]
    _ = min(i, u); // error[no-overload]
    _ = max(vec2(x), x); // error[no-overload]
    _ = sign(u); // error[no-overload]
    _ = dot(x, x); // error[no-overload]
    _ = cross(vec2(x), vec2(x)); // error[no-overload]
    _ = normalize(x); // error[no-overload]
    _ = determinant(mat2x3f()); // error[no-overload]
    _ = select(x, x, vec2(true)); // error[no-overload]
    _ = all(i); // error[no-overload]
    _ = countOneBits(x); // error[no-overload]
    _ = ldexp(x, u); // error[no-overload]
    _ = quantizeToF16(1h); // error[no-overload]
    _ = dpdx(1h); // error[no-overload]
    _ = pack4xI8(vec4(u)); // error[no-overload]
    _ = unpack4x8unorm(i); // error[no-overload]
    _ = dot4I8Packed(i, i); // error[no-overload]

    _ = bitcast(x); // error[no-overload]
    _ = bitcast<bool>(u); // error[no-overload]
    _ = bitcast<vec2f>(x); // error[no-overload]
    _ = bitcast<f16>(x); // error[no-overload]
    _ = bitcast<vec3h>(vec2(x)); // error[no-overload]

    _ = arrayLength(open); // error[not-readable]
    _ = arrayLength(&plain); // error[no-overload]
    atomicAdd(counter, 1); // error[not-readable]
    atomicAdd(&counter, i); // error[no-overload]
    atomicStore(&plain[0], 1); // error[no-overload]
    _ = atomicStore(&counter, 1); // error[type-mismatch]
    _ = workgroupUniformLoad(&open[0]); // error[no-overload]
    _ = workgroupUniformLoad(&counters); // error[no-overload]
    _ = workgroupBarrier(); // error[type-mismatch]

    _ = subgroupAdd(true); // error[no-overload]
    _ = subgroupAnd(x); // error[no-overload]
    _ = subgroupBroadcast(x, u); // error[not-constant]
    _ = subgroupBroadcast(x, 128); // error[invalid-argument]
    _ = subgroupBroadcast(x, -1); // error[invalid-argument]
    _ = subgroupShuffle(x, 128); // error[invalid-argument]
    _ = subgroupShuffleUp(x, 128); // error[invalid-argument]
    _ = subgroupShuffleXor(x, 128); // error[invalid-argument]
    _ = quadBroadcast(x, 4); // error[invalid-argument]
    _ = quadBroadcast(x, u); // error[not-constant]
    subgroupElect(); // error[unused-result]
}
