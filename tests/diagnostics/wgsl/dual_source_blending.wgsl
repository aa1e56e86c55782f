enable dual_source_blending;

struct Lone { @location(0) @blend_src(0) a: f32 } // error[invalid-interface]
struct Same { @location(0) @blend_src(1) a: f32, @location(0) @blend_src(1) b: f32 } // error[overlap]
struct Third { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(2) b: f32 } // error[invalid-attribute]
struct Elsewhere { @location(0) @blend_src(0) a: f32, @location(1) @blend_src(1) b: f32 } // error[invalid-interface]
struct Unlike { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: vec2f } // error[invalid-interface]
struct Half { @location(0) @blend_src(0) a: f32, @location(0) b: f32 } // error[overlap]
struct Unlocated { @blend_src(0) a: f32 } // error[invalid-attribute]
struct More { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: f32, @location(1) c: f32 } // error[invalid-interface]
@fragment fn on_the_result() -> @location(0) @blend_src(0) f32 { return 0; } // error[invalid-attribute]
struct In { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: f32 } @fragment fn f(i: In) {} // error[wrong-stage]
