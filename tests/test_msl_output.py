"""MSL output. No Apple compiler runs here: docs/msl-output.md says what stands in for one."""

import json
import os
import re
import sys

import pytest
from execution import FOLDER, assert_expectations_hold, complete_wgsl
from harness import ROOT, STAGES, TESTS, options_of, run, shaders
from metal_host import Host
from random_programs.evaluate import constant_words, initial_data
from random_programs.source import source_of
from random_programs.statements import generate

OWN = TESTS / "msl"
CONFORM = ROOT.parent / "shared/conform"
SEEDS = range(int(os.environ.get("SWIZZLE_MSL_SEEDS", "8")))
EXAMPLES = [p for p in sorted((ROOT / "examples").iterdir()) if p.suffix not in (".glsl", ".rgen")]
SHOWN = [*EXAMPLES, OWN / "textures.frag", OWN / "interface.vert"]


def source_file(swizzle, source, stage):
    path = swizzle.folder / f"in.{stage}"
    path.write_text(source if stage == "wgsl" else f"#version 460\n{source}")
    return path


def translate(swizzle, shader, *options):
    arguments = ["--verify", "--to=msl", *options_of(shader), *options, shader]
    return swizzle.run("compile", *arguments, "-o", "-")


def text_of(swizzle, source, stage, *options):
    done = translate(swizzle, source_file(swizzle, source, stage), *options)
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


def reflection_of(swizzle, source, stage):
    done = swizzle.run("reflect", "--to=msl", source_file(swizzle, source, stage))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


# Meaning


@shaders(FOLDER, STAGES)
def test_the_meaning_of_glsl_is_kept(swizzle, shader):
    # Metal has no doubles.
    source = swizzle.folder / shader.name
    source.write_text(re.sub(r"(?m)^ *EXPECT.*(double|dmat|\dlf).*$", "", shader.read_text()))
    assert_expectations_hold(Host(swizzle), source, source)


@shaders(FOLDER / "wgsl")
def test_the_meaning_of_wgsl_is_kept(swizzle, tmp_path, shader):
    assert_expectations_hold(Host(swizzle), complete_wgsl(shader.read_text(), tmp_path), shader)


@shaders(OWN, ["comp"])
def test_what_metal_does_differently(swizzle, shader):
    assert_expectations_hold(Host(swizzle), shader, shader)


def test_a_device_agrees_on_what_wraps(swizzle, device):
    shader = OWN / "wrapping.comp"
    assert_expectations_hold(device, swizzle.compile(shader, "-I", FOLDER), shader)


def test_the_host_notices_an_overflow(swizzle):
    class Unwrapped(Host):
        def ask(self, *arguments):
            return super().ask(*arguments).replace("int(uint(after) + 1u)", "after + 1")

    with pytest.raises(AssertionError, match="undefined behaviour"):
        Unwrapped(swizzle).run(OWN / "wrapping.comp")


@pytest.mark.parametrize("seed", SEEDS)
def test_random_programs_give_their_results(swizzle, seed):
    program, outcome = generate(seed)
    source = swizzle.folder / ("random.comp" if program.language == "glsl" else "random.wgsl")
    source.write_text(f"// options: --keep-overrides {'-O' * (seed % 4 > 1)}\n{source_of(program)}")
    data = swizzle.folder / "data"
    data.write_bytes(initial_data(program))
    words = constant_words(program).items()
    constants = [f"{number}={int.from_bytes(word, 'little')}" for number, word in words]
    assert Host(swizzle).run(source, constants=constants, data=[data])[0] == outcome.hash


# Form


@pytest.mark.parametrize("shader", SHOWN, ids=lambda path: path.name)
def test_snapshot(swizzle, expect, shader):
    done = translate(swizzle, shader)
    assert done.returncode == 0, done.stderr
    expect(f"{shader.name}.metal", done.stdout)


