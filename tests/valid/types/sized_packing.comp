// contains: OpBitcast %short %h\nOpStore %bits %
// contains: OpBitcast %half %s\nOpStore %number %
// contains: OpBitcast %v2half %w\nOpStore %halves %
// contains: OpBitcast %uint %\w+\nOpStore %of_halves %
// contains: OpBitcast %v2ushort %w\nOpStore %shorts %
// contains: OpBitcast %v4short %l\nOpStore %quarters %
// contains: OpBitcast %uint %\w+\nOpStore %of_shorts %
// contains: OpBitcast %long %\w+\nOpStore %of_quarters %
// contains: OpBitcast %v2uchar %s\nOpStore %two_bytes %
// contains: OpBitcast %v4uchar %w\nOpStore %four_bytes %
// contains: OpBitcast %v2ushort %w\nOpStore %two_shorts %
// contains: OpBitcast %v4short %l\nOpStore %four_shorts %
// contains: OpBitcast %v2int %l\nOpStore %two_words %
// contains: OpBitcast %ushort %\w+\nOpStore %packed16 %
// contains: OpBitcast %int %bytes\nOpStore %packed32 %
// contains: OpBitcast %long %\w+\nOpStore %packed64 %
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require

void test(const float16_t h, const uint16_t s, const uint w, const int64_t l, const i8vec4 bytes) {
    int16_t bits = float16BitsToInt16(h);
    float16_t number = uint16BitsToFloat16(s);
    f16vec2 halves = unpackFloat2x16(w);
    uint of_halves = packFloat2x16(halves);
    u16vec2 shorts = unpackUint2x16(w);
    i16vec4 quarters = unpackInt4x16(l);
    uint of_shorts = packUint2x16(shorts);
    int64_t of_quarters = packInt4x16(quarters);
    u8vec2 two_bytes = unpack8(s);
    u8vec4 four_bytes = unpack8(w);
    u16vec2 two_shorts = unpack16(w);
    i16vec4 four_shorts = unpack16(l);
    ivec2 two_words = unpack32(l);
    uint16_t packed16 = pack16(two_bytes);
    int packed32 = pack32(bytes);
    int64_t packed64 = pack64(two_words);
}

void main() {
    test(1.0hf, 2us, 3, 4l, i8vec4(5));
}
