// Vulkan leaves OpSRem and OpSMod undefined for negative operands, though lavapipe computes them.
// lacks: SRem|SMod

@group(0) @binding(0) var<storage, read_write> a: vec4i;

@compute @workgroup_size(1)
fn main() {
    a = a % a.wzyx + a % a.x + a.y % a + a % 3 + a % vec4(-3, 3, -1, 1);
    a.x = a.y % a.z + a.y % 8 + 7 % a.w + abs(a.y) % abs(a.z);
    a.w %= a.x;
}
