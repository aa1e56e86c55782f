// contains: LocalSize 4 1 1

@compute @workgroup_size(SIZE)
fn main() {
    output = Row(helper(), 1, 2, sin(3));
}

@group(GROUP) @binding(GROUP + 1) var<storage, read_write> output: Row;
alias Row = array<Element, SIZE>;
fn helper() -> Element { return Pair().second; }
struct Pair { first: Element, @align(SIZE * 4) second: Element }
const SIZE = GROUP + 4;
const GROUP = 0;
alias Element = f32;

// Predeclared names can be declared again.
alias f32 = u32;
fn sin(vec2: u32) -> u32 { let u32 = vec2; return u32; }
