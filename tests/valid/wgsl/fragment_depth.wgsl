// contains: OpExecutionMode %nearer DepthLess
// contains: OpExecutionMode %nearer DepthReplacing
// contains: OpExecutionMode %farther DepthGreater
// lacks: OpExecutionMode %(nearer DepthGreater|farther DepthLess|anywhere Depth[LG]|untouched Depth)

requires fragment_depth;

struct Farther { @builtin(frag_depth, greater,) depth: f32 }

@fragment fn nearer() -> @builtin(frag_depth, less) f32 { return 0; }
@fragment fn farther() -> Farther { return Farther(1); }
@fragment fn anywhere() -> @builtin(frag_depth) f32 { return 0.5; }
@fragment fn untouched() -> @location(0) f32 { return Farther(1).depth; }
