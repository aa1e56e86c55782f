"""`swizzle reflect`: against SPIRV-Cross's view of the output, and where that does not look."""

import json

import pytest
from cross_reflection import Ours, Theirs
from harness import ROOT, STAGES, TESTS, options_of

FOLDERS = "images interface layouts qualifiers references specialization textures types".split()
TOO_NEW = [
    "bfloat16",
    "float8",
    "int64",
    "long_vectors",
    "per_primitive",
]  # for Debian 12's SPIRV-Cross
SHADERS = [
    path
    for folder in [ROOT / "examples", *(TESTS / "valid" / name for name in FOLDERS)]
    for path in sorted(folder.iterdir())
    if path.suffix[1:] in [*STAGES, "wgsl", "kage"] and path.stem not in TOO_NEW
]


def reflect(swizzle, *arguments, **keywords):
    done = swizzle.run("reflect", *arguments, **keywords)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, parse_constant=pytest.fail)


def reflect_glsl(swizzle, stage, text, *options):
    return reflect(swizzle, "--stage", stage, "-", *options, input=f"#version 460\n{text}")


def columns(items, *keys):
    return [tuple(item.get(key) for key in keys) for item in items]


@pytest.mark.parametrize("shader", SHADERS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_spirv_cross_agrees(swizzle, shader):
    ours = Ours(reflect(swizzle, shader, *options_of(shader)))
    assert ours.facts() == Theirs(swizzle.compile(shader)).facts()


def test_it_goes_to_standard_output_or_a_file(swizzle, tmp_path):
    shader = ROOT / "examples/sum.comp"
    printed = reflect(swizzle, shader)
    assert columns([printed], "version", "language", "target") == [(1, "glsl", "spirv")]
    assert swizzle.run("reflect", shader, "-o", "sum.json").stdout == ""
    assert json.loads((tmp_path / "sum.json").read_text()) == printed


def test_failures_print_no_json(swizzle):
    broken = swizzle.run("reflect", "--stage=frag", "-", input="#version 450\nvoid main() { x; }")
    assert (broken.returncode, broken.stdout) == (1, "")
    several = swizzle.run("reflect", ROOT / "examples/mesh.vert", ROOT / "examples/mesh.frag")
    assert (several.returncode, several.stdout) == (2, "")
    assert "one shader" in several.stderr


def test_assigned_slots_are_reported(swizzle):
    text = """layout(binding = 0) uniform sampler2D first;
        uniform sampler2D second;
        in vec2 a; in mat2 b; in float c;
        void main() {}"""
    reflection = reflect_glsl(swizzle, "frag", text, "--auto-bind")
    assert columns(reflection["resources"], "set", "binding") == [(0, 0), (0, 1)]
    assert columns(reflection["entry_points"][0]["inputs"], "location") == [(0,), (1,), (3,)]
    assert reflection["entry_points"][0]["resources"] == []


def test_access(swizzle):
    text = """layout(binding = 0) buffer A { readonly int a; writeonly int b; };
        layout(binding = 1) buffer B { readonly int c; readonly int d; };
        layout(binding = 2) writeonly buffer C { int e; };
        layout(binding = 3, r32f) readonly writeonly uniform image2D only_measured;
        void main() {}"""
    resources = reflect_glsl(swizzle, "comp", text)["resources"]
    assert [each["access"] for each in resources] == ["read_write", "read", "write", "none"]


def test_constants_keep_their_values(swizzle):
    text = """#extension GL_EXT_shader_explicit_arithmetic_types : require
        layout(constant_id = 0) const uint64_t LARGE = 18446744073709551615ul;
        layout(constant_id = 1) const int8_t SMALL = int8_t(-128);
        layout(constant_id = 2) const float ENDLESS = -1.0 / 0.0;
        layout(constant_id = 3) const double TINY = 1e-300lf;
        layout(constant_id = 4) const bool YES = true;
        layout(constant_id = 5) const float16_t HALF = 0.1hf;
        const bool ALIAS = YES;
        void main() {}"""
    assert columns(reflect_glsl(swizzle, "comp", text)["constants"], "name", "value") == [
        ("LARGE", 2**64 - 1),
        ("SMALL", -128),
        ("ENDLESS", "-inf"),
        ("TINY", 1e-300),
        ("YES", True),
        ("HALF", 0.1),
    ]


def test_sizes_name_the_constants_that_change_them(swizzle):
    text = """layout(local_size_x = 8, local_size_y_id = 2) in;
        layout(constant_id = 5) const int N = 3;
        layout(binding = 0) uniform sampler2D maps[N];
        layout(binding = 1) buffer Data { float twice[2 * N]; };
        void main() {}"""
    reflection = reflect_glsl(swizzle, "comp", text)
    assert columns(reflection["entry_points"], "workgroup_size", "workgroup_size_ids") == [
        ([8, 1, 1], [None, 2, None])
    ]
    assert columns(reflection["resources"], "count", "count_id") == [(3, 5), (1, None)]
    twice = reflection["structs"][0]["members"][0]["type"]
    assert (twice["length"], twice["length_id"]) == (6, "computed")


def test_built_ins_and_qualifiers(swizzle):
    text = """layout(location = 1, component = 3) noperspective centroid out float fog;
        out gl_PerVertex { vec4 gl_Position; };
        void main() { fog = gl_VertexIndex; }"""
    reflection = reflect_glsl(swizzle, "vert", text)
    (entry,) = reflection["entry_points"]
    assert columns(entry["inputs"], "built_in", "location") == [("vertex_index", None)]
    fog, block = entry["outputs"]
    assert (fog["component"], fog["qualifiers"]) == (3, ["no_perspective", "centroid"])
    members = reflection["structs"][block["type"]["index"]]["members"]
    assert columns(members, "name", "built_in") == [("gl_Position", "position")]


def test_pointers_lead_to_their_structs(swizzle):
    reflection = reflect(swizzle, TESTS / "valid/references/linked_list.comp")
    head = reflection["structs"][0]["members"][0]["type"]
    node = reflection["structs"][head["element"]["index"]]
    assert (head["kind"], head["size"], node["name"]) == ("pointer", 8, "Node")
    assert node["members"][1]["type"] == head


@pytest.mark.parametrize(
    ("shader", "kind"),
    [("stages/closest_hit.rchit", "shader_record"), ("matrices/tensors.comp", "tensor")],
)
def test_rare_kinds(swizzle, shader, kind):
    resources = reflect(swizzle, TESTS / "valid" / shader)["resources"]
    assert kind in [each["kind"] for each in resources]


def test_a_long_vector_is_a_vector(swizzle):
    reflection = reflect(swizzle, TESTS / "valid/types/long_vectors.comp")
    values = reflection["structs"][0]["members"][1]
    assert values["offset"] == 16
    assert columns([values["type"]], "kind", "rows", "size") == [("vector", 6, 24)]


def test_a_heap_has_no_bindings(swizzle):
    resources = reflect(swizzle, TESTS / "valid/extensions/descriptor_heap.frag")["resources"]
    assert (0, None, None) in columns(resources, "count", "set", "binding")


WGSL = """
struct Varyings { @builtin(position) at: vec4f, @location(1) @interpolate(flat) cell: vec2u }
struct Counters { total: atomic<u32>, @align(32) bins: array<atomic<i32>> }
@group(0) @binding(0) var<uniform> shift: vec4f;
@group(0) @binding(1) var<storage> points: array<vec3f>;
@group(1) @binding(0) var<storage, read_write> counters: Counters;
@group(1) @binding(1) var frame: texture_storage_2d<bgra8unorm, write>;
@group(2) @binding(0) var never_used: sampler;
@id(4) override width: u32;
override gain = 0.5;
override doubled = 2 * gain;
fn shifted(p: vec3f) -> vec4f { return vec4(p, 1) + shift; }
@vertex fn place(@builtin(vertex_index) i: u32) -> Varyings {
    return Varyings(shifted(points[i]), vec2(i));
}
@fragment fn shade(in: Varyings) -> @location(0) vec4f { return shifted(in.at.xyz) * doubled; }
@compute @workgroup_size(width, 2) fn count() {
    textureStore(frame, vec2(atomicAdd(&counters.total, 1)), vec4f());
}
"""


def reflect_wgsl(swizzle, *options):
    return reflect(swizzle, "--from=wgsl", "-", *options, input=WGSL)


def test_each_entry_point_has_its_own_interface(swizzle):
    reflection = reflect_wgsl(swizzle, "--override=width=8")
    names = [each["name"] for each in reflection["resources"]]
    assert (reflection["language"], names) == ("wgsl", ["shift", "points", "counters", "frame"])
    assert columns(reflection["entry_points"], "name", "stage", "resources", "workgroup_size") == [
        ("place", "vert", [0, 1], None),
        ("shade", "frag", [0], None),
        ("count", "comp", [2, 3], [8, 2, 1]),
    ]
    place, shade, _ = reflection["entry_points"]
    assert columns(place["outputs"], "built_in", "location") == [
        ("position", None),
        (None, 1),
        ("point_size", None),
    ]
    assert columns(shade["inputs"], "built_in", "qualifiers") == [
        ("frag_coord", None),
        (None, ["flat"]),
    ]


def test_a_required_subgroup_size(swizzle):
    source = """enable subgroups, subgroup_size_control;
    @compute @workgroup_size(64) @subgroup_size(16) fn fixed() {}
    @compute @workgroup_size(64) fn free() {}"""
    reflection = reflect(swizzle, "--from=wgsl", "-", input=source)
    assert columns(reflection["entry_points"], "subgroup_size") == [(16,), (None,)]


def test_one_entry_point_brings_only_its_resources(swizzle):
    reflection = reflect_wgsl(swizzle, "--entry=shade")
    assert columns(reflection["entry_points"], "name", "resources") == [("shade", [0])]
    assert columns(reflection["resources"], "name") == [("shift",)]


def test_wgsl_resources_have_their_declared_types(swizzle):
    reflection = reflect_wgsl(swizzle, "--override=width=8")
    shift, points, _, frame = reflection["resources"]
    assert shift["type"] == {"kind": "vector", "scalar": "f32", "rows": 4, "size": 16}
    assert (points["count"], points["access"], points["type"]["stride"]) == (1, "read", 16)
    assert (frame["access"], frame["type"]["format"]) == ("write", "bgra8")
    (counters,) = reflection["structs"]
    total, bins = counters["members"]
    assert total["type"] == {"kind": "scalar", "scalar": "u32", "size": 4}
    assert (bins["offset"], bins["type"]["stride"]) == (32, 4)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--override=4=8", [(4, None, 8), (None, None, 0.5), (None, None, 1)]),
        ("--entry=place", [(4, None, None), (None, None, 0.5), (None, None, 1)]),
        ("--keep-overrides", [(4, True, None), (0, True, 0.5), (None, None, None)]),
        ("--keep-overrides --override=gain=3", [(4, True, None), (None, None, 3), (0, True, 6)]),
    ],
)
def test_overrides(swizzle, options, expected):
    constants = reflect_wgsl(swizzle, *options.split())["constants"]
    assert [each["name"] for each in constants] == ["width", "gain", "doubled"]
    assert columns(constants, "id", "is_specializable", "value") == expected


