// wgsl has: bufferView<vec4u>\(&bytes, \D
@group(0) @binding(0) var<storage, read> bytes: buffer;
@group(0) @binding(1) var<storage, read_write> out: vec4u;
@fragment fn main() {
    let offset = 8;
    out = *bufferView<vec4u>(&bytes, offset);
}
// options: -O
