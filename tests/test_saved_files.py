"""Files as people save them give what clean ones give, or a message that names the cause."""

import json
import os
import re

import pytest
from harness import ROOT

EXAMPLES = {"glsl": "blur.frag", "wgsl": "planet.wgsl", "kage": "rings.kage"}
# The last line has a comment that needs all the lengths of UTF-8, and a surrogate pair.
REMARK = "// aé漢😀\n"
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
    "utf-16le": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "lone surrogate": lambda text: f"\ufeff{text}// \ud800".encode("utf-16-le", "surrogatepass"),
    "mark": lambda text: text.encode("utf-8-sig"),
    "nul": lambda text: text.encode() + b"\0",
    "latin-1": lambda text: text.encode("latin-1", "replace"),
    "shift-jis": lambda text: text.encode("shift-jis", "replace"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16be without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: ("\ufeff" + text).encode("utf-32-le"),
    "spir-v": lambda text: b"\x03\x02\x23\x07\0\0\1\0" + bytes(12),
}
REFUSED = {
    "utf-16 without a mark": "this text is UTF-16; save it as UTF-8",
    "utf-16be without a mark": "this text is UTF-16; save it as UTF-8",
    "utf-32": "this text is UTF-32; save it as UTF-8",
    "spir-v": "this is compiled SPIR-V, not source",
}
FORBIDDEN = {
    ("wgsl", "mark"): "may not start with a byte order mark",
    ("wgsl", "nul"): "may not hold a NUL",
    ("kage", "latin-1"): "save the file as UTF-8",
    ("kage", "shift-jis"): "save the file as UTF-8",
}
# Each has @ where an operator belongs.
SUMS = {
    "a.frag": "#version 450\nvoid main() {\n    float x = 2.0 @ 1.0;\n}\n",
    "a.wgsl": "fn f() {\n\n    let x = 2.0 @ 1.0;\n}\n",
    "a.kage": "package main\nfunc Fragment() vec4 {\n    return vec4(2.0 @ 1.0)\n}\n",
}


def save(swizzle, name, contents):
    path = swizzle.folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return name


def compile_bytes(swizzle, *arguments, **keywords):
    return swizzle.run("compile", *arguments, "-o", "-", text=False, **keywords)


def assert_outcome(done, clean, cause):
    assert clean.returncode == 0, clean.stderr
    if cause:
        assert (done.returncode, done.stderr.count(b"error:")) == (1, 1), done.stderr
        assert cause in done.stderr.decode()
    else:
        assert (done.returncode, done.stdout) == (0, clean.stdout), done.stderr


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("language", EXAMPLES)
def test_sources_and_standard_input(swizzle, language, form):
    name = EXAMPLES[language]
    text = (ROOT / "examples" / name).read_text() + REMARK
    clean = compile_bytes(swizzle, save(swizzle, name, text))
    cause = REFUSED.get(form) or FORBIDDEN.get((language, form))
    saved = FORMS[form](text)
    assert_outcome(compile_bytes(swizzle, save(swizzle, name, saved)), clean, cause)
    options = ["--stage=frag"] if language == "glsl" else [f"--from={language}"]
    assert_outcome(compile_bytes(swizzle, *options, "-", input=saved), clean, cause)


@pytest.mark.parametrize("form", FORMS)
def test_included_files(swizzle, form):
    text = f"#pragma once\n#define ONE \\\n    1.0\n#if 0\nété\n#endif\n{REMARK}"
    text += "layout(location = 0) out float x;\n#define TWO 2.0\n"
    include = '#include "my lib\\é.glsl"\n'
    save(swizzle, "a.frag", f"#version 450\n{include * 2}void main() {{ x = ONE + TWO; }}\n")
    save(swizzle, "my lib/é.glsl", text)
    clean = compile_bytes(swizzle, "a.frag")
    save(swizzle, "my lib/é.glsl", FORMS[form](text))
    assert_outcome(compile_bytes(swizzle, "a.frag"), clean, REFUSED.get(form))


@pytest.mark.parametrize("form", ["crlf", "cr", "tabs", "utf-16le", "utf-16be", "mark", "nul"])
def test_limits(swizzle, form):
    save(swizzle, "limits", FORMS[form]("MaxDrawBuffers    3\nMaxLights 5\n"))
    checks = "int a[gl_MaxDrawBuffers == 3 && gl_MaxLights == 5 ? 1 : -1];"
    save(swizzle, "a.frag", f"#version 120\n{checks}\nvoid main() {{}}\n")
    assert swizzle.run("check", "--limits", "limits", "a.frag").stderr == ""


@pytest.mark.parametrize("form", ["crlf", "cr", "utf-16le", "utf-16be"])
@pytest.mark.parametrize("name", SUMS)
def test_errors_are_shown_alike(swizzle, name, form):
    text = SUMS[name].replace("@", "+ /* aé漢😀 */ missing +")
    clean = swizzle.run("check", "-w", save(swizzle, name, text)).stderr
    assert f"{name}:3:" in clean
    assert swizzle.run("check", "-w", save(swizzle, name, FORMS[form](text))).stderr == clean


