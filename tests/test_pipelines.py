"""What WebGPU settles when it makes a pipeline: WGSL's entry point, and its overrides."""

import re

import pytest
from harness import disassemble, validate

MAIN = "@compute @workgroup_size(1) fn main()"
STORED = "@group(0) @binding(0) var<storage, read_write> stored"

TWO_ENTRY_POINTS = """
override tint: f32;
@group(0) @binding(0) var<uniform> placement: vec4f;
@vertex fn place() -> @builtin(position) vec4f { return placement; }
@fragment fn shade() -> @location(0) f32 { return tint; }
"""


@pytest.fixture
def run_on(swizzle, tmp_path):
    def run(command, source, *options):
        (tmp_path / "in.wgsl").write_text(source)
        output = ["-o", "out.spv"] if command == "compile" else []
        return swizzle.run(command, "--verify", *options, "in.wgsl", *output)

    return run


@pytest.fixture
def assembly_of(run_on, tmp_path):
    def compile_and_validate(source, *options):
        done = run_on("compile", source, *options)
        assert done.returncode == 0, done.stderr
        validate(tmp_path / "out.spv")
        return disassemble(tmp_path / "out.spv")

    return compile_and_validate


def entry_points(assembly):
    return re.findall(r'OpEntryPoint \w+ \S+ "(\w+)"', assembly)


def setting(*values):
    return [part for value in values for part in ("--override", value)]


def test_all_entry_points_are_kept(assembly_of):
    assert entry_points(assembly_of(TWO_ENTRY_POINTS, *setting("tint=1"))) == ["place", "shade"]


def test_one_entry_point_takes_only_what_it_uses(assembly_of):
    assert entry_points(assembly_of(TWO_ENTRY_POINTS, "--entry", "place")) == ["place"]
    assembly = assembly_of(TWO_ENTRY_POINTS, "--entry", "shade", *setting("tint=1"))
    assert entry_points(assembly) == ["shade"]
    assert "Binding" not in assembly


def test_an_entry_point_that_is_not_there(run_on):
    done = run_on("compile", TWO_ENTRY_POINTS + "fn helper() {}", "--entry", "helper")
    assert done.returncode != 0
    assert "'helper'" in done.stderr


def test_the_rest_of_the_module_is_still_checked(run_on):
    done = run_on("compile", TWO_ENTRY_POINTS + "fn unused() { _ = 1 / 0; }", "--entry", "place")
    assert done.returncode == 1
    assert "in.wgsl:6:" in done.stderr


@pytest.mark.parametrize("source", ["", "// nothing", "fn helper() -> i32 { return 1; }"])
def test_a_module_without_entry_points(run_on, tmp_path, source):
    assert run_on("check", source).returncode == 0
    done = run_on("compile", source)  # Vulkan has no such module
    assert done.returncode == 1
    assert "entry point" in done.stderr
    assert not (tmp_path / "out.spv").exists()


@pytest.mark.parametrize(
    ("declaration", "values", "constant"),
    [
        ("override n = 5;", [], "%int 5"),
        ("override n = 5;", ["n=-2147483648"], "%int -2147483648"),
        ("override n = 5;", ["n=6", "n=7"], "%int 7"),
        ("override n: u32;", ["n=4294967295"], "%uint 4294967295"),
        ("override n: i32;", ["n=-7.9"], "%int -7"),
        ("override n: f32;", ["n=25e-2"], "%float 0.25"),
        ("@id(12) override n: i32;", ["12=9"], "%int 9"),
        ("override b: bool; override n = select(5, 6, b);", ["b=0.5"], "%int 6"),
        ("override n = m * 3; override m = 1;", ["m=7"], "%int 21"),
        ("override n = m * 3; override m = 1;", ["n=8"], "%int 8"),
    ],
)
def test_an_override_becomes_a_constant(assembly_of, declaration, values, constant):
    assembly = assembly_of(f"{declaration} {MAIN} {{ var v = n; }}", *setting(*values))
    assert f"OpConstant {constant}\n" in assembly
    assert "OpSpecConstant" not in assembly


