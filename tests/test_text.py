"""The printer that all text targets share, seen through GLSL and read back by swizzle."""

import re

import pytest
from execution import assert_expectations_hold, complete_wgsl
from harness import ROOT, STAGES, TESTS, directives, options_of, run, shaders


def translate(swizzle, shader, *options, name="out.glsl"):
    path = swizzle.folder / name
    done = swizzle.run("compile", "--verify", *options_of(shader), *options, shader, "-o", path)
    assert done.returncode == 0, done.stderr
    return path


def entry_points(shader):
    """Pairs of a stage, and the options that choose it."""
    if shader.suffix == ".kage":
        return [(stage, ["--stage", stage]) for stage in ("vert", "frag")]
    if shader.suffix != ".wgsl":
        return [(shader.suffix[1:], [])]
    found = re.findall(r"(?s)@(vertex|fragment|compute)\b.*?\bfn (\w+)", shader.read_text())
    return [(stage[:4], ["--entry", name]) for stage, name in found]


def assert_reads_back(swizzle, shader):
    for stage, options in entry_points(shader):
        text = translate(swizzle, shader, *options, "--glsl-version=460", name=f"out.{stage}")
        kept = [f"// validator: {oldest}\n" for oldest in directives(shader, "validator")]
        text.write_text(text.read_text() + "".join(kept))
        swizzle.compile(text, "-Werror")


@shaders(TESTS / "valid")
def test_valid_shaders_read_back(swizzle, shader):
    assert_reads_back(swizzle, shader)


@shaders(ROOT / "examples")
def test_examples_read_back(swizzle, shader):
    assert_reads_back(swizzle, shader)


def assert_meaning_is_kept(swizzle, device, source, shader):
    text = translate(swizzle, source, "--glsl-version=460", name="out.comp")
    assert_expectations_hold(device, swizzle.compile(text), shader)


@shaders(TESTS / "execute", STAGES)
def test_the_meaning_of_glsl_is_kept(swizzle, device, shader):
    assert_meaning_is_kept(swizzle, device, shader, shader)


@shaders(TESTS / "execute/wgsl")
def test_the_meaning_of_wgsl_is_kept(swizzle, device, tmp_path, shader):
    assert_meaning_is_kept(swizzle, device, complete_wgsl(shader.read_text(), tmp_path), shader)


def body(swizzle, statements, language="glsl", declarations=""):
    """What the statements of a compute shader become, without indentation or line ends."""
    if language == "glsl":
        source = "#version 450\nlayout(binding = 0) buffer B { int a, b; float x, y; vec4 v; };\n"
        source += f"{declarations}\nvoid main() {{ {statements} }}"
    else:
        source = f"{declarations}\n@compute @workgroup_size(1) fn main() {{ {statements} }}"
    options = [f"--from={language}", "--stage=comp", "--to=glsl"]
    done = swizzle.run("compile", *options, "-", input=source)
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.partition("void main() {")[2].split()[:-1])


@pytest.mark.parametrize(
    "statements",
    [
        "a = (a + b) * (a - b) - (b - a) / 2;",
        "a = a - (b - 1) + -b - - -a;",
        "a = (a | b) & a ^ b << (a >> 1);",
        "x = a < b && (x > y || b == 0) ? x : a > 0 ? y : 0.5;",
        "v.xz += v.yw * 2.0; v *= x; a++; b--;",
        "v = clamp(v, 0.0, 1.0) + mix(v, v.wzyx, x);",
        "for (int i = 0; i < a; i++) { if (i == b) { continue; } x += 1.0; }",
        "int i = 0; for (int j = 9; i < j; i++, j--) { a += i; }",
        "while (a < b) { a *= 2; } do { b--; } while (b > 0);",
        "if (a == 0) { x = 1.0; } else if (a == 1) { x = 2.0; } else { x = 3.0; }",
        "switch (a) { case 0: case 1: b = 1; case 2: { int c = b; break; } default: return; }",
        "for (int i = 0; i < 2; i++) { a += i; } for (int i = 0; i < 3; i++) { b += i; }",
        "x = 0.1; y = 1e-10; v = vec4(16777216.0, 3.4028234e38, 0.001, -0.0); a = -2147483647 - 1;",
    ],
)
def test_code_comes_out_as_it_was_written(swizzle, statements):
    assert body(swizzle, statements) == statements


def test_arguments_are_passed_as_they_were_written(swizzle):
    swap = "void swap(inout float p, out float q) { q = p; p = y; }"
    assert body(swizzle, "swap(v.x, x);", declarations=swap) == "swap(v.x, x);"


def test_a_value_is_named_only_if_something_would_change_it(swizzle):
    functions = (
        "var<private> n: i32; fn bump() -> i32 { n++; return n; } fn peek() -> i32 { return n; }"
    )
    assert (
        body(swizzle, "n = n * peek() + peek();", "wgsl", functions) == "n = n * peek() + peek();"
    )
    assert (
        body(swizzle, "var m = 2; n = m * bump();", "wgsl", functions)
        == "int m = 2; n = m * bump();"
    )
    assert body(swizzle, "n = n * bump();", "wgsl", functions) == "int n_1 = n; n = n_1 * bump();"


