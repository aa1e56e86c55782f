override wide = 16;

struct Fine { @align(16) @size(20) a: i32, @align(4u) b: array<i32> }
struct OddAlignment { @align(12) a: i32 } // error[invalid-layout]
struct ZeroAlignment { @align(0) a: i32 } // error[invalid-attribute]
struct NegativeAlignment { @align(-4) a: i32 } // error[invalid-attribute]
struct FloatAlignment { @align(4.0) a: i32 } // error[invalid-attribute]
struct OverriddenAlignment { @align(wide) a: i32 } // error[not-constant]
struct TwoAlignments { @align(4) @align(4) a: i32 } // error[invalid-attribute]
struct TooSmall { @size(11) a: vec3f } // error[invalid-layout]
struct SizedOpenArray { @size(16) a: array<i32> } // error[invalid-layout]
struct TooLarge { @size(0x7fffffff) a: i32, @size(0x7fffffff) b: i32, c: vec4f } // error[limit]
struct Loose { a: f32, @align(4) b: vec4f } @group(0) @binding(0) var<storage> loose: Loose; // error[invalid-layout]
@align(16) struct OnTheStruct { a: i32 } // error[invalid-attribute]
@size(16) var<private> on_a_variable: i32; // error[invalid-attribute]
fn on_a_parameter(@align(4) a: i32) {} // error[invalid-attribute]
struct BoundMember { @binding(0) a: i32 } // error[invalid-attribute]
