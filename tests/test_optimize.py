"""What -O does and what it must leave, mostly as the GLSL that comes out.

That meaning is kept is also tested by test_execute.py and test_random.py.
"""

import json
import re

import pytest
from harness import ROOT, TESTS, disassemble, shaders

GLSL_START = """#version 460
#extension GL_EXT_control_flow_attributes : enable
#extension GL_KHR_shader_subgroup_arithmetic : enable
layout(binding = 0) buffer B { int a, b, c; uint u; float x, y; vec4 v; };
layout(push_constant) uniform P { int i, j; uint n; float f, g; vec4 p; bool t; };
"""
WGSL_START = """@group(0) @binding(0) var<storage, read_write> d: array<u32>;
@group(0) @binding(1) var<uniform> n: u32;
var<workgroup> w: array<u32, 64>;
var<private> l: array<u32, 8>;
"""


def compile_text(swizzle, source, *options):
    done = swizzle.run("compile", "--verify", *options, "-", input=source)
    assert done.returncode == 0, done.stderr
    return done.stdout


def main_of(text):
    return " ".join(re.split(r"(?:void|fn) main\(.*\) \{", text)[1].split()[:-1])


def glsl_source(code):
    declarations, _, statements = code.rpartition("@")
    return f"{GLSL_START}{declarations}\nvoid main() {{ {statements} }}"


def optimized(swizzle, code, flag="-O"):
    """`code` is statements, with any declarations before an @."""
    return main_of(compile_text(swizzle, glsl_source(code), flag, "--stage=comp", "--to=glsl"))


def spirv_of(swizzle, source, suffix="comp", *options):
    shader = swizzle.folder / f"shader.{suffix}"
    shader.write_text(source)
    return disassemble(swizzle.compile(shader, "-O", *options))


REWRITES = {
    "constants": ("int k = 2; k *= 3; a = k + 1;", "a = 7;"),
    "branches": ("int k = 2; if (k > 1) a = 1; else a = 2; b = k == 3 ? i : j;", "a = 1; b = j;"),
    "a condition that holds": ("if (t) { if (t) a = 1; else a = 2; }", "if (t) { a = 1; }"),
    "switch": (
        "int k = 1; "
        "switch (k) { case 0: a = 0; case 1: b = 1; case 2: c = 2; break; default: a = 3; }",
        "b = 1; c = 2;",
    ),
    "unreachable": ("bool stops = true; a = 1; if (stops) return; a = 2;", "a = 1;"),
    "subexpressions": ("a = i * j + 1; b = j * i + 1;", "int sum = i * j + 1; a = sum; b = sum;"),
    "loads": ("c = a + a;", "int a_1 = a; c = a_1 + a_1;"),
    "identities": ("int z = 0; a = (i + z) * (z + 1) - (j ^ j);", "a = i;"),
    "joined constants": ("a = (i + 2 + 3) * 2 * 4;", "a = (i + 5) * 8;"),
    "negations": ("x = f - -g; if (!(i < j)) a = 1;", "x = f + g; if (i >= j) { a = 1; }"),
    "swizzles": ("v = vec4(p.wzyx.wz, p.z, p.wx.x);", "v = p;"),
    "constructors": ("x = vec4(vec2(f, g), p.xy).y;", "x = g;"),
    "structs": (
        "struct S { int m; float k[2]; }; "
        "@ S s; s.m = i; s.k[1] = f; S o = s; a = o.m; x = o.k[1];",
        "a = i; x = f;",
    ),
    "private globals": (
        "int kept = 3; int changed; @ changed = i; a = changed + kept;",
        "a = i + 3;",
    ),
    "dead code": (
        "int k = i * j; for (int m = 0; m < j; m++) k += m; if (t) k++; a = 1;",
        "a = 1;",
    ),
    "dead calls": (
        "int sum(int e) { int s = 0; "
        "for (int m = 0; m < e; m++) { if (m == i) return 0; s += m; } return s; } "
        "@ sum(i); sum(j);",
        "",
    ),
    "overwritten stores": (
        "int k = i; k = j; for (int m = 0; m < i; m++) k *= m; a = k; k = 5;",
        "int k = j; for (int m = 0; m < i; m++) { k *= m; } a = k;",
    ),
    "small functions": (
        "int twice(int e) { return e + e; } @ a = twice(i); b = twice(4);",
        "a = i + i; b = 8;",
    ),
    "results by place": (
        "void split(int e, out int q, inout int r) { q = e / 4; r += e; } "
        "@ int q, r = 1; split(9, q, r); a = q; b = r;",
        "a = 2; b = 10;",
    ),
    "early returns": (
        "void put(int e) { if (e < 0) return; a = e; if (e > 9) { b = 1; return; } c = 1; } "
        "@ put(i); u = 0u;",
        "if (i < 0) { } else { a = i; if (i > 9) { b = 1; } else { c = 1; } } u = 0u;",
    ),
    "nested returns": (
        "int pick() { if (t) { if (i > 0) return a; return b; } return c; } @ u = pick();",
        "int pick; if (t) { if (i > 0) { pick = a; } else { pick = b; } } else { pick = c; } "
        "u = uint(pick);",
    ),
    "small loops": (
        "int s = 0; for (int m = 1; m <= 3; m++) s += m * i; a = s;",
        "a = i + 2 * i + 3 * i;",
    ),
    "arrays in loops": (
        "float e[3]; for (int m = 0; m < 3; m++) e[m] = p[m]; x = e[2];",
        "x = p.z;",
    ),
    "hinted loops": (
        "int s = 0; [[unroll]] for (int m = 0; m < 100; m++) s += m; a = s;",
        "a = 4950;",
    ),
    "loops of one round": (
        "do { a = 1; } while (false); while (true) { b = 1; break; }",
        "a = 1; b = 1;",
    ),
    "ranges": (
        "for (int m = 0; m < 99; m++) a += min(m, 200) & 127;",
        "for (int m = 0; m < 99; m++) { a += m; }",
    ),
}


