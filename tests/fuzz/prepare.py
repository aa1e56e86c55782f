"""Writes the fuzzers' dictionaries, from the languages' tables, and their seeds, from the tests.

prepare.py FOLDER
"""

import ast
import hashlib
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tools"))

from glsl_functions import Reader  # noqa: E402
from wgsl_tables import WgslReader  # noqa: E402

STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall".split()
KNOWN_OPTIONS = set(re.findall(r'\{"(-[^"]+)"', (Path(__file__).parent / "input.c").read_text()))
LONGEST_SEED = 4000

# Dictionaries

OPERATORS = ["+ - * / %", "& | ^ << >> + %", "== != < > <= >=", "&& || == ^^", "++ -- - ! ~"]
OPERATORS += ["= += -= *= /= %= &= |= ^= <<= >>=", "x y z w xy zw yx xx xyz zyx xyzw rgb a"]
OPERATORS += ["break continue return discard"]
# Words that stand for each other more often than the rest of their tables do.
CLOSE_WORDS = {
    "glsl": [
        "float int uint bool double vec2 vec3 vec4 ivec2 ivec3 uvec4 bvec2 mat2 mat3 mat4 mat3x2",
        "in out inout uniform buffer shared const attribute varying",
        "100 110 120 130 140 150 300 310 320 330 400 420 430 450 460",
        "std140 std430 scalar row_major push_constant",
    ],
    "wgsl": [
        "f32 i32 u32 bool f16 vec2f vec3f vec4f vec3u vec2i mat2x2f mat3x3f mat4x2f",
        "let var const override",
        "function private workgroup uniform storage",
        "vertex fragment compute",
    ],
    "kage": ["var const", "pixels texels"],
}
PHRASES = {
    "glsl": [
        *(f"layout({name}=1)" for name in "location component binding set index offset".split()),
        *(f"layout({name})" for name in "constant_id=0 row_major xfb_offset=0 align=64".split()),
    ],
    "wgsl": [
        *"@align(32) @size(64) @invariant @interpolate(flat)".split(),
        *"@must_use @id(0) @location(1)".split(),
    ],
    "kage": ["[2]", "[...]", ":="],
    "preprocessor": [
        *["\n#define A(x) ", "\n#define B ", "\n#undef A\n", "\n#else\n", "\n#endif\n", "\n#if "],
        *["\n#elif ", "\n#line ", "\n#pragma once\n", "\n#include <a>\n", "\n// unit: frag\n"],
        *["##", "#", "A(", "B", "JOIN(", "ONE", "defined(", "/*", "*/", "//"],
    ],
}
TABLES = {
    "glsl": ["glsl", "front/glsl/tables"],
    "wgsl": ["front/wgsl/tables"],
    "kage": ["front/kage/tables"],
}


