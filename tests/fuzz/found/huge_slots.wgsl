// glsl refuses: as large as 4294967295
// wgsl has: location\(4294967295u\)
@vertex fn main(@location(4294967295u) p: vec4f) -> @builtin(position) vec4f { return p; }
// options:
