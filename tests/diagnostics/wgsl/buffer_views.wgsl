struct Tail { head: vec2u, items: array<vec2u> }

@group(0) @binding(0) var<storage, read_write> open: buffer;
@group(0) @binding(1) var<storage> fixed: buffer<32>;
@group(0) @binding(2) var<storage> words: array<u32>;

fn f(n: u32) {
    _ = bufferView(&open, 0); // error[no-overload]
    _ = bufferView<u32>(open, 0); // error[not-readable]
    _ = bufferView<u32>(&words, 0); // error[no-overload]
    _ = bufferView<u32>(&open, 0.0); // error[no-overload]
    _ = bufferView<bool>(&open, 0); // error[invalid-type]
    _ = bufferView<atomic<u32>>(&open, 0); // error[invalid-type]
    _ = bufferView<buffer<4>>(&open, 0); // error[invalid-type]
    _ = bufferView<u32>(&open, -4); // error[invalid-argument]
    _ = bufferView<vec4f>(&open, 8); // error[invalid-argument]
    _ = bufferView<u32>(&fixed, 28);
    _ = bufferView<u32>(&fixed, 32); // error[invalid-argument]
    _ = bufferView<mat4x4f>(&fixed, n); // error[invalid-argument]
    _ = bufferView<Tail>(&fixed, 16);
    _ = bufferView<Tail>(&fixed, 24); // error[invalid-argument]
    *bufferView<u32>(&fixed, 0) = 1; // error[not-writable]
    bufferView<u32>(&open, 0); // error[unused-result]

    _ = bufferArrayView<u32>(&open, 0, 4); // error[invalid-type]
    _ = bufferArrayView<array<u32>>(&open, 0); // error[no-overload]
    _ = bufferArrayView<array<u32>>(&open, 0, -4); // error[invalid-argument]
    _ = bufferArrayView<array<u32>>(&open, 2, n); // error[invalid-argument]
    _ = bufferArrayView<array<u32>>(&open, n, 6); // error[invalid-argument]
    _ = bufferArrayView<Tail>(&open, n, 8); // error[invalid-argument]
    _ = bufferArrayView<Tail>(&open, n, 20); // error[invalid-argument]
    _ = bufferArrayView<array<u32>>(&fixed, 16, 16);
    _ = bufferArrayView<array<u32>>(&fixed, 16, 20); // error[invalid-argument]
    _ = bufferArrayView<array<u32>>(&fixed, n, 36); // error[invalid-argument]

    _ = bufferLength(&words); // error[no-overload]
    const length = bufferLength(&fixed); // error[not-constant]
}
