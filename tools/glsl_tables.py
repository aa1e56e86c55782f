"""Turns GLSL's tables into constant C data: the built-in functions, and a hash of every word."""

import re
from collections import defaultdict
from dataclasses import astuple
from itertools import combinations
from pathlib import Path

from c_text import c_array
from glsl_functions import SCALARS, Function, Pattern, Reader
from word_table import Words, add_rows, first_columns, spelling_offsets, upper_prefix, words_source

Run = tuple[Pattern, ...]  # a result and its parameters


def add_passing(words: Words, functions: list[Function]) -> None:
    for function in functions:
        word = words[function.name]
        for index, pattern in enumerate(function.patterns[1:]):
            column = "value_arguments" if pattern.passing == "PASS_IN" else "place_arguments"
            word[column] = word.get(column, 0) | 1 << index


def share_patterns(functions: list[Function]) -> tuple[list[Pattern], dict[Run, int]]:
    """One table that holds every function's run of patterns, and where each run starts in it."""
    patterns: list[Pattern] = []
    starts: dict[Run, int] = {}
    runs = dict.fromkeys(tuple(function.patterns) for function in functions)
    for run in sorted(runs, key=len, reverse=True):
        if run in starts:
            continue
        shared = next(n for n in range(len(run), -1, -1) if n == 0 or run[:n] == (*patterns[-n:],))
        start = len(patterns) - shared
        patterns += run[shared:]
        for first, end in combinations(range(len(run) + 1), 2):
            starts.setdefault(run[first:end], start + first)
    return patterns, starts


def variable_spellings(words: Words) -> str:
    """Where the name of each built-in variable is in WORD_SPELLINGS."""
    rows = [
        f"    SPELLING_OF_{name} = {offset},\n"
        for name, offset in spelling_offsets(words).items()
        if "variable" in words[name]
    ]
    return "\nenum {\n" + "".join(rows) + "};\n"


def functions_source(functions: list[Function], prefix: str, feature: str) -> str:
    """`prefix` starts the names of C types and tables, and `feature` those of features."""
    upper = upper_prefix(prefix)
    patterns, starts = share_patterns(functions)
    shape_sets = sorted({0, *(function.shapes for function in functions)})
    rows = ["{.signature = {0}}"]
    for function in functions:
        start = starts[tuple(function.patterns)]
        scalars = sum(1 << i for i, s in enumerate(SCALARS.values()) if s in function.scalars)
        count = "ANY_OPERANDS" if function.is_variadic else len(function.patterns) - 1
        shapes = shape_sets.index(function.shapes)
        signature = f"{shapes}, {scalars:#x}, {start}, {count}, {function.smallest_size}"
        rows.append(
            f"/* {function.name} */ {{{{{signature}}}, OP_{function.op}, "
            f"{function.stages}, {feature}_{function.feature}, "
            f"{upper}LOWER_{function.lowering.upper()}, {function.immediate}}}"
        )
    pattern_rows = ["{" + ", ".join(astuple(pattern)) + "}" for pattern in patterns]
    order = " && ".join(f"SCALAR_{name} == {i}" for i, name in enumerate(SCALARS.values()))
    return "\n".join(
        [
            f'static_assert({order}, "tools/glsl_functions.py lists the scalars in order");\n',
            c_array(f"const uint64_t {upper}SHAPE_SETS", [hex(each) for each in shape_sets], 4),
            c_array(f"const Pattern {upper}BUILT_IN_PATTERNS", pattern_rows),
            c_array(f"const {prefix}BuiltInFunction {upper}BUILT_IN_FUNCTIONS", rows),
        ]
    )


def generate(root: Path) -> dict[Path, str]:
    glsl = root / "src/front/glsl"
    tables, shared = glsl / "tables", root / "src/glsl"
    functions = Reader().read((tables / "functions.def").read_text())
    functions.sort(key=lambda function: function.name)
    formats = re.findall(r'(?m)^FORMAT\(\w+, "(\w+)"', (root / "src/ir/formats.def").read_text())

    words: Words = defaultdict(dict)
    add_rows(words, "keyword", first_columns(shared / "keywords.def"))
    add_rows(words, "function", [function.name for function in functions], "function_count")
    add_rows(words, "variable", first_columns(shared / "variables.def"), "variable_count")
    add_rows(words, "layout", first_columns(tables / "layouts.def"))
    add_rows(words, "spelling", first_columns(shared / "annotations.def"))
    add_rows(words, "format", formats)
    add_rows(words, "extension", first_columns(shared / "extensions.def"))
    add_rows(words, "special", first_columns(tables / "specials.def"))
    add_passing(words, functions)
    return {
        glsl / "generated/words.inc": words_source(words, "") + variable_spellings(words),
        glsl / "generated/functions.inc": functions_source(functions, "", "FEATURE"),
    }