@pytest.mark.parametrize("entry", ["place", "shade"])
def test_spirv_cross_agrees_on_an_entry_point(swizzle, tmp_path, entry):
    shader = tmp_path / "several.wgsl"
    shader.write_text(WGSL)
    ours = Ours(reflect(swizzle, shader, "--entry", entry))
    assert ours.facts() == Theirs(swizzle.compile(shader, "--entry", entry)).facts()


def test_both_stages_of_kage_share_one_block(swizzle):
    source = """package main
        var Time float
        var Lights [2]vec3
        func Fragment(dstPos vec4, srcPos vec2) vec4 { return imageSrc2At(srcPos) * Time }"""
    fragment, vertex = (
        reflect(swizzle, "--from=kage", "--stage", stage, "-", input=source)
        for stage in ("frag", "vert")
    )
    assert (fragment["language"], fragment["kage_unit"]) == ("kage", "texels")
    members = fragment["structs"][0]["members"]
    assert members == vertex["structs"][0]["members"]
    assert columns(members, "name", "offset")[-3:] == [
        ("__projectionMatrix", 224),
        ("Time", 288),
        ("Lights", 304),
    ]
    used = [fragment["resources"][index] for index in fragment["entry_points"][0]["resources"]]
    assert columns(used, "kind", "binding") == [("uniform_buffer", 0), ("texture", 3)]
    assert columns(vertex["entry_points"][0]["inputs"], "location") == [(0,), (1,), (2,), (3,)]
