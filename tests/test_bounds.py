"""WGSL's indexes and texel addresses stay in bounds, judged on the SPIR-V itself.

lavapipe guards memory by itself, so running a shader there would hide a missing clamp. These tests
follow the integer arithmetic of a shader without branches, and look at every address in it.
"""

import re

import pytest
from harness import run, spirv_tool

WORD = 2**32
HOSTILE = [0, 1, 2, 3, 4, 5, 7, 8, 9, 2**31 - 1, 2**31, WORD - 1]
ARRAY_LENGTH = 5
IMAGE_SIZE, LAYERS, LEVELS, SAMPLES = [8, 4, 2], 5, 3, 4

DECLARATIONS = """
struct Open { head: u32, rows: array<array<vec3f, 4>> }
override count = 7;
const TABLE = array(1, 2, 3);
var<private> own: array<mat4x2f, 3>;
var<workgroup> tile: array<atomic<u32>, count>;
var<immediate> pushed: mat2x3f;
@group(0) @binding(0) var<storage, read_write> open: Open;
@group(0) @binding(1) var<uniform> settings: array<vec4f, 2>;
@group(1) @binding(0) var line: texture_1d<f32>;
@group(1) @binding(1) var planes: texture_2d_array<f32>;
@group(1) @binding(2) var volume: texture_3d<i32>;
@group(1) @binding(3) var samples: texture_multisampled_2d<f32>;
@group(1) @binding(4) var depth: texture_depth_2d;
@group(1) @binding(5) var video: texture_external;
@group(1) @binding(6) var canvas: texture_storage_2d_array<r32uint, read_write>;
"""

# `i` and `u` are one hostile word, signed and unsigned.
STATEMENTS = [
    "var local: array<i32, 3>; local[i] = 1;",
    "var local: array<i32, 1>; local[u]++;",
    "var local: vec3f; local[i] += 1;",
    "own[i][0].x = 1;",
    "own[0][u].x = 1;",
    "let p = &own[1][2]; p[i] = 1;",
    "atomicAdd(&tile[i], 1);",
    "open.rows[i][0].x = 1;",
    "open.rows[u][u][u] = 1;",
    "open.rows[8][0].x = 1;",
    "let known = 9; own[known][0].x = 1;",
    "var v = settings[u];",
    "var v = pushed[i];",
    "var v = TABLE[i];",
    "let copy = own[0]; var v = copy[u];",
    "var v = vec2(i, i)[i];",
    "var v = settings[0].zyx[u];",
    "var v = textureLoad(line, i, u);",
    "var v = textureLoad(planes, vec2(i), 0, 0);",
    "var v = textureLoad(planes, vec2(0), u, 0);",
    "var v = textureLoad(planes, vec2(7, 3), 0, i);",
    "var v = textureLoad(volume, vec3(u), 1);",
    "var v = textureLoad(samples, vec2(0), i);",
    "var v = textureLoad(depth, vec2(u), u);",
    "var v = textureLoad(video, vec2(i));",
    "var v = textureLoad(canvas, vec2(u), i);",
]


def signed(word):
    return word - WORD if word >= WORD // 2 else word


def image_size(image_type, level):
    _, dimensions, _, is_arrayed, *_ = image_type
    size = [max(1, extent >> level) for extent in IMAGE_SIZE[: int(dimensions[0])]]
    return size + [LAYERS] * int(is_arrayed)


COMPONENTWISE = {
    "OpBitcast": lambda a: a,
    "OpIAdd": lambda a, b: (a + b) % WORD,
    "OpISub": lambda a, b: (a - b) % WORD,
    "UMin": min,
    "SClamp": lambda *words: sorted(words, key=signed)[1],
}