def test_kage_warns_of_line_ends_that_ebitengine_refuses(swizzle):
    save(swizzle, "a.kage", FORMS["cr"](SUMS["a.kage"].replace("@", "+")))
    assert "warning: the lines end in CR alone" in swizzle.run("check", "a.kage").stderr


@pytest.mark.parametrize(
    ("pasted", "help"),
    [
        ("+\u00a0".encode(), "this is a non-breaking space; retype it"),
        (b"+\xa0", "this is a non-breaking space; retype it"),
        ("+\u3000\u3000".encode(), "this is a full-width space; retype it"),
        ("+\u200b".encode(), "this is a zero-width space; delete it"),
        ("\u2013".encode(), "this is a dash; write '-'"),
        (b"\x96", "this is a dash; write '-'"),
        ("\u2212".encode(), "this is a minus sign; write '-'"),
        ("\u00d7".encode(), "this is a multiplication sign; write '*'"),
        ("+\u201c".encode(), "this is a curly quote; write '\"'"),
    ],
)
@pytest.mark.parametrize("name", SUMS)
def test_pasted_characters(swizzle, name, pasted, help):
    save(swizzle, name, SUMS[name].encode().replace(b"@", pasted))
    (line,) = swizzle.run("check", "--diagnostics=json", name).stderr.splitlines()
    assert (json.loads(line)["line"], json.loads(line)["help"]) == (3, help)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("#version\u00a0450", "non-breaking space"),
        ("#version 450\u00a0core", "non-breaking space"),
        ("\u00a0#version 450", "non-breaking space"),
        ("#version 450\n#define\u00a0A 1", "non-breaking space"),
        ("#version 450\n#define A\u00a01\nint a = A;", "non-breaking space"),
        ("#version 450\n#if 1\u00a0> 0\n#endif", "non-breaking space"),
        ("#version 450\n#extension\u00a0GL_EXT_multiview : enable", "non-breaking space"),
        ("#version 450\n#extension GL_EXT_multiview\u00a0: enable", "non-breaking space"),
        ("#version 450\n#include \u201cb.glsl\u201d", "curly quote"),
        ("#version 450\nint a = 1 + \\ \n2;", "not even a space follows"),
        ("#version 450\n#define A 1 + \\ \n2\nint a = A;", "delete the spaces"),
        ("\033[32m#version 450", "colour code"),
    ],
)
def test_pasted_directives(swizzle, start, cause):
    done = swizzle.run("check", save(swizzle, "a.frag", start + "\nvoid main() {}\n"))
    assert done.returncode == 1
    assert cause in done.stderr.split("a.frag:")[1]


@pytest.mark.parametrize(
    ("before", "under"),
    [
        ("\t\tint a;\t", "\t\t      \t"),
        ("/* é */", " " * 7),
        ("/* e\u0301 */", " " * 7),
        ("/* 漢字😀 */", " " * 12),
    ],
)
def test_the_caret_stands_under_the_fault(swizzle, before, under):
    save(swizzle, "a.frag", f"#version 450\nvoid main() {{\n{before}missing;\n}}\n")
    lines = swizzle.run("check", "a.frag").stderr.splitlines()
    assert lines[1:3] == [f"    3 | {before}missing;", f"      | {under}^~~~~~~"]


@pytest.mark.parametrize(
    ("name", "stage"),
    [
        *((f"a.{end}", "vert") for end in ["VERT", "vs", "Vsh", "vert.glsl", "VS.GLSL"]),
        *((f"a.{end}", "frag") for end in ["Frag", "fs", "FSH", "frag.GLSL", "glsl.frag"]),
        *((f"a.{end}", "comp") for end in ["cs", "csh"]),
        ("mes shaders/été v1.2.frag", "frag"),
        (os.fsdecode(b"\xe9t\xe9.frag"), "frag"),
    ],
)
def test_names_tell_the_stage(swizzle, name, stage):
    done = swizzle.run("reflect", save(swizzle, name, "#version 450\nvoid main() {}\n"))
    assert json.loads(done.stdout)["entry_points"][0]["stage"].startswith(stage)


@pytest.mark.parametrize("name", ["a.glsl", "a.vert/b", "a.frag.txt"])
def test_a_stage_that_cannot_be_told(swizzle, name):
    done = swizzle.run("check", save(swizzle, name, "#version 450\nvoid main() {}\n"))
    assert done.returncode == 2
    assert re.search(r"stage cannot be told.*\n.*'--stage frag'", done.stderr)


@pytest.mark.parametrize("name", ["planet.wgsl", "rings.kage"])
def test_upper_case_names_tell_the_languages(swizzle, name):
    save(swizzle, name.upper(), (ROOT / "examples" / name).read_bytes())
    assert swizzle.run("compile", name.upper(), "-o", "OUT.METAL").returncode == 0
    assert "metal_stdlib" in (swizzle.folder / "OUT.METAL").read_text()