@pytest.mark.skipif(not CONFORM.exists(), reason="the stand-in for Metal's compiler is not here")
def test_the_stand_in_for_metal_accepts_the_snapshots():
    snapshots = [TESTS / f"snapshots/expected/{shader.name}.metal" for shader in SHOWN]
    done = run(sys.executable, "-B", "-m", "judges.msl", *snapshots, cwd=CONFORM)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "statements",
    [
        "for (int i = 0; i < b.n; i++) { b.x = float(i + 1); }",
        "for (int i = b.n; i > 0; i--) { b.x = float(i - 1); }",
        "for (int i = -2; i <= 2; i += 2) { for (int j = 0; j < 9; j++) { b.n = i * j - 1; } }",
        "int low = b.n & 255; b.n = low * low + (b.n >> 8);",
    ],
)
def test_arithmetic_that_cannot_overflow_stays_plain(swizzle, statements):
    source = f"layout(binding = 0) buffer B {{ int n; float x; }} b; void main() {{ {statements} }}"
    assert statements in text_of(swizzle, source, "comp")


def test_a_function_is_passed_only_the_globals_that_it_needs(swizzle):
    source = """
        var<private> a: u32; var<private> b: u32; var<workgroup> c: u32;
        fn leaf() { b = 1; }
        fn middle(b: u32) { leaf(); c = b; }
        fn pure() -> u32 { return 1; }
        @compute @workgroup_size(1) fn main() { middle(pure()); a = 2; }"""
    text = text_of(swizzle, source, "wgsl", "--no-guards")
    assert "void leaf(thread uint& b) {" in text
    assert (
        "void middle(uint b_1, thread uint& b, threadgroup uint& c) { leaf(b); c = b_1; }" in text
    )
    assert "uint pure() {" in text


def test_a_function_is_copied_for_each_place_outside_the_thread(swizzle):
    source = """
        var<private> a: u32; var<workgroup> rows: array<array<u32, 4>, 4>;
        @group(0) @binding(0) var<storage, read_write> words: array<u32, 4>;
        fn set_to_one(p: ptr<workgroup, u32>) { *p = 1; }
        fn clear(p: ptr<storage, u32, read_write>, q: ptr<private, u32>) { *p = *q; }
        @compute @workgroup_size(1) fn main() {
            set_to_one(&rows[1u][2u]); set_to_one(&rows[a][0u]); clear(&words[3], &a);
        }"""
    text = text_of(swizzle, source, "wgsl")
    assert text.count("void set_to_one") == 1
    assert "{ rows[p_index_1][p_index] = 1u; }" in text
    assert re.search(r"void clear\( ?u?int p_index, thread uint& q, device array", text)


def test_copies_of_a_function_are_limited(swizzle):
    variables = "".join(f"var<workgroup> v{n}: u32;" for n in range(257))
    calls = "".join(f"f(&v{n});" for n in range(257))
    source = f"{variables} fn f(p: ptr<workgroup, u32>) {{ *p = 1; }}"
    source += f"@compute @workgroup_size(1) fn main() {{ {calls} }}"
    done = translate(swizzle, source_file(swizzle, source, "wgsl"))
    assert done.returncode == 1
    assert "more than 256 combinations" in done.stderr


def test_names_are_changed_only_where_metal_needs_it(swizzle):
    source = """
        struct access { length: f32, half: f32 }
        fn rotate(level: f32, min: f32) -> access { return access(level, min); }
        @compute @workgroup_size(1) fn kernel() { var vertex = rotate(1, 2); }"""
    text = text_of(swizzle, source, "wgsl")
    assert "struct access_ { float length; float half_; };" in text
    assert "access_ rotate_(float level, float min_)" in text
    assert "kernel void kernel_()" in text


def test_a_discard_ends_a_loop(swizzle):
    source = "layout(location = 0) in float x; void main() { while (true) if (x > 0) discard; }"
    assert "discard_fragment(); return;" in text_of(swizzle, source, "frag")


def test_fast_math_is_turned_off_where_it_would_show(swizzle):
    start = "layout(binding = 0) buffer B { float x; }; void main() {"
    assert "#pragma" not in text_of(swizzle, start + "x = x * x + x; }", "comp")
    precise = text_of(swizzle, start + "precise float y = x * x + x; x = y; }", "comp")
    assert "math_mode(safe) #pragma METAL fp contract(off)" in precise
    tested = text_of(swizzle, start + "x = float(isnan(x)); }", "comp")
    assert "math_mode(safe)" in tested
    assert "> 0x7f800000u" in tested


