// contains: OpEntryPoint Vertex %\S+ "place"
// contains: OpEntryPoint Fragment %\S+ "shade"
// contains: OpEntryPoint GLCompute %\S+ "small"
// contains: OpEntryPoint GLCompute %\S+ "large"
// contains: OpExecutionMode %small LocalSize 2 1 1
// contains: OpExecutionMode %large LocalSize 8 4 2
// contains: OpExecutionMode %shade OriginUpperLeft
// contains: BuiltIn Position
// contains: BuiltIn FragCoord

// One struct is an output, an input and a buffer; one binding has two types.
struct Varyings { @builtin(position) at: vec4f, @location(0) @interpolate(flat) id: u32 }
@group(0) @binding(0) var<uniform> given: Varyings;
@group(0) @binding(0) var<storage, read_write> made: Varyings;
var<workgroup> tile: Varyings;
var<private> calls = 1u;

fn count() -> u32 { calls++; return calls; }

@vertex fn place() -> Varyings { return Varyings(given.at, count()); }
@fragment fn shade(v: Varyings) -> @location(0) u32 { made = v; return count(); }
@compute @workgroup_size(2) fn small() { made = tile; }
@compute @workgroup_size(8, 4, 2) fn large(@builtin(local_invocation_index) i: u32) { tile.id = i; }