class Trace:
    """Follows a module in which every input holds `word`. A known value is a list of words."""

    def __init__(self, assembly, word):
        self.word = word
        self.definitions = {}
        self.values = {}
        self.addresses = []  # each a position, and the count of valid positions
        for result, line in re.findall(r"(?m)^ *(?:(%\d+) = )?(Op.*)$", assembly):
            name, *operands = line.split()
            self.definitions[result] = (name, *operands)
            self.look_at(name, operands)
            self.values[result] = self.evaluate(name, operands)

    def type_of(self, value):
        return self.definitions[self.definitions[value][1]]

    def evaluate(self, name, operands):
        if name == "OpExtInst":
            name, operands = operands[2], [operands[0], *operands[3:]]
        known = [self.values.get(operand) for operand in operands[1:]]
        match name:
            case "OpConstant" if re.fullmatch(r"-?\d+", operands[1]):
                return [int(operands[1]) % WORD]
            case "OpConstantNull":
                kind, *details = self.definitions[operands[0]]
                return [0] * (int(details[1]) if kind == "OpTypeVector" else 1)
            case "OpLoad" if self.type_of(operands[1])[1] == "Input":
                return [self.word]
            case "OpArrayLength":
                return [ARRAY_LENGTH]
            case "OpImageQueryLevels":
                return [LEVELS]
            case "OpImageQuerySamples":
                return [SAMPLES]
            case "OpImageQuerySize" | "OpImageQuerySizeLod":
                return image_size(self.type_of(operands[1])[1:], known[1][0] if known[1:] else 0)
            case "OpCompositeExtract" if known[0]:
                return [known[0][int(operands[2])]]
            case "OpVectorShuffle" if known[0]:
                return [(known[0] + known[1])[int(index)] for index in operands[3:]]
            case "OpCompositeConstruct" | "OpConstantComposite" if all(known):
                return [word for part in known for word in part]
            case _ if name in COMPONENTWISE and all(known):
                return list(map(COMPONENTWISE[name], *known))

    def step_into(self, composite, index):
        """Notes an index into a type, and returns the element's type."""
        kind, *details = composite
        (position,) = self.values[index]
        if kind == "OpTypeStruct":
            return self.definitions[details[position]]
        if kind == "OpTypeArray":
            self.addresses.append((position, self.values[details[1]][0]))
        else:
            count = ARRAY_LENGTH if kind == "OpTypeRuntimeArray" else int(details[1])
            self.addresses.append((position, count))
        return self.definitions[details[0]]

    def look_at(self, name, operands):
        if name == "OpAccessChain":
            composite = self.definitions[self.type_of(operands[1])[2]]
            for index in operands[2:]:
                composite = self.step_into(composite, index)
        elif name == "OpVectorExtractDynamic":
            self.step_into(self.type_of(operands[1]), operands[2])
        elif name in ("OpImageFetch", "OpImageRead"):
            _, image, texel, *more = operands
            (extra,) = self.values[more[1]] if more else [0]
            self.addresses.append((extra, SAMPLES if "Sample" in more else LEVELS))
            size = image_size(self.type_of(image)[1:], extra if "Lod" in more else 0)
            self.addresses += zip(self.values[texel], size, strict=True)


@pytest.mark.parametrize("statement", STATEMENTS)
def test_every_address_is_bounded(swizzle, tmp_path, statement):
    shader = tmp_path / "bounds.wgsl"
    shader.write_text(
        f"{DECLARATIONS} @compute @workgroup_size(1)"
        f" fn main(@builtin(local_invocation_index) u: u32) {{ let i = i32(u); {statement} }}"
    )

    def strays(*options):
        module = swizzle.compile(shader, *options)
        # The entry point comes first; a function after it may zero workgroup memory.
        assembly = run(spirv_tool("spirv-dis"), "--raw-id", module).stdout.split("OpFunctionEnd")[0]
        addresses = [address for word in HOSTILE for address in Trace(assembly, word).addresses]
        return [(position, count) for position, count in addresses if position >= count]

    assert strays() == []
    assert strays("--no-guards") != []
