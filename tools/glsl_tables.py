"""Turns GLSL's tables into constant C data: the built-in functions, and a hash of every word."""

import re
from collections import defaultdict
from dataclasses import astuple
from pathlib import Path

import perfect_hash
from c_text import c_array
from glsl_functions import SCALARS, Function, Pattern, Reader

Words = dict[str, dict[str, int]]  # for each word, the fields of its Word that are not zero


def first_columns(path: Path) -> list[str]:
    return re.findall(r"(?m)^[A-Z]+\((\w+)", path.read_text())


def add_rows(words: Words, column: str, names: list[str], count_column: str = "") -> None:
    """Points each word at its first row, counting from 1. Its other rows must follow that one."""
    for number, name in enumerate(names, 1):
        word = words[name]
        first = word.setdefault(column, number)
        if first + word.get(count_column, 0) != number:
            raise ValueError(f"the rows of '{name}' must stand together")
        if count_column:
            word[count_column] = number - first + 1


def add_passing(words: Words, functions: list[Function]) -> None:
    for function in functions:
        word = words[function.name]
        for index, pattern in enumerate(function.patterns[1:]):
            column = "value_arguments" if pattern.passing == "PASS_IN" else "place_arguments"
            word[column] = word.get(column, 0) | 1 << index


def words_source(words: Words) -> str:
    names = sorted(words)
    table = perfect_hash.build(names)
    rows, spellings, offset = ["{0}"], ["0,"], 1
    for name in names:
        columns = {"text": offset, "length": len(name), **words[name]}
        rows.append("{" + ", ".join(f".{key} = {value}" for key, value in columns.items()) + "}")
        spellings.append("".join(f"'{letter}'," for letter in name) + "0,")
        offset += len(name) + 1
    return "\n".join(
        [
            "const char WORD_SPELLINGS[] = {\n" + "\n".join(spellings) + "\n};\n",
            c_array("const Word WORDS", rows),
            f"const uint32_t WORD_COUNT = {len(rows)};\n",
            c_array("static const uint16_t WORD_DISPLACEMENTS", table.displacements, 16),
            c_array("static const uint16_t WORD_SLOTS", table.slots, 16),
        ]
    )


def functions_source(functions: list[Function]) -> str:
    starts: dict[tuple[Pattern, ...], int] = {}
    patterns: list[Pattern] = []
    rows = ["{.signature = {0}}"]
    for function in functions:
        start = starts.setdefault(tuple(function.patterns), len(patterns))
        if start == len(patterns):
            patterns += function.patterns
        scalars = sum(1 << i for i, s in enumerate(SCALARS.values()) if s in function.scalars)
        count = "ANY_OPERANDS" if function.is_variadic else len(function.patterns) - 1
        signature = (
            f"{function.shapes:#x}, {scalars:#x}, {start}, {count}, {function.smallest_size}"
        )
        rows.append(
            f"/* {function.name} */ {{{{{signature}}}, {function.immediate}, OP_{function.op}, "
            f"{function.stages}, FEATURE_{function.feature}, LOWER_{function.lowering.upper()}}}"
        )
    pattern_rows = ["{" + ", ".join(astuple(pattern)) + "}" for pattern in patterns]
    order = " && ".join(f"SCALAR_{name} == {i}" for i, name in enumerate(SCALARS.values()))
    return "\n".join(
        [
            f'static_assert({order}, "tools/glsl_functions.py lists the scalars in order");\n',
            c_array("const Pattern BUILT_IN_PATTERNS", pattern_rows),
            c_array("const BuiltInFunction BUILT_IN_FUNCTIONS", rows),
        ]
    )


def generate(root: Path) -> dict[Path, str]:
    glsl = root / "src/front/glsl"
    tables = glsl / "tables"
    functions = Reader().read((tables / "functions.def").read_text())
    functions.sort(key=lambda function: function.name)
    formats = re.findall(r'(?m)^FORMAT\(\w+, "(\w+)"', (root / "src/ir/formats.def").read_text())

    words: Words = defaultdict(dict)
    add_rows(words, "keyword", first_columns(tables / "keywords.def"))
    add_rows(words, "function", [function.name for function in functions], "function_count")
    add_rows(words, "variable", first_columns(tables / "variables.def"), "variable_count")
    add_rows(words, "layout", first_columns(tables / "layouts.def"))
    add_rows(words, "format", formats)
    add_rows(words, "extension", first_columns(tables / "extensions.def"))
    add_rows(words, "special", first_columns(tables / "specials.def"))
    add_passing(words, functions)
    return {
        glsl / "generated/words.inc": words_source(words),
        glsl / "generated/functions.inc": functions_source(functions),
    }
