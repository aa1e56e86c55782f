// A view must fit in the smallest buffer that reaches it through any chain of calls.

@group(0) @binding(0) var<storage> small: buffer<16>;
@group(0) @binding(1) var<storage> large: buffer<64>;

fn fits(p: ptr<storage, buffer>) { _ = bufferView<u32>(p, 12); } fn a() { fits(&small); }
fn past(p: ptr<storage, buffer>) { _ = bufferView<u32>(p, 16); } fn b() { past(&small); } // error[invalid-argument]
fn wide(p: ptr<storage, buffer>) { _ = bufferView<mat2x4f>(p, 0); } fn narrows(p: ptr<storage, buffer<16>>) { wide(p); } fn c() { narrows(&large); } // error[invalid-argument]