@pytest.mark.parametrize("name", REWRITES)
def test_rewrites(swizzle, name):
    code, expected = REWRITES[name]
    assert optimized(swizzle, code) == expected


KEPT = {
    "a load after a store to other memory": "c = a; b = 1; c = a;",
    "a load after a barrier": "u = uint(a); barrier(); u = uint(a);",
    "a load in a loop": "while (a == 0) { b = 1; }",
    "volatile loads": "layout(binding = 1) volatile buffer V { int flag; }; @ a = flag - flag;",
    "polling": "layout(binding = 1) coherent buffer V { int flag; }; @ while (flag == 0) { }",
    "subgroup operations": "a = subgroupAdd(i); if (t) { b = subgroupAdd(i); }",
    "the order of floats": "x = f + 1.0 + 2.0; y = f * 0.0; v.x = f - f; v.y = f / 3.0;",
    "comparisons of floats": "if (!(f < g)) { a = 1; } if (f == f) { b = 1; }",
    "precise": "precise float e = f * 1.0 + 0.0; x = e;",
    "specialization": "layout(constant_id = 0) const int K = 1; @ if (K == 1) { a = i * K; }",
    "arrays of specialized sizes": (
        "layout(constant_id = 0) const int K = 1; shared int e[K]; "
        "void put(int o[K]) { o[i] = j; a = o[j]; } @ put(e);"
    ),
    "loops that must stay": "[[dont_unroll]] for (int m = 0; m < 2; m++) { a += m; }",
    "large loops": "for (int m = 0; m < 1000; m++) { a += m; }",
    "a counter that the body changes": "for (int m = 0; m < 3; m++) { b = m; m += a; }",
}


@pytest.mark.parametrize("name", KEPT)
def test_what_is_kept(swizzle, name):
    plain = compile_text(swizzle, glsl_source(KEPT[name]), "--stage=comp", "--to=glsl")
    assert optimized(swizzle, KEPT[name]) == main_of(plain) != ""


def test_size_is_favored_on_request(swizzle):
    code = """int mixed(int e) { return (e * i + j) ^ e; }
        @ for (int m = 0; m < 4; m++) a += mixed(m); b = mixed(c);"""
    assert not re.search("for|mixed", optimized(swizzle, code))
    assert re.findall("for|mixed", optimized(swizzle, code, "-Os")) == ["for", "mixed", "mixed"]