def test_barriers(swizzle):
    def text(statements, qualifier=""):
        source = f"layout(binding = 0) {qualifier} buffer B {{ uint n; }};"
        return text_of(swizzle, f"{source} void main() {{ n++; {statements} }}", "comp")

    joined = "n++; threadgroup_barrier(mem_flags::mem_device | mem_flags::mem_threadgroup); }"
    assert text("memoryBarrierBuffer(); barrier();").endswith(joined)
    fence = "atomic_thread_fence(mem_flags::mem_device, memory_order_seq_cst, thread_scope_device);"
    assert fence in text("memoryBarrierBuffer();")
    coherent = text("memoryBarrierBuffer(); barrier();", "coherent")
    assert fence in coherent
    assert "coherent(device) device B&" in coherent


# Slots and reflection


def test_slots(swizzle):
    source = """
        layout(set = 1, binding = 2) uniform Late { float a; } late;
        layout(set = 0, binding = 2) uniform Early { float a; } early;
        layout(binding = 40) buffer Far { float a[]; } far;
        layout(binding = 5) uniform Unused { float a; } unused;
        layout(push_constant) uniform Push { float a; } push;
        layout(binding = 3) uniform sampler2D maps[2];
        layout(binding = 4) uniform sampler2D next;
        void main() {
            far.a[far.a.length() - 1] = late.a + early.a + push.a +
                texture(maps[1], vec2(0)).x + texture(next, vec2(0)).x;
        }"""
    resources = reflection_of(swizzle, source, "comp")["resources"]
    slots = {resource["output_name"]: resource["binding"] for resource in resources}
    assert slots == {
        **{"early": 2, "late": 4, "far": 0, "push": 1, "buffer_sizes": 3},
        **{"maps": 3, "next": 0, "maps_sampler": 3, "next_sampler": 0},
    }
    assert not any("set" in resource for resource in resources)
    text = text_of(swizzle, source, "comp")
    assert slots == {n: int(i) for n, i in re.findall(r"(\w+) \[\[(?:buf|tex|sam)\w+\((\d+)", text)}


def test_entry_points_share_slots_only_if_they_share_no_resource(swizzle):
    source = "".join(f"@group({n}) @binding(0) var<uniform> u{n}: f32;" for n in range(3))
    source += """
        @compute @workgroup_size(2, 3) fn one() { let x = u0 + u2; }
        @fragment fn two() -> @location(0) f32 { return u1; }"""
    reflection = reflection_of(swizzle, source, "wgsl")
    assert [resource["binding"] for resource in reflection["resources"]] == [0, 0, 1]
    assert reflection["entry_points"][0]["workgroup_size"] == [2, 3, 1]
    assert [entry["resources"] for entry in reflection["entry_points"]] == [[0, 2], [1]]


def test_constants_are_reflected_by_what_sets_them(swizzle):
    done = swizzle.run("reflect", "--to=msl", OWN / "interface.vert")
    names = [constant["output_name"] for constant in json.loads(done.stdout)["constants"]]
    assert names == ["SWIZZLE_CONSTANT_0", "SCALE_setting"]


def test_one_thread_clears_what_is_initialized_in_a_threadgroup(swizzle):
    source = """#extension GL_EXT_null_initializer : require
        struct Bin { uint hits[3]; };
        shared Bin bin = {};
        layout(binding = 0) buffer Out { uint seen; };
        void main() { seen = bin.hits[1]; }"""
    text = text_of(swizzle, source, "comp")
    assert re.search(r"if \(local_index == 0u\) .*hits\[i\] = 0u; } } threadgroup_barrier", text)


def test_a_block_that_is_also_referred_to_is_declared_once(swizzle):
    source = """#extension GL_EXT_buffer_reference : require
        layout(buffer_reference) buffer Link;
        layout(buffer_reference, binding = 0) buffer Link { int value; Link next; } head;
        void main() { head.value = head.next.value; }"""
    assert text_of(swizzle, source, "comp").count("struct Link {") == 1