# Each is a valid module, and makes a pipeline with the first value of `n` but not with the second.
PIPELINE_ERRORS = {
    "division": (f"{MAIN} {{ var v = 1; v /= n; }}", 1, 0),
    "remainder": (f"{MAIN} {{ _ = vec2(1) % vec2(1, n); }}", 1, 0),
    "shift": (f"{MAIN} {{ var v = 1; v <<= u32(n); }}", 31, 32),
    "overflow": (f"{MAIN} {{ _ = f32(n) * 1e38; }}", 3, 4),
    "domain": (f"{MAIN} {{ _ = sqrt(f32(n)); }}", 0, -1),
    "clamp": (f"{MAIN} {{ var v = 1; _ = clamp(v, n, 5); }}", 5, 6),
    "bit field": (f"{MAIN} {{ var v = 1; _ = extractBits(v, u32(n), 8); }}", 24, 25),
    "index": (f"{MAIN} {{ var a: array<i32, 4>; a[n] = 1; }}", 3, 4),
    "negative index": (f"{STORED}: array<i32>; {MAIN} {{ stored[n] = 1; }}", 99, -1),
    "index by count": (f"var<workgroup> a: array<i32, n>; {MAIN} {{ a[3] = 1; }}", 4, 3),
    "array count": (f"var<workgroup> a: array<i32, n>; {MAIN} {{ _ = &a; }}", 1, 0),
    "initializer": (f"var<private> p = 1 / n; {MAIN} {{ _ = p; }}", 1, 0),
    "other override": (f"override m = 1 / n; {MAIN} {{ _ = m; }}", 1, 0),
    "called function": (f"fn f() {{ _ = 1 / n; }} {MAIN} {{ if false {{ f(); }} }}", 1, 0),
    "short circuit": (f"{MAIN} {{ _ = n > 0 && 1 / (n & 2) > 0; }}", 0, 1),
    "workgroup size": ("@compute @workgroup_size(2, n) fn main() {}", 1, 0),
    "buffer size": (f"var<workgroup> b: buffer<n>; {MAIN} {{ _ = &b; }}", 8, 7),
    "view offset": (f"{STORED}: buffer; {MAIN} {{ _ = bufferView<u32>(&stored, n); }}", 4, 2),
    "view bounds": (f"{STORED}: buffer<8>; {MAIN} {{ _ = bufferView<u32>(&stored, n); }}", 4, 8),
    "subgroup size": ("@compute @workgroup_size(48) @subgroup_size(n) fn main() {}", 16, 12),
    "partial subgroup": ("@compute @workgroup_size(n) @subgroup_size(16) fn main() {}", 32, 24),
}


@pytest.mark.parametrize(("code", "good", "bad"), PIPELINE_ERRORS.values(), ids=PIPELINE_ERRORS)
def test_pipeline_errors(run_on, assembly_of, code, good, bad):
    start = "enable subgroup_size_control;\noverride n = {};\n"
    assert run_on("check", start.format(bad) + code).returncode == 0
    assembly_of(start.format(bad) + code, *setting(f"n={good}"))
    for default, options in (bad, []), (good, setting(f"n={bad}")):
        done = run_on("compile", start.format(default) + code, *options)
        assert done.returncode == 1
        assert re.match(r"in.wgsl:3:\d+: error: ", done.stderr)


def test_only_the_chosen_entry_point_has_pipeline_errors(run_on, assembly_of):
    source = f"override n = 0; fn f() {{ _ = 1 / n; }} @fragment fn bad() {{ f(); }} {MAIN} {{}}"
    assert entry_points(assembly_of(source, "--entry", "main")) == ["main"]
    assert run_on("compile", source, "--entry", "bad").returncode == 1
    assert run_on("compile", source).returncode == 1


@pytest.mark.parametrize(
    ("kind", "values", "words"),
    [
        ("i32", [], "'n'"),
        ("i32", ["n=2147483648"], "'n'"),
        ("u32", ["n=-1"], "'n'"),
        ("f32", ["n=1e39"], "'n'"),
        ("f16", ["n=70000"], "'n'"),
        ("i32", ["n=1", "missing=1"], "'missing'"),
        ("i32", ["n=1", "7=1"], "'7'"),
        ("i32", ["n=one"], "'one'"),
        ("i32", ["n"], "NAME=VALUE"),
    ],
)
def test_a_missing_or_unfit_value(run_on, tmp_path, kind, values, words):
    done = run_on(
        "compile", f"enable f16; override n: {kind}; {MAIN} {{ _ = n; }}", *setting(*values)
    )
    assert done.returncode != 0
    assert words in done.stderr.splitlines()[0]
    assert not (tmp_path / "out.spv").exists()


def test_kept_overrides_are_numbered_by_id(assembly_of):
    source = f"""
        override unnumbered = 1.5;
        @id(0) override zero = true;
        @id(300) override far: u32;
        @id(4) override settled = 1;
        {STORED}: vec4f;
        {MAIN} {{ stored = vec4(unnumbered, f32(zero), f32(far), f32(settled % i32(far))); }}
    """
    assembly = assembly_of(source, "--keep-overrides", *setting("4=2"))
    ids = dict(re.findall(r"OpDecorate %(\w+) SpecId (\d+)", assembly))
    assert ids.pop("unnumbered") not in ("0", "300")
    assert ids == {"zero": "0", "far": "300"}
    assert "%unnumbered = OpSpecConstant %float 1.5\n" in assembly
    assert not re.search("SRem|SMod", assembly)


def test_a_kept_override_needs_no_default_to_give_a_size(assembly_of):
    source = f"override n: u32; var<workgroup> a: array<u32, n / 2>; {MAIN} {{ a[0] = 1; }}"
    assembly = assembly_of(source, "--keep-overrides")
    count = re.search(r"OpTypeArray %uint (\S+)", assembly)[1]
    assert f"{count} = OpSpecConstantOp " in assembly