def table_families(language):
    """A family for each kind of row, and one for each run of rows that are alike."""
    families = defaultdict(list)
    paths = [path for folder in TABLES[language] for path in (ROOT / "src" / folder).glob("*.def")]
    for path in sorted(paths):
        if path.stem in ("nodes", "features", "limits", "operators"):
            continue
        for kind, word, rest in re.findall(r"(?m)^([A-Z_]+)\((\w+)(.*)", path.read_text()):
            families[path, kind].append(word)
            families[path, kind, len(families[path, kind]) // 12].append(word)
            if kind == "FUNCTION":
                families[path, kind, "arity", rest.count(",")].append(word)
    return list(families.values())


def function_families(language):
    """Functions that take the same parameters, and those that take as many."""
    if language == "kage":
        return []
    reader = Reader() if language == "glsl" else WgslReader()
    families = defaultdict(list)
    for function in reader.read((ROOT / f"src/front/{language}/tables/functions.def").read_text()):
        if not function.name.isupper():
            families[tuple(function.patterns[1:])].append(function.name)
            families[function.feature, len(function.patterns)].append(function.name)
    return list(families.values())


def dictionary(fuzzer):
    language = "glsl" if fuzzer == "preprocessor" else fuzzer
    families = [words.split() for words in OPERATORS + CLOSE_WORDS[language] * 3]
    if fuzzer == "preprocessor":
        specials = (ROOT / "src/front/glsl/tables/specials.def").read_text()
        families.append(re.findall(r"(?m)^SPECIAL\((\w+)", specials))
    else:
        families += table_families(language) + function_families(language)
        for path in sorted(ROOT.glob("src/back/*/reserved.txt")):
            families.append(re.findall(r"\w+", path.read_text())[::8])
    families += [PHRASES[fuzzer]] * 10
    lines = []
    for family in families:
        words = [word.replace("\n", r"\x0A") for word in sorted(set(family)) if len(word) < 64]
        if len(words) > 1:
            lines += ["# family", *(f'"{word}"' for word in words)]
    return "\n".join(lines) + "\n"


# Seeds


def options_in(text):
    words = " ".join(re.findall(r"(?m)^// options: (.*)", text))
    words = re.sub(r"(--[\w-]+) (?!-)", r"\1=", words).split()
    return [word for word in words if word in KNOWN_OPTIONS]


def pieces_of(text):
    """A shader without its comments, or if it is long, versions with a few of its assertions."""
    text = re.sub(r"(?m)^ +| *//(?!kage:| unit:).*", "", text)
    text = re.sub(r"\n+", "\n", text).lstrip()
    if len(text) <= LONGEST_SEED:
        return [text]
    lines = text.splitlines(keepends=True)
    checks = [i for i, line in enumerate(lines) if re.match(r"EXPECT\(.*\);$", line)]
    runs = [set(checks[start : start + 12]) for start in range(0, len(checks), 12)]
    return [
        "".join(line for i, line in enumerate(lines) if i in run or i not in checks) for run in runs
    ]


def completed(path):
    text = path.read_text(errors="replace")

    def included(found):
        header = path.parent / found[1]
        return header.read_text() if header.is_file() else ""

    text = re.sub(r'#include "(.*)"', included, text)
    if path.suffix == ".wgsl" and "EXPECT(" in text:
        text = text.replace("EXPECT(", "EXPECT(1, ")
        text += (ROOT / "tests/execute/expect.wgsl").read_text().replace("record(", "EXPECT(")
    return text


def shader_files():
    """Yields (suffix, text). One that is written to have errors comes without them too."""
    for path in sorted([*ROOT.glob("tests/**/*.*"), *ROOT.glob("examples/*.*")]):
        if path.suffix[1:] in [*STAGES, "wgsl", "kage"]:
            text = completed(path)
            yield path.suffix[1:], text
            yield path.suffix[1:], re.sub(r"(?m)^.*// error\[.*", "", text)


def shaders_in_python():
    for path in sorted(ROOT.glob("tests/test_*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            text = node.value if isinstance(node, ast.Constant) else None
            if not isinstance(text, str):
                continue
            if "void main" in text:
                text = text if "#version" in text else "#version 450\n" + text
                yield from ((stage, text) for stage in ("vert", "frag", "comp"))
            elif re.search(r"@(compute|vertex|fragment)", text):
                yield "wgsl", text
            elif "func Fragment" in text:
                yield "kage", text if "package" in text else "package main\n" + text


def programs():
    for path in sorted(ROOT.glob("tests/link/*.txt")):
        for program in re.split(r"(?m)^====.*\n", path.read_text())[1:]:
            text = re.sub(r"(?m)^---- \w+\.(\w+) ", r"// unit: \1\n#version ", program)
            if found := re.match(r"// unit: (\w+)\n", text):
                yield found[1], text[found.end() :]


LAYOUTS = {
    "tesc": "layout(vertices = 3) out;",
    "tese": "layout(triangles) in;",
    "geom": "layout(triangles) in;\nlayout(points, max_vertices = 1) out;",
    "mesh": "layout(triangles, max_vertices = 3, max_primitives = 1) out;",
}
WORKGROUP = "layout(local_size_x = 4, derivative_group_linearKHR) in;\n"
DECLARATIONS = [
    "layout(location = 0) in vec4 v;",
    "layout(location = 0) in vec4 v[];",
    "layout(location = 0) out vec4 v;",
    "layout(location = 0) out vec4 v[];",
    "layout(location = 0) flat in Block { int v; };",
    "layout(location = 0) out Block { mat2 v; };",
    "struct S { float a[2]; int b; };\nlayout(location = 0) out S v;",
    "layout(binding = 1) uniform Block { vec3 v; };",
    "layout(binding = 1) buffer Block { float v[2]; };",
    "layout(constant_id = 0) const int v = 1;",
    "uniform float v;",
    "shared float v;",
    "layout(binding = 1) uniform sampler2D t;\n#define v texelFetch(t, ivec2(0), 0)",
    "layout(binding = 1, r32f) uniform image2D t;\n#define v imageLoad(t, ivec2(0))",
    "layout(location = 0) out vec4 each[];\n#define v each[0]",
    "layout(location = 0) in vec4 each[];\n#define v each[0]",
]


def small_shaders():
    """With every extension on, one changed word is enough to meet another feature."""
    variables = (ROOT / "src/glsl/variables.def").read_text()
    for stage in STAGES:
        start = f"#version 460\n#extension all : warn\n{LAYOUTS.get(stage, '')}\n"
        start += WORKGROUP if stage in ("comp", "task", "mesh") else ""
        start += "layout(binding = 0) buffer Result { bool same; };\n"
        uses = [(declaration, "v") for declaration in DECLARATIONS]
        for name, row in re.findall(r"(?m)^VARIABLE\((\w+)(.*(?:\n .*)?)", variables):
            if stage.upper() in row:
                uses.append(("", f"{name}[0]" if "UNSIZED" in row else name))
        for declaration, name in uses:
            for statement in f"same = {name} == {name};", f"{name} = {name};":
                yield stage, f"{start}{declaration}\nvoid main() {{\n{statement}\n}}\n"


def seeds():
    """Yields (fuzzer, source, options)."""
    for suffix, text in [*shader_files(), *shaders_in_python(), *programs(), *small_shaders()]:
        options = options_in(text)
        if suffix in STAGES and re.search(r"(?m)^\s*#\s*(define|if|line|pragma|include)", text):
            yield "preprocessor", text[:LONGEST_SEED], [f"--stage={suffix}", "--dialect=vulkan"]
        for piece in pieces_of(text):
            if suffix not in STAGES:
                yield suffix, piece, options
                yield suffix, piece, [*options, "-O"]
                continue
            for more in ["--dialect=vulkan"], ["--dialect=vulkan", "-O"], ["--dialect=opengl"]:
                yield "glsl", piece, [f"--stage={suffix}", *more, *options]


def main(folder):
    for fuzzer in PHRASES:
        (folder / fuzzer).mkdir(parents=True, exist_ok=True)
        (folder / f"{fuzzer}.dict").write_text(dictionary(fuzzer))
    for fuzzer, source, options in seeds():
        data = " ".join([f"{source}\n// options:", *options]).encode()
        if len(source) <= LONGEST_SEED:
            (folder / fuzzer / hashlib.sha1(data).hexdigest()).write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