@pytest.mark.parametrize("target", ["comp", "wgsl"])
@pytest.mark.parametrize(
    "code",
    [
        "int z = 0; a = 1 / z; b = 5 % z;",
        "int k = 9; float e[2] = float[2](f, g); if (t) x = e[k] + p[k] + e[-k];",
        "float big = 1e38; x = big * big; y = log(-big); a = int(big);",
        "layout(constant_id = 0) const int K = 1; shared int e[K]; "
        "void put(inout int o[K]) { o[i] = j; } @ put(e); a = e[0];",
        "int k = 40; a = 1 << k; b = bitfieldExtract(7, k, k);",
        "bool stops = false; while (true) { a++; if (stops) break; }",
    ],
)
def test_propagation_makes_no_error_of_what_has_no_result(swizzle, code, target):
    language = "wgsl" if target == "wgsl" else "glsl"
    text = compile_text(swizzle, glsl_source(code), "-O", "--stage=comp", f"--to={language}")
    shader = swizzle.folder / f"read_back.{target}"
    shader.write_text(text)
    swizzle.compile(shader)


def test_an_array_may_be_specialized_to_less_than_a_propagated_index(swizzle):
    code = """layout(constant_id = 0) const int K = 8; shared int e[K];
        @ int k = 4; if (k < K) e[k] = 1;"""
    assert optimized(swizzle, code) == "if (4 < K) { int value = 4; e[value] = 1; }"


# WGSL's guards


def wgsl_body(swizzle, statements, *options):
    head = "@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32)"
    source = f"{WGSL_START}{head} {{ {statements} }}"
    return main_of(compile_text(swizzle, source, "-O", "--from=wgsl", "--to=glsl", *options))


@pytest.mark.parametrize(
    ("statements", "guards"),
    [
        ("w[i] = 1;", 0),
        ("w[i + 1] = 1;", 1),
        ("w[n & 63] = 1; w[n % 64] = 2; w[n >> 26] = 3;", 0),
        ("w[n & 64] = 1; w[n % 65] = 2; w[n >> 25] = 3;", 3),
        ("for (var k = 0; k < 64; k++) { w[k] += n; }", 0),
        ("for (var k = -1; k < 64; k++) { w[k] += n; }", 1),
        ("for (var k = 0u; k <= 64; k++) { w[k] += n; }", 1),
        ("if n < 64 { w[n] = 1; }", 0),
        ("if n < 64 { w[0] = 2; } else { w[n - 9] = 1; }", 1),
        ("if n < 64 { w[0] = 2; } w[n] = 1;", 1),
        ("if i32(n) < 64 { w[i32(n)] = 1; }", 1),
        ("if n >= arrayLength(&d) { return; } d[n] = 1;", 0),
        ("if n > arrayLength(&d) { return; } d[n] = 1;", 1),
        ("w[0] = 1000 / (i + 1);", 0),
        ("w[0] = 1000 / i;", 1),
        ("w[0] = n << (i / 2);", 0),
        ("w[0] = n << i;", 1),
    ],
)
def test_a_guard_goes_only_where_a_range_proves_it_needless(swizzle, statements, guards):
    assert len(re.findall(r"min\(|== 0u|& 31u", wgsl_body(swizzle, statements))) == guards


@pytest.mark.parametrize("code", ["u = n >= 4u ? uint(a) : u;", "a = n >= 4u ? b : c;"])
def test_a_condition_holds_only_to_the_end_of_its_conditional(swizzle, code):
    assert "min(n, 3u)" in optimized(swizzle, f"{code} x = float(min(n, 3u));")


def test_an_address_does_not_become_a_constant(swizzle):
    source = """#version 460
        #extension GL_EXT_buffer_reference_uvec2 : enable
        layout(buffer_reference) buffer R { float x; };
        void main() { uvec2 address = uvec2(16, 0); R(address).x = 1.0; }"""
    text = compile_text(swizzle, source, "-O", "--stage=comp", "--to=glsl")
    assert main_of(text) == "uvec2 value = uvec2(16u, 0u); R(value).x = 1.0;"


def test_wgsl_keeps_its_own_results_where_it_stays_wgsl(swizzle):
    source = f"{WGSL_START}@compute @workgroup_size(1) fn main() {{ var z = 0u; d[0] = 7 / z; }}"
    text = compile_text(swizzle, source, "-O", "--from=wgsl", "--to=wgsl")
    assert main_of(text) == "let value = 0u; d[0u] = 7u / value;"


# Floats


def test_invariant_outputs_keep_their_arithmetic(swizzle):
    source = "#version 450\n{} void main() {{ float k = 0.5; gl_Position = vec4(sin(k)); }}"
    assert "Sin" not in spirv_of(swizzle, source.format(""), "vert")
    assert "Sin" in spirv_of(swizzle, source.format("invariant gl_Position;"), "vert")


