"""The command as its users meet it: statuses, streams, files, and the libraries' symbols."""

import json
import os
import pty
import re

import pytest
from harness import ROOT, run, validate

SHADER = """#version 450
// A comment, and a continued line.
#define HALF \\
    0.5
layout(location = 0) out vec4 color;
void main() { color = gl_FragCoord * HALF; }
"""
BROKEN = "#version 450\nvoid main() { missing; }\n"
WARNED = "#version 450\n#extension GL_NO_such_thing : warn\nvoid main() {}\n"


@pytest.fixture(autouse=True)
def sources(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("good.frag", SHADER)
    write("bad.frag", BROKEN)


def write(name, text):
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    with open(name, "w", encoding="utf-8", newline="") as file:
        file.write(text)


def succeed(swizzle, *arguments, **keywords):
    done = swizzle.run(*arguments, **keywords)
    assert done.returncode == 0, done.stderr
    return done


def compiled(swizzle, name, *options):
    return swizzle.compile(swizzle.folder / name, *options).read_bytes()


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_help_and_version(swizzle):
    assert "usage: swizzle compile" in succeed(swizzle, "--help").stdout
    numbers = re.findall(r"#define SWZ_VERSION_\w+ (\d+)", (ROOT / "include/swizzle.h").read_text())
    assert succeed(swizzle, "--version").stdout == f"swizzle {'.'.join(numbers)}\n"


def test_check_is_silent_and_writes_nothing(swizzle, tmp_path):
    before = files_in(tmp_path)
    done = succeed(swizzle, "check", "good.frag")
    assert (done.stdout, done.stderr, files_in(tmp_path)) == ("", "", before)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("check bad.frag", 1, "bad.frag:2:15: error: "),
        ("check good.frag bad.frag", 1, "bad.frag:2:15: error: "),
        ("check bad.frag absent.frag", 2, "cannot read 'absent.frag'"),
        ("compile bad.frag", 1, "error: "),
        ("compile bad.frag -o old.spv --depfile old.d", 1, "error: "),
        ("", 2, "--help"),
        ("mangle good.frag", 2, "mangle"),
        ("compile", 2, "name a shader"),
        ("compile good.frag --mangle", 2, "--mangle"),
        ("compile good.frag -o", 2, "needs a value"),
        ("compile good.frag --stage pixel", 2, "frag"),
        ("compile good.frag -j0", 2, "-j"),
        ("compile good.frag -o absent/out.spv", 2, "cannot write"),
        ("compile good.frag --to spirv -o good.frag", 2, "source"),
        ("compile good.frag ./good.frag", 2, "both"),
        ("dump ir --link good.frag", 2, "--link is for"),
        ("compile good.frag --to msl -o out.h", 2, "holds SPIR-V"),
        ("-O glslc good.frag", 2, "must come before"),
    ],
)
def test_a_failed_run_says_why_and_changes_no_file(swizzle, tmp_path, arguments, status, message):
    write("old.spv", "as it was")
    before = files_in(tmp_path)
    done = swizzle.run(*arguments.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert files_in(tmp_path) == before


def test_the_output_is_named_after_the_input_and_replaced(swizzle, tmp_path):
    write("good.frag.spv", "stale" * 1000)
    succeed(swizzle, "compile", "good.frag")
    assert sorted(files_in(tmp_path)) == ["bad.frag", "good.frag", "good.frag.spv"]
    assert (tmp_path / "good.frag.spv").read_bytes() == compiled(swizzle, "good.frag")


def test_standard_streams(swizzle):
    done = succeed(
        swizzle, "compile", "--stage=frag", "-", "-o", "-", input=SHADER.encode(), text=False
    )
    assert done.stdout == compiled(swizzle, "good.frag")
    assert "<stdin>:2:15:" in swizzle.run("check", "--stage=frag", "-", input=BROKEN).stderr
    assert swizzle.run("check", "-", input=SHADER).returncode == 2


def test_threads_write_the_same_files(swizzle, tmp_path):
    names = [f"{number}.frag" for number in range(6)]
    for number, name in enumerate(names):
        write(name, SHADER.replace("0.5", f"{number}.5"))
    succeed(swizzle, "compile", "-j1", *names, "-o", "one")
    succeed(swizzle, "compile", "-j4", *names, "-o", "deep/four")
    outputs = files_in(tmp_path / "one")
    assert outputs == files_in(tmp_path / "deep/four")
    assert sorted(outputs) == [f"{name}.spv" for name in names]
    assert len(set(outputs.values())) == len(names)
    for name in outputs:
        validate(tmp_path / "one" / name)


def test_threads_report_in_the_order_of_the_inputs(swizzle):
    names = [f"{number}.frag" for number in (3, 1, 4, 5, 9, 2)]
    for name in names:
        write(name, BROKEN)
    assert re.findall(r"(?m)^(\S+):2:15", swizzle.run("check", "-j4", *names).stderr) == names


def test_make_reads_the_depfile(swizzle, tmp_path):
    source, header, output = "my shader.frag", "sub dir/$5 #1.glsl", "out $put.spv"
    write(source, f'#version 450\n#include "{header}"\n')
    write(header, "void main() {}\n")
    write("Makefile", "include rules.d\n%.spv:\n\t@echo stale\n")
    succeed(swizzle, "compile", source, "-o", output, "--depfile", "rules.d")
    validate(tmp_path / output)

    def is_stale_after_touching(touched):
        for name in (source, header, output, "good.frag"):
            time = 3000 if name == touched else 2000 if name == output else 1000
            os.utime(name, (time, time))
        done = run("make", "--question", output)
        assert done.returncode in (0, 1), done.stderr
        return done.returncode == 1

    assert is_stale_after_touching(source)
    assert is_stale_after_touching(header)
    assert not is_stale_after_touching("good.frag")


def test_a_c_compiler_reads_the_header(swizzle):
    succeed(swizzle, "compile", "good.frag", "-o", "default.h")
    succeed(swizzle, "compile", "good.frag", "--format=header", "--name=words", "-o", "named.inc")
    write(
        "print.c",
        '#include "default.h"\n#include "named.inc"\n#include <stdio.h>\n'
        "int main(void) {\n"
        "    fwrite(good_frag_spv, sizeof good_frag_spv, 1, stdout);\n"
        "    fwrite(words, sizeof words, 1, stdout);\n"
        "}\n",
    )
    built = run("cc", "-std=c99", "-pedantic", "-Wall", "-Werror", "print.c", "-o", "print")
    assert built.returncode == 0, built.stderr
    assert run("./print", text=False).stdout == compiled(swizzle, "good.frag") * 2


def preprocessed_words(swizzle, name, *options):
    lines = succeed(swizzle, "dump", "preprocessed", *options, name).stdout.splitlines()
    return " ".join(line for line in lines if not line.startswith("#")).split()


def test_macros_apply_in_order(swizzle):
    write("macros.frag", "#version 450\nA B C D E(7)\n")
    options = ["-DA", "-D", "B=2", "-DC=3", "-UC", "-UD", "-DD=4", "-DE(x)=x"]
    assert preprocessed_words(swizzle, "macros.frag", *options) == ["1", "2", "C", "4", "7"]


def test_includes_are_sought_beside_the_file_and_then_in_order(swizzle):
    write("src/a.frag", '#version 450\n#include "x"\n#include <x>\n#include "y"\n')
    for name in ("src/x", "first/x", "second/x", "second/y"):
        write(name, name.replace("/", "_") + "\n")
    words = preprocessed_words(swizzle, "src/a.frag", "-Ifirst", "-I", "second")
    assert words == ["src_x", "first_x", "second_y"]


def test_a_missing_include_is_the_shaders_fault(swizzle):
    write("a.frag", '#version 450\n#include "absent.glsl"\nvoid main() {}\n')
    done = swizzle.run("check", "a.frag")
    assert done.returncode == 1
    assert re.match(r"a\.frag:2:\d+: error: .*absent\.glsl", done.stderr)


@pytest.mark.parametrize(
    ("options", "settings", "has_color"),
    [
        ([], {}, True),
        (["--color=never"], {}, False),
        ([], {"NO_COLOR": "1"}, False),
        ([], {"TERM": "dumb"}, False),
    ],
)
def test_color_on_a_terminal(swizzle, options, settings, has_color):
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | settings
    done = swizzle.run(
        "check", "bad.frag", *options, capture_output=False, stderr=terminal, env=environment
    )
    os.close(terminal)
    shown = os.read(screen, 4096)
    os.close(screen)
    assert done.returncode == 1
    assert b"error: " in shown
    assert (b"\033[" in shown) == has_color


def test_color_in_a_pipe_only_on_request(swizzle):
    assert "\033[" not in swizzle.run("check", "bad.frag").stderr
    assert "\033[" in swizzle.run("check", "--color=always", "bad.frag").stderr


def test_json_diagnostics(swizzle):
    name = 'é "quoted"\t\\.frag'
    write(name, BROKEN)
    (line,) = swizzle.run("check", "--diagnostics=json", name).stderr.splitlines()
    expected = {"severity": "error", "code": "undeclared-name", "file": name}
    expected |= {"line": 2, "column": 15, "length": 7}
    assert expected.items() <= json.loads(line).items()


@pytest.mark.parametrize(
    ("options", "count"), [([], 100), (["--max-errors=3"], 3), (["--max-errors=0"], 120)]
)
def test_the_limit_on_errors(swizzle, options, count):
    statements = "".join(f"missing{number};\n" for number in range(120))
    write("a.frag", f"#version 450\nvoid main() {{\n{statements}}}\n")
    assert swizzle.run("check", *options, "a.frag").stderr.count(": error: ") == count


def test_a_port_that_may_be_unmeant_is_told_of(swizzle):
    write("a.frag", SHADER + "in vec2 uv;\n")
    for options in (["-Werror"], ["--link"], ["--to=msl"]):
        told = succeed(swizzle, "compile", *options, "a.frag").stderr
        assert told.count("warning: the shader is read as OpenGL's") == 1
    for options in (["-w"], ["--dialect=opengl"], ["--env=opengl", "--to=glsl"], ["--auto-bind"]):
        assert succeed(swizzle, "compile", *options, "a.frag").stderr == ""
    write("a.frag", SHADER + "in vec2 uv;\nuniform float time;\n")
    assert succeed(swizzle, "compile", "a.frag").stderr == ""


def test_warnings_can_be_hidden_or_made_errors(swizzle):
    write("a.frag", WARNED)
    assert ": warning: " in succeed(swizzle, "check", "a.frag").stderr
    assert succeed(swizzle, "check", "-w", "a.frag").stderr == ""
    assert swizzle.run("check", "-Werror", "a.frag").returncode == 1


@pytest.mark.parametrize(("mark", "line_end"), [("\ufeff", "\n"), ("", "\r\n"), ("", "\r")])
def test_byte_order_marks_and_line_ends_change_nothing(swizzle, mark, line_end):
    write("other.frag", mark + SHADER.replace("\n", line_end))
    assert compiled(swizzle, "other.frag") == compiled(swizzle, "good.frag")
    write("other.frag", mark + BROKEN.replace("\n", line_end))
    assert swizzle.run("check", "other.frag").stderr.startswith("other.frag:2:15: ")


@pytest.mark.parametrize("name", ["preprocessor.comp", "operators.comp", "sized_types.comp"])
def test_preprocessed_text_compiles_to_the_same_bytes(swizzle, name):
    shader = ROOT / "tests" / "execute" / name
    succeed(swizzle, "dump", "preprocessed", shader, "-o", "flat.comp")
    assert compiled(swizzle, "flat.comp") == compiled(swizzle, shader)


@pytest.mark.parametrize(("library", "scope"), [("libswizzle.so", "-D"), ("libswizzle.a", "-g")])
def test_a_library_exports_the_header_and_no_more(build, library, scope):
    is_unity = "SWIZZLE_UNITY:BOOL=ON" in (build / "CMakeCache.txt").read_text()
    if library.endswith(".a") and not is_unity:
        pytest.skip("only a unity build can hide the archive's inner names")
    listing = run("nm", scope, "--defined-only", build / library).stdout
    # Names that start with an underscore belong to the toolchain and its sanitizers.
    exported = set(re.findall(r"(?m)^[0-9a-f]+ \w ([^_]\S*)$", listing))
    declared = re.findall(r"(?m)^SWZ_API .*?(swz_\w+)\(", (ROOT / "include/swizzle.h").read_text())
    assert exported == set(declared)
