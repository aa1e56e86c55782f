"""The types whose SPIR-V spirv-val rejects or doesn't know, checked by the words of the module."""

import struct

import pytest

OP_CAPABILITY, OP_TYPE_FLOAT, OP_CONSTANT, OP_BITCAST_EXTRACT = 17, 22, 43, 4195

MICROSCALING = """#version 450
#extension GL_EXT_float_{name} : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_long_vector : require
void main() {{ {body} }}
"""
HALF_FETCH = """#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
layout(binding = 0) uniform f16sampler2DShadow shadow;
layout(binding = 1, rgba16f) uniform f16image2D image;
layout(location = 0) in f16vec2 uv;
void main() { imageStore(image, ivec2(0), f16vec4(texture(shadow, uv, 0.5))); }
"""


def translate(swizzle, tmp_path, source, target):
    out = tmp_path / f"out.{target}"
    done = swizzle.run("compile", "--stage=frag", "-", f"--to={target}", "-o", out, input=source)
    assert done.returncode == 0, done.stderr
    return out


def instructions(swizzle, tmp_path, source):
    """Each as its opcode and operands."""
    data = translate(swizzle, tmp_path, source, "spirv").read_bytes()
    words, found = list(struct.unpack(f"<{len(data) // 4}I", data))[5:], []
    while words:
        found.append((words[0] & 0xFFFF, *words[1 : words[0] >> 16]))
        words = words[words[0] >> 16 :]
    return found


@pytest.fixture(params=["directly", "through_glsl"])
def compiled(request, swizzle, tmp_path):
    def compile_source(source):
        if request.param == "through_glsl":
            source = translate(swizzle, tmp_path, source, "glsl").read_text()
        return instructions(swizzle, tmp_path, source)

    return compile_source


@pytest.mark.parametrize(
    ("name", "value", "width", "encoding", "capability", "bits"),
    [
        ("e2m1", "floate2m1_t(-2.5)", 4, 4225, 4229, 0b1100),
        ("e2m3", "9.0fe2m3", 6, 4223, 4228, 0b011111),
        ("e3m2", "0.0625fe3m2", 6, 4224, 4228, 1),
        ("ue8m0", "floatue8m0_t(0.25)", 8, 4226, 4230, 125),
        ("mxint8", "floatmxint8_t(-0.5)", 8, 4227, 4231, 0xE0),
        ("mxint8", "intBitsToFloatmxint8EXT(int8_t(-128))", 8, 4227, 4231, 0x80),
    ],
)
def test_microscaling_constants(compiled, name, value, width, encoding, capability, bits):
    found = compiled(MICROSCALING.format(name=name, body=f"float{name}_t x = {value};"))
    [(_, type_id, *kind)] = [each for each in found if each[0] == OP_TYPE_FLOAT]
    assert kind == [width, encoding]
    assert (OP_CAPABILITY, capability) in found
    assert [each[3] for each in found if each[:2] == (OP_CONSTANT, type_id)] == [bits]


def test_floats_of_less_than_a_byte_are_packed_and_extracted(compiled):
    body = """u16vec3 words = packFloat8xfe2m3EXT(unpackFloat8xfe2m3EXT(u16vec3(1)));
              fe2m3vec2 pair = bitcastExtractfe2m3EXT(unpack8(words.x), 2);
              u8vec3 bytes = packFloat4xfe2m3EXT(pair.xyxy);"""
    found = compiled(MICROSCALING.format(name="e2m3", body=body))
    assert (OP_CAPABILITY, 4232) in found
    assert [each[0] for each in found].count(OP_BITCAST_EXTRACT) == 1


def test_images_of_halves(compiled):
    assert (OP_CAPABILITY, 5008) in compiled(HALF_FETCH)


@pytest.mark.parametrize("target", ["wgsl", "hlsl", "msl"])
def test_other_targets_refuse_images_of_halves(swizzle, target):
    done = swizzle.run("compile", "--stage=frag", "-", f"--to={target}", "-o-", input=HALF_FETCH)
    assert done.returncode == 1
    assert "16-bit" in done.stderr


def test_glsl_asks_for_specialized_composites(swizzle, tmp_path):
    source = """#version 450
    layout(constant_id = 0) const int first = 1;
    const int steps[] = int[](first, 2);
    layout(location = 0) out int chosen;
    void main() { chosen = steps[chosen]; }
    """
    text = translate(swizzle, tmp_path, source, "glsl").read_text()
    assert "#extension GL_EXT_spec_constant_composites : require" in text


def test_overloads_prefer_a_promotion_to_a_conversion(swizzle, tmp_path):
    source = """#version 450
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    bool is_promoted(float x) { return false; }
    int is_promoted(double x) { return 1; }
    layout(location = 0) out int chosen;
    void main() { chosen = is_promoted(1.0hf); }
    """
    assert "double x" in translate(swizzle, tmp_path, source, "glsl").read_text()