def test_precise_operations_stay_marked(swizzle):
    text = spirv_of(swizzle, glsl_source("precise float e = f * g + 0.0; x = e; y = f * g;"))
    assert text.count("NoContraction") == 2
    assert text.count("OpFMul") == 2


def test_an_operation_keeps_its_precision_in_glsl_es(swizzle):
    source = """#version 300 es
        in mediump float m; out highp vec2 o;
        void main() { highp float k = 70000.0, h = m; o = vec2(k * m, h * h); }"""
    text = main_of(compile_text(swizzle, source, "-O", "--stage=frag", "--to=glsl"))
    assert text == (
        "float widened = m; float widened_1 = m; o = vec2(70000.0 * widened, widened_1 * m);"
    )


MEDIUM_START = """#version 310 es
layout(location = 0) flat in mediump int i; layout(location = 0) out highp int o;
"""


def test_a_negated_comparison_keeps_its_precision(swizzle):
    source = MEDIUM_START + "void main() { highp int k = i; if (!(k < 100000)) o = 1; }"
    text = compile_text(swizzle, source, "-O", "--stage=frag", "--to=glsl")
    assert "precision highp int;" in text
    assert main_of(text) == "int widened = i; if (widened >= 100000) { o = 1; }"


def test_a_long_sum_of_less_precision_is_not_taken_apart(swizzle):
    steps = "k += 1;" * 60000
    body = f"mediump int k = i; {steps} highp int wide = k; o = wide + 1;"
    assert (
        spirv_of(swizzle, f"{MEDIUM_START}void main() {{ {body} }}", "frag").count("IAdd") == 60001
    )


def test_glsl_es_1_keeps_its_indexes_as_expressions(swizzle):
    source = """uniform mediump vec4 e[200];
        void main() { for (int k = 0; k < 99; k++) gl_FragColor += e[k * 2] * e[k * 2 + 1]; }"""
    text = main_of(compile_text(swizzle, source, "-O", "--stage=frag", "--to=glsl"))
    assert "e[k * 2] * e[k * 2 + 1]" in text


def test_glsl_es_1_keeps_a_step_that_is_never_reached(swizzle):
    source = """uniform mediump vec4 e[9];
        void main() { bool once = true; for (int k = 0; k < 9; k++) {
            if (e[k].x > 0.0) break; gl_FragColor += e[k]; if (once) break; } }"""
    text = main_of(compile_text(swizzle, source, "-O", "--stage=frag", "--to=glsl"))
    assert "int k = 0; k < 9; k++)" in text


@pytest.mark.parametrize(
    ("stage", "built_in", "call"),
    [
        ("rint", "gl_RayTmaxEXT", "reportIntersectionEXT(1.0, 0u)"),
        ("rgen", "gl_SubgroupInvocationID", "executeCallableEXT(0u, 0)"),
    ],
)
def test_an_input_is_read_before_the_call_that_changes_it(swizzle, stage, built_in, call):
    data = "layout(location = 0) callableDataEXT float data;" if stage == "rgen" else ""
    source = f"""#version 460
        #extension GL_EXT_ray_tracing : enable
        #extension GL_KHR_shader_subgroup_basic : enable
        layout(binding = 0) buffer B {{ float x; }}; {data}
        void main() {{ float before = {built_in}; {call}; x = before; }}"""
    text = main_of(compile_text(swizzle, source, "-O", f"--stage={stage}", "--to=glsl"))
    assert f" = {built_in}; {call};" in text.replace(f"float({built_in})", built_in)


def test_a_shader_that_only_stores_halves_needs_no_more(swizzle):
    source = """#version 450
        #extension GL_EXT_shader_16bit_storage : require
        layout(binding = 0) buffer B { float16_t h; };
        void main() { float k = 1.0; h = float16_t(k); }"""
    assert "OpCapability Float16" not in spirv_of(swizzle, source)


# SPIR-V


def test_variables_become_phis(swizzle):
    code = """vec4 s = p; int k = 0;
        for (int m = 0; m < i; m++) {
            if (m == j) continue;
            switch (m) { case 1: k = a; case 2: s.y += f; break; default: s.xz *= g; }
            if (k > 5) break;
        }
        v = s; b = k;"""
    text = spirv_of(swizzle, glsl_source(code))
    assert not re.search(r"OpVariable \S+ Function", text)
    assert {"OpPhi", "OpCompositeInsert", "OpVectorShuffle"} <= set(re.findall(r"Op\w+", text))


