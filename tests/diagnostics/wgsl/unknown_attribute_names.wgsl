@fragment fn a(@builtin(frag_coord) p: vec4f) {} // error[undeclared-name]
@fragment fn b(@location(0) @interpolate(cubic) x: f32) {} // error[undeclared-name]
@fragment fn c(@location(0) @interpolate(linear, corner) x: f32) {} // error[undeclared-name]
@fragment fn d() -> @builtin(frag_depth, equal) f32 { return 0; } // error[undeclared-name]
