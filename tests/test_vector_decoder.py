"""GL_NV_cooperative_matrix_decode_vector, which is newer than the spirv-val that the tests use."""

import struct

SOURCE = """#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix_decode_vector : require
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Data { float values[]; };
layout(buffer_reference) buffer Block { vec4 value; };
float one(const Block b, const uint block[2], const uint at[2]) { return b.value[at[1]]; }
TYPE many(const Block b, const uint block[2], const uint at[2]) { return TYPE(b.value); }
void main() {
    coopmat<float, gl_ScopeWorkgroup, 32, 32, gl_MatrixUseA> matrix;
    coopMatLoadTensorNV(matrix, values, 0, createTensorLayoutNV(2), one, many);
}
"""
CAPABILITY, LOAD_TENSOR = 17, 5367


def instructions(path):
    words = [word for (word,) in struct.iter_unpack("<I", path.read_bytes())][5:]
    while words:
        count = words[0] >> 16
        yield words[0] & 0xFFFF, words[1:count]
        words = words[count:]


def test_both_decoders_are_operands(swizzle, tmp_path):
    output = tmp_path / "out.spv"
    done = swizzle.run("compile", "--stage=comp", "-DTYPE=vec4", "-", "-o", output, input=SOURCE)
    assert done.returncode == 0, done.stderr
    module = list(instructions(output))
    assert (CAPABILITY, [5447]) in module
    assert b"SPV_NV_cooperative_matrix_decode_vector" in output.read_bytes()
    (load,) = [operands for opcode, operands in module if opcode == LOAD_TENSOR]
    assert load[-3] == 0x2 | 0x4
    assert load[-2] != load[-1]


def test_three_components_are_refused(swizzle):
    done = swizzle.run("check", "--stage=comp", "-DTYPE=vec3", "-", input=SOURCE)
    assert "a vector of 2, 4 or 8 'float'" in done.stderr