def test_wgsl_selects_only_after_a_condition_has_had_its_effects(swizzle):
    source = """#version 450
        int n; bool bump() { n++; return n > 3; }
        void main() { n = bump() ? 0 : n; }"""
    done = swizzle.run("compile", "--stage=comp", "--to=wgsl", "-", input=source)
    assert "if bump() {" in done.stdout


@pytest.mark.parametrize("target", ["comp", "wgsl"])
@pytest.mark.parametrize("minus_one", ["(n = -1)", "S(n, -1).b", "((n, true) ? -1 : 2)"])
def test_a_value_that_only_looks_constant_is_not_written_as_one(swizzle, target, minus_one):
    shader = swizzle.folder / "hidden.comp"
    shader.write_text(f"""#version 450
        struct S {{ int a, b; }}; int n; uint u[2];
        void main() {{ u[0] = uint({minus_one}); if (n > 0) u[{minus_one}] = 1u; }}""")
    swizzle.compile(translate(swizzle, shader, name=f"out.{target}"))


def test_reserved_and_foreign_names_are_replaced(swizzle):
    statements = "var input = 1; var gl_x = input; var größe = gl_x;"
    statements += "var a__b = größe; var a_b = a__b; a_b++;"
    assert body(swizzle, statements, "wgsl") == (
        "int input_ = 1; int x_gl_x = input_; int gru00F6u00DFe = x_gl_x; "
        "int a_b = gru00F6u00DFe; int a_b_1 = a_b; a_b_1++;"
    )


def test_half_literals_survive_rounding_toward_zero(swizzle):
    statements = "h = 0.1h; h *= -50.906h; h += 3.2187e-6h;"
    text = body(swizzle, statements, "wgsl", "enable f16; var<private> h: f16;")
    assert text == "h = 0.1hf; h *= -50.91hf; h += 0.00000322hf;"


def test_constants_keep_their_names_where_they_had_them(swizzle):
    constants = "const int TAPS = 4, RINGS = 4; const vec4 UP = vec4(0, 1, 0, 0);"
    statements = "for (int i = 4; i < TAPS; i += 4) { v += UP * x * 4.0; } a = b * RINGS; b = 4;"
    assert body(swizzle, statements, declarations=constants) == statements


def test_an_abstract_constant_keeps_its_name(swizzle):
    constants = (
        "const GAIN = 2; const STEPS = array(1, 2); var<private> f: f32; var<private> u: u32;"
    )
    text = body(swizzle, "f *= GAIN; let s = STEPS[u & 1];", "wgsl", constants)
    assert text == "f *= GAIN; int s = STEPS[min(u & 1u, 1u)];"


def test_logic_on_specialized_vectors_is_written_for_each_component(swizzle):
    declarations = "override on = true; var<private> v: vec2<bool>;"
    value = "select(vec2(on), !vec2(on), vec2(i32(on)) < vec2(1, 2)) | vec2(!on)"
    source = f"{declarations} @compute @workgroup_size(1) fn main() {{ v = {value}; }}"
    shader = swizzle.folder / "logic.wgsl"
    shader.write_text(source)
    text = translate(swizzle, shader, "--keep-overrides", name="out.comp")
    done = run("glslangValidator", "-V", text, "-o", swizzle.folder / "out.spv")
    assert done.returncode == 0, done.stdout


def test_long_lines_are_broken_outside_parentheses(swizzle):
    terms = " + ".join(f"max(v.x * {n}.5, v.y - {n}.25)" for n in range(12))
    source = f"#version 450\nvec4 v;\nvoid main() {{ v.z = {terms}; }}"
    done = swizzle.run("compile", "--stage=comp", "--to=glsl", "-", input=source)
    lines = done.stdout.splitlines()
    assert max(map(len, lines)) <= 100
    assert all(line.count("(") == line.count(")") for line in lines)


@pytest.mark.parametrize(
    "statements",
    [
        "a = " + " + ".join(["b"] * 100_000) + ";",
        " else ".join(f"if (a == {n}) b = {n};" for n in range(20_000)),
        "a = " + "".join(f"b == {n} ? {n} : " for n in range(200)) + "0;",
    ],
    ids=["sum", "else if", "conditionals"],
)
def test_long_flat_code_stays_flat(swizzle, statements):
    text = body(swizzle, statements)
    assert len(text) < 3 * len(statements)
    assert "{ if" not in text


def test_glsl_needs_one_entry_point(swizzle):
    source = "@compute @workgroup_size(1) fn one() {} @compute @workgroup_size(1) fn two() {}"
    done = swizzle.run("compile", "--from=wgsl", "--to=glsl", "-", input=source)
    assert done.returncode == 1
    assert "--entry one" in done.stderr