def test_there_is_one_device(swizzle):
    source = """#extension GL_EXT_device_group : require
        layout(location = 0) out int device_index;
        void main() { device_index = gl_DeviceIndex; }"""
    assert "device_index = 0;" in text_of(swizzle, source, "frag")


# Versions and refusals


def test_the_lowest_version_is_named_and_a_lower_one_refused(swizzle):
    source = "#extension GL_ARB_gpu_shader_int64 : require\nvoid main() {\n int64_t x = 1; x++; }"
    assert text_of(swizzle, source, "comp").startswith("// MSL 2.3 or later.")
    assert text_of(swizzle, source, "comp", "--msl-version=3.0").startswith("// MSL 3.0 or later.")
    done = translate(swizzle, source_file(swizzle, source, "comp"), "--msl-version=2.2")
    assert re.search(r":4:\d+: error: MSL 2.2 has no 64-bit integers, which need", done.stderr)


def test_an_old_version_keeps_derivatives_after_a_discard(swizzle):
    source = """@fragment fn f(@location(0) x: f32) -> @location(0) f32 {
        if x < 0 { discard; }
        return dpdx(x);
    }"""
    new, old = (text_of(swizzle, source, "wgsl", *o) for o in ([], ["--msl-version=2.0"]))
    assert new.startswith("// MSL 2.3")
    assert new.index("discard_fragment") < new.index("dfdx")
    assert old.index("discard_fragment") > old.index("dfdx")


# The stage, declarations, and the body of main.
REFUSED = {
    "64-bit floats": ("comp", "double x;", "x += 1;"),
    "geometry shaders": ("geom", "layout(points) in; layout(points, max_vertices = 1) out;", ""),
    "built-in 'gl_DrawID'": ("vert", "", "gl_Position = vec4(gl_DrawID);"),
    "attributes above 30": ("vert", "layout(location = 31) in vec4 p;", "gl_Position = p;"),
    "16 samplers": (
        "comp",
        "layout(binding = 0) uniform sampler2D s[17]; vec4 v;",
        "v = texture(s[0], v.xy);",
    ),
    "length is not fixed": (
        "comp",
        "layout(constant_id = 0) const int N = 2; layout(binding = 0) buffer B { int x; } b[N];",
        "b[0].x = 1;",
    ),
    "subgroup scans other than": ("comp", "int x;", "x = subgroupInclusiveMin(x);"),
    "subgroups in vertex shaders": ("vert", "int x;", "x = subgroupAdd(x);"),
    "copies of volatile": (
        "comp",
        "layout(binding = 0) volatile buffer B { mat2 a, b; };",
        "a = b;",
    ),
}


@pytest.mark.parametrize("feature", REFUSED)
def test_what_metal_lacks_is_refused_at_its_line(swizzle, feature):
    stage, declarations, body = REFUSED[feature]
    source = "#extension GL_KHR_shader_subgroup_arithmetic : require\n"
    source += f"{declarations} void main() {{ {body} }}"
    done = translate(swizzle, source_file(swizzle, source, stage))
    assert done.returncode == 1
    assert re.search(rf"in\.{stage}:3:\d+: error: MSL.*{feature}", done.stderr), done.stderr


def test_an_input_of_the_primitive_is_flat(swizzle, tmp_path):
    source = tmp_path / "in.frag"
    source.write_text(
        "#version 450\n#extension GL_NV_mesh_shader : require\n"
        "layout(location = 0) perprimitiveNV in float shade;\n"
        "void main() { gl_FragDepth = shade; }\n"
    )
    assert re.search(r"float shade \[\[.*flat", translate(swizzle, source).stdout)


@shaders(TESTS / "valid")
def test_valid_shaders_are_written_or_refused(swizzle, shader):
    done = translate(swizzle, shader)
    is_refused = re.search(
        r":\d+:\d+: error: (MSL (output )?has no |.* written in MSL)", done.stderr
    )
    assert is_refused or "#include <metal_stdlib>" in done.stdout, done.stderr
