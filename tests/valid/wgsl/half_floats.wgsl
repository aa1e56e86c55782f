// contains: OpCapability Float16
// contains: OpCapability \w*StorageBuffer16BitAccess
// contains: MatrixStride 8

enable f16;

const_assert 2049h == 2048h || 2049h == 2050h;
const_assert 0x1p-24h > 0 && bitcast<u32>(vec2(1h, -2h)) == 0xc0003c00;

struct Halves { one: f16, three: vec3h, turn: mat3x3h }
@group(0) @binding(0) var<uniform> settings: Halves;
@group(0) @binding(1) var<storage, read_write> output: Halves;

@fragment
fn main(@location(0) color: vec3h) -> @location(0) vec4h {
    output = settings;
    let parts = frexp(color);
    let bits = bitcast<vec2u>(vec4(modf(color).whole, 1));
    return vec4(settings.turn * ldexp(parts.fract, parts.exp), f16(bits.x) % f16(i32(color.x)));
}