def test_only_harmless_branches_are_flattened(swizzle):
    assert "OpBranch" not in spirv_of(swizzle, glsl_source("int k = i; if (t) k *= j; a = k;"))
    for harmful in ["k /= j", "k = b", "b = k"]:
        assert "OpBranch" in spirv_of(swizzle, glsl_source(f"int k = i; if (t) {harmful}; a = k;"))


def test_derivatives_stay_out_of_branches(swizzle):
    source = """#version 450
        layout(location = 0) in float e; layout(location = 0) out float o;
        void main() { float slope = dFdx(e); if (e > 0.0) o = slope; }"""
    text = compile_text(swizzle, source, "-O", "--stage=frag", "--to=glsl")
    assert main_of(text).index("dFdx") < main_of(text).index("if")


@shaders(TESTS / "valid")
def test_valid_shaders_stay_valid(swizzle, shader):
    swizzle.compile(shader, "-O")


# The interface

DEAD_RESOURCES = """@group(0) @binding(0) var<storage, read_write> d: array<atomic<u32>>;
@group(0) @binding(1) var t: texture_2d<f32>;
@group(0) @binding(2) var<uniform> n: u32;
@compute @workgroup_size(1) fn main() {
    var never = false;
    if never { atomicStore(&d[n], textureDimensions(t).x); }
}"""


def resource_names(swizzle, shader, *options):
    done = swizzle.run("reflect", *options, shader)
    assert done.returncode == 0, done.stderr
    return sorted(resource["name"] for resource in json.loads(done.stdout)["resources"])


@pytest.mark.parametrize("target", ["spirv", "glsl", "wgsl", "hlsl"])
def test_resources_outlive_the_code_that_used_them(swizzle, target):
    shader = swizzle.folder / "dead.wgsl"
    shader.write_text(DEAD_RESOURCES)
    plain = resource_names(swizzle, shader, f"--to={target}")
    assert resource_names(swizzle, shader, f"--to={target}", "-O") == plain
    assert len(plain) == 3


def test_wgsl_still_mentions_them_for_its_automatic_layout(swizzle):
    text = compile_text(swizzle, DEAD_RESOURCES, "-O", "--from=wgsl", "--to=wgsl")
    assert sorted(main_of(text).split(";")) == ["", " _ = &n", " _ = t", "_ = &d"]


def test_a_shader_still_runs_for_each_sample(swizzle):
    source = "#version 450\nvoid main() { int unused = gl_SampleID; }"
    assert "gl_SampleID" in compile_text(swizzle, source, "-O", "--stage=frag", "--to=glsl")


def link(swizzle, vertex_extra="", wasted_qualifier=""):
    (swizzle.folder / "a.vert").write_text(f"""#version 450
        layout(location = 0) in vec4 position; layout(location = 1) in vec4 normal;
        layout(location = 0) out vec4 shown; layout(location = 1 {vertex_extra}) out vec4 ignored;
        layout(location = 2) out vec4 wasted;
        void main() {{ shown = position; ignored = normalize(normal); wasted = sin(normal); }}""")
    (swizzle.folder / "a.frag").write_text(f"""#version 450
        layout(location = 0) in vec4 shown; layout(location = 2) {wasted_qualifier} in vec4 wasted;
        layout(location = 0) out vec4 color;
        void main() {{ vec4 unused = wasted; color = shown; }}""")
    done = swizzle.run(
        "compile", "--verify", "--link", "-O", "--to=glsl", "a.vert", "a.frag", "-o", "out"
    )
    assert done.returncode == 0, done.stderr
    return [(swizzle.folder / f"out/{stage}.glsl").read_text() for stage in ("vert", "frag")]


def test_linking_removes_the_varyings_that_are_not_read(swizzle):
    vertex, fragment = link(swizzle)
    assert main_of(vertex) == "shown = position;"
    assert "in vec4 normal" in vertex
    assert not re.search("ignored|wasted", vertex + fragment)


def test_a_varying_that_asks_for_each_sample_stays(swizzle):
    vertex, fragment = link(swizzle, wasted_qualifier="sample")
    assert "wasted" in main_of(vertex)
    assert "wasted" in main_of(fragment)


