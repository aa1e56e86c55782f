"""What the command writes is whole, clashes with nothing and is escaped; includes are confined."""

import json
import os
import resource
import signal
import subprocess
import time

import pytest
from harness import disassemble, run, validate

EMPTY = "#version 450\nvoid main() {}\n"
# Its SPIR-V is some kilobytes.
LONG = "#version 450\nlayout(location = 0) out float x;\nvoid main() {%s}\n" % ("x += 1.0;" * 200)
ROOM = 1000  # bytes that a file may have on the "full disk"


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, text in files.items():
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)


def tree(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def fill_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, ROOM))


def assert_fails_harmlessly(swizzle, arguments, message, **keywords):
    before = tree(swizzle.folder)
    done = swizzle.run(*arguments.split(), **keywords)
    assert done.returncode == 2, done.stderr
    assert message in done.stderr
    assert tree(swizzle.folder) == before


@pytest.mark.parametrize(
    "arguments",
    [
        "compile long.frag -o old.spv",
        "compile long.frag -o new.h --depfile new.d",
        "compile long.frag -o link.spv",
        "compile long.frag -o dangling.spv",
        "dump ir long.frag -o old.spv",
        "compile --link short.vert long.frag -o out --depfile out.d",
    ],
)
def test_a_full_disk_changes_nothing(swizzle, arguments):
    write({"long.frag": LONG, "short.vert": EMPTY, "old.spv": "old", "out/vert.spv": "old"})
    os.symlink("old.spv", "link.spv")
    os.symlink("absent.spv", "dangling.spv")
    assert_fails_harmlessly(swizzle, arguments, "File too large", preexec_fn=fill_disk)


@pytest.mark.parametrize("arguments", ["a.frag -o out/frag.spv", "--link a.frag -o out"])
def test_an_output_waits_for_its_depfile(swizzle, arguments):
    write({"a.frag": EMPTY, "out/frag.spv": "old"})
    assert_fails_harmlessly(swizzle, f"compile {arguments} --depfile absent/a.d", "'absent/a.d'")


def test_an_unwritable_folder(swizzle):
    write({"a.frag": EMPTY, "out/a.spv": "old"})
    os.chmod("out", 0o555)
    # The superuser can write anywhere, unless it gives that up.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if run(*as_user, "test", "!", "-w", "out").returncode:
        pytest.skip("this user cannot be kept from writing")
    before = tree(swizzle.folder)
    done = run(*as_user, swizzle.program, "compile", "a.frag", "-o", "out/a.spv")
    assert (done.returncode, tree(swizzle.folder)) == (2, before)
    assert "cannot write 'out/a.spv': Permission denied" in done.stderr


def test_a_closed_pipe_is_a_failed_write(swizzle):
    write({"a.frag": EMPTY})
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"capture_output": False, "stdout": writer, "stderr": subprocess.PIPE}
    assert_fails_harmlessly(swizzle, "compile a.frag -o -", "Broken pipe", **streams)
    os.close(writer)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_kill_leaves_only_whole_files(swizzle, number):
    names = [f"{index}.frag" for index in range(400)]
    write(dict.fromkeys(names, EMPTY))
    whole = swizzle.compile(swizzle.folder / names[0]).read_bytes()
    os.mkfifo("endless.frag")  # which keeps the run from ending by itself
    out = swizzle.folder / "out"
    command = [swizzle.program, "compile", "-j1", *names, "endless.frag", "-o", out]
    with subprocess.Popen(command) as process:
        while process.poll() is None and not (out / "3.frag.spv").exists():
            time.sleep(0.001)
        process.send_signal(number)
    assert process.returncode == -number
    visible = "[!.]*" if number == signal.SIGKILL else "*"
    assert {(path.suffix, path.read_bytes()) for path in out.glob(visible)} == {(".spv", whole)}


def test_links_are_written_through(swizzle):
    write({"a.frag": EMPTY, "real/old.spv": "old"})
    os.mkdir("out")
    for name in ("old.spv", "new.spv"):
        os.symlink(f"../real/{name}", f"out/{name}")
        assert swizzle.run("compile", "a.frag", "-o", f"out/{name}").returncode == 0
        assert os.path.islink(f"out/{name}")
        validate(swizzle.folder / "real" / name)
    os.symlink("loop", "loop")
    assert_fails_harmlessly(swizzle, "compile a.frag -o loop", "symbolic links")


def test_a_link_to_standard_output_appends(swizzle):
    write({"a.frag": EMPTY, "log": "before\n"})
    os.symlink("/dev/stdout", "stdout")
    with open("log", "a") as log:
        swizzle.run("dump", "preprocessed", "a.frag", "-ostdout", capture_output=False, stdout=log)
    assert (swizzle.folder / "log").read_text().startswith("before\n#version 450")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.frag sub/a.frag -o out", "'a.frag' and 'sub/a.frag' would both be written"),
        ("a.frag b.frag -o linked", "'a.frag' and 'b.frag' would both be written"),
        ("a.frag -o a.spv --depfile sub/../a.spv", "both the output and the depfile"),
        ("a.frag b.frag -o out --depfile ./out/b.frag.spv", "both the output and the depfile"),
        ("--link a.frag -o out --depfile ./out/frag.spv", "both the output and the depfile"),
        ("--to glsl a.frag a.frag.glsl", "'a.frag.glsl': it is the shader's source"),
        ("c.frag -o lib.glsl", "'lib.glsl': it is the shader's source"),
        ("c.frag --depfile lib.glsl", "'lib.glsl': it is the shader's source"),
    ],
)
def test_clashes_are_refused(swizzle, arguments, message):
    write(dict.fromkeys(["a.frag", "b.frag", "sub/a.frag", "a.frag.glsl"], EMPTY))
    write({"c.frag": EMPTY + '#include "lib.glsl"\n', "lib.glsl": "int a;\n"})
    os.mkdir("linked")
    os.symlink("a.frag.spv", "linked/b.frag.spv")
    assert_fails_harmlessly(swizzle, f"compile {arguments}", message)


