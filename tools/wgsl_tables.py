"""Turns WGSL's tables into constant C data: functions, words, and the characters of names."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from c_text import c_array
from glsl_functions import Function, Pattern, Reader
from glsl_tables import functions_source
from word_table import Words, add_rows, first_columns, words_source

# The IR holds the abstract types as its 64-bit ones.
SCALARS = {
    "bool": "BOOL",
    "i32": "I32",
    "u32": "U32",
    "aint": "I64",
    "f16": "F16",
    "f32": "F32",
    "afloat": "F64",
}
UNICODE_VERSION = "14.0.0"  # the one that the specification names


class WgslReader(Reader):
    def scalar(self, function: Function, name: str) -> str:
        if name == "index":
            return "PATTERN_INDEX"
        if name in SCALARS:
            return f"SCALAR_{SCALARS[name]}"
        function.scalars = {SCALARS[member] for member in self.sets[name]}
        return "PATTERN_T"

    def type(self, function: Function, name: str) -> Pattern:
        if name in ("sampler", "sampler_comparison"):
            return Pattern("TYPE_SAMPLER", usage=str(int(name != "sampler")))
        if atomic := re.fullmatch(r"atomic<(\w+)>", name):
            return Pattern("TYPE_ATOMIC", self.scalar(function, atomic[1]))
        return super().type(function, name)

    def parameter(self, function: Function, text: str) -> Pattern:
        pattern = super().parameter(function, text)
        return replace(pattern, role=f"WGSL_{pattern.role}")


def operators_source(functions: list[Function]) -> str:
    rows: Words = defaultdict(dict)
    add_rows(rows, "first", [function.name for function in functions], "count")
    items = [
        f"[TOKEN_{name}] = {{{row['first']}, {row['count']}}}"
        for name, row in rows.items()
        if name.isupper()
    ]
    return c_array("const WgslRows WGSL_OPERATORS", items)


def boundaries(prefix: str) -> list[str]:
    """Where the characters that may follow `prefix` in a name start and stop, beyond ASCII."""
    allowed = [False, *((prefix + chr(code)).isidentifier() for code in range(0x80, 0x110000))]
    return [f"{0x80 + i:#x}" for i, (a, b) in enumerate(pairwise(allowed)) if a != b]


def characters_source() -> str:
    return "\n".join(
        [
            f"// XID_Start and XID_Continue of Unicode {UNICODE_VERSION}: each range's first code",
            "// point, and the one after its last.",
            c_array("static const uint32_t NAME_STARTS", boundaries(""), 10),
            c_array("static const uint32_t NAME_CONTINUATIONS", boundaries("a"), 10),
        ]
    )


def generate(root: Path) -> dict[Path, str]:
    wgsl = root / "src/front/wgsl"
    tables = wgsl / "tables"
    functions = WgslReader().read((tables / "functions.def").read_text())
    functions.sort(key=lambda function: function.name)
    for function in functions:
        properties = function.stages.replace("ANY_STAGE", "0")
        function.stages = re.sub(r"\b(?=[A-Z])", "WGSL_", properties)

    words: Words = defaultdict(dict)
    add_rows(words, "predeclared", first_columns(tables / "words.def"))
    add_rows(words, "attribute", first_columns(tables / "attributes.def"))
    add_rows(words, "function", [function.name for function in functions], "function_count")
    for word in re.sub("//.*", "", (tables / "reserved.def").read_text()).split():
        words[word]["is_reserved"] = 1
    for function in functions:
        if function.name.isupper():
            words.pop(function.name, None)

    files = {
        wgsl / "generated/words.inc": words_source(words, "Wgsl"),
        wgsl / "generated/functions.inc": "\n".join(
            [functions_source(functions, "Wgsl", "WGSL_EXTENSION"), operators_source(functions)]
        ),
    }
    if unicodedata.unidata_version == UNICODE_VERSION:
        files[wgsl / "generated/characters.inc"] = characters_source()
    else:
        print(f"SKIPPED WGSL's characters: this Python's Unicode is not {UNICODE_VERSION}")
    return files