@pytest.mark.parametrize("first", ["vec4 a", "First { vec4 a; }"])
def test_varyings_stay_if_a_block_reads_them(swizzle, first):
    (swizzle.folder / "a.vert").write_text(f"""#version 450
        layout(location = 0) out {first}; layout(location = 1) out vec4 b;
        void main() {{ a = vec4(1); b = vec4(2); }}""")
    (swizzle.folder / "a.frag").write_text("""#version 450
        layout(location = 0) in Both { vec4 a, b; }; layout(location = 0) out vec4 color;
        void main() { color = b; }""")
    done = swizzle.run("compile", "--link", "-O", "--to=glsl", "a.vert", "a.frag", "-o", "out")
    assert done.returncode == 0, done.stderr
    assert "b = vec4(2.0);" in (swizzle.folder / "out/vert.glsl").read_text()


def test_captured_varyings_stay(swizzle):
    vertex, _ = link(swizzle, ", xfb_buffer = 0, xfb_offset = 0")
    assert "ignored = normalize(normal)" in vertex


# Budgets


def test_a_tree_of_calls_does_not_grow(swizzle):
    functions = "int f0(int e) { return e * i + j; }"
    for level in range(1, 60):
        functions += f"int f{level}(int e) {{ return f{level - 1}(e) ^ f{level - 1}(e + 1); }}"
    source = glsl_source(f"{functions} @ a = f59(b);")
    assert len(compile_text(swizzle, source, "-O", "--stage=comp", "--to=glsl")) < 4 * len(source)


def test_nested_hinted_loops_do_not_grow(swizzle):
    loops = "".join(f"[[unroll]] for (int m{n} = 0; m{n} < 20; m{n}++) " for n in range(12))
    assert len(optimized(swizzle, loops + "a += b;")) < 200_000


# Minifying


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("x = 0.5 * f + 10.0; y = 0.0;", "x=.5*f+10.;y=0.;"),
        ("a = i - -2; x = 1e-10;", "a=i- -2;x=1e-10;"),
        ("if (t) { a = 1; } else { b = 1; }", "if(t)a=1;else b=1;"),
        ("if (t) { if (i > 0) { a = 1; } } else { b = 1; }", "if(t){if(i>0)a=1;}else b=1;"),
        ("int one = a, two = b; a = two; b = one; c = one * two;", "int d=a,e=b;a=e;b=d;c=d*e;"),
    ],
)
def test_minified_statements(swizzle, code, expected):
    text = compile_text(swizzle, glsl_source(code), "--minify", "--stage=comp", "--to=glsl")
    assert text.partition("void main(){")[2] == expected + "}"


def test_minifying_keeps_only_the_names_of_the_interface(swizzle):
    source = """struct Light { power: f32 } struct Scratch { total: f32, count: f32 }
        @group(0) @binding(0) var<storage, read_write> A: array<Light>;
        var<workgroup> gathered: array<Scratch, 4>;
        override gain = 1.0;
        fn weigh(weight: f32) -> f32 { return weight * weight * gain + A[0].power; }
        @compute @workgroup_size(4) fn shade(@builtin(local_invocation_index) index: u32) {
            gathered[index] = Scratch(weigh(A[1].power), weigh(A[2].power));
            A[index].power = gathered[0].total / gathered[1].count;
        }"""
    text = compile_text(swizzle, source, "--minify", "--keep-overrides", "--from=wgsl", "--to=wgsl")
    words = set(re.findall(r"\w+", text))
    assert {"Light", "power", "A", "gain", "shade"} <= words
    assert not {"Scratch", "total", "gathered", "weigh", "weight", "index"} & words
    shader = swizzle.folder / "minified.wgsl"
    shader.write_text(text)
    swizzle.compile(shader)


@shaders(ROOT / "examples", ["frag", "vert", "comp"])
def test_minified_examples_are_shorter_and_read_back(swizzle, shader):
    plain = swizzle.run("compile", shader, "--to=glsl", "-o", "-").stdout
    minified = swizzle.folder / f"minified{shader.suffix}"
    assert swizzle.run("compile", "--minify", shader, "--to=glsl", "-o", minified).returncode == 0
    assert len(minified.read_text()) < 0.9 * len(plain)
    swizzle.compile(minified)