@pytest.mark.parametrize("link", [[], ["--link"]])
@pytest.mark.parametrize(
    ("name", "is_allowed"),
    [
        ('"in.glsl"', True),
        ("<deep/in.glsl>", True),
        ('"deep/../in.glsl"', True),
        ('"../lib/in.glsl"', True),
        ('"{}/lib/in.glsl"', True),
        ('"inner_link.glsl"', True),
        ('"beside.glsl"', False),
        ('"../out.glsl"', False),
        ("<..\\out.glsl>", False),
        ('"{}/out.glsl"', False),
        ('"../lib2/out.glsl"', False),
        ('"outer_link.glsl"', False),
        ('"outer_folder/out.glsl"', False),
        ('"outer_folder/../out.glsl"', False),
        ('"asks_outside.glsl"', False),
    ],
)
def test_includes_can_be_confined(swizzle, name, is_allowed, link):
    files = ["lib/in.glsl", "lib/deep/in.glsl", "src/beside.glsl", "out.glsl", "lib2/out.glsl"]
    write(dict.fromkeys(files, "int a;\n"))
    write({"lib/asks_outside.glsl": '#include "../out.glsl"\n'})
    write({"src/a.frag": f"{EMPTY}#include {name.format(swizzle.folder)}\n"})
    os.symlink("deep/in.glsl", "lib/inner_link.glsl")
    os.symlink("../out.glsl", "lib/outer_link.glsl")
    os.symlink("../lib2", "lib/outer_folder")
    os.symlink("lib", "given")
    arguments = ["check", *link, "-Igiven", "src/a.frag"]
    assert swizzle.run(*arguments).stderr == ""
    done = swizzle.run(*arguments, "--confine-includes")
    assert (done.returncode, "allows no other" in done.stderr) == (not is_allowed,) * 2


def test_confinement_tells_nothing_and_opens_no_pipe(swizzle):
    write({"a.frag": f'{EMPTY}#include "x.glsl"\n', "lib/other": ""})
    arguments = ["check", "--confine-includes", "-Ilib", "a.frag"]
    missing = swizzle.run(*arguments).stderr
    assert "cannot include" in missing
    write({"x.glsl": ""})
    os.mkfifo("lib/x.glsl")
    assert swizzle.run(*arguments).stderr == missing


ODD_NAMES = ['a"; *b\\', "*??=", "9 é", "\033[2J\nb", os.fsdecode(b"\xff")]


@pytest.mark.parametrize("stem", ODD_NAMES)
def test_odd_names_stay_text(swizzle, stem):
    name = stem + ".frag"
    write({name: EMPTY, "use.c": '#include "out.h"\n'})
    assert swizzle.run("compile", name, "-o", "out.h").returncode == 0
    assert run("cc", "-std=c99", "-pedantic-errors", "-fsyntax-only", "use.c").returncode == 0
    assert "OpString" in disassemble(swizzle.compile(swizzle.folder / name, "-g"))

    write({name: EMPTY + "stray"})
    first = swizzle.run("check", "--diagnostics=json", name).stderr.splitlines()[0]
    assert json.loads(first)["file"] == os.fsencode(name).decode(errors="replace")
    assert "\033" not in swizzle.run("check", name).stderr
    failure = swizzle.run("check", "absent" + name, text=False).stderr
    assert (failure.count(b"\n"), failure.count(b"\033")) == (1, 0)


@pytest.mark.parametrize("name", ["a\nall: b.frag", "a;b.frag", "a=b.frag", "a|b.frag"])
def test_a_depfile_refuses_what_it_cannot_hold(swizzle, name):
    write({name: EMPTY})
    done = swizzle.run("compile", name, "-o", "a.spv", "--depfile", "a.d")
    assert (done.returncode, os.listdir()) == (2, [name])
    assert "a depfile cannot hold" in done.stderr


@pytest.mark.parametrize("target", ["glsl", "hlsl", "msl"])
def test_names_beyond_ascii_are_respelt(swizzle, target):
    write(
        {
            "a.wgsl": "struct 色 { é: f32, è: f32 }\n@group(0) @binding(0) var<uniform> ü: 色;\n"
            "@fragment fn 主() -> @location(0) vec4f { return vec4(ü.é - ü.è); }\n"
        }
    )
    assert swizzle.run("compile", "--to", target, "a.wgsl", "-o", "-").stdout.isascii()
    (buffer,) = json.loads(swizzle.run("reflect", "--to", target, "a.wgsl").stdout)["resources"]
    assert buffer["name"] == "ü"
