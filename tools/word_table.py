"""A language's predefined words, as constant C data with a perfect hash."""

import re
from itertools import accumulate
from pathlib import Path

import perfect_hash
from c_text import c_array

Words = dict[str, dict[str, int]]  # for each word, the fields of its Word that are not zero


def first_columns(path: Path) -> list[str]:
    return re.findall(r"(?m)^[A-Z_]+\((\w+)", path.read_text())


def add_rows(words: Words, column: str, names: list[str], count_column: str = "") -> None:
    """Points each word at its first row, counting from 1. Its other rows must follow that one."""
    for number, name in enumerate(names, 1):
        word = words[name]
        first = word.setdefault(column, number)
        if first + word.get(count_column, 0) != number:
            raise ValueError(f"the rows of '{name}' must stand together")
        if count_column:
            word[count_column] = number - first + 1


def upper_prefix(prefix: str) -> str:
    return f"{prefix.upper()}_" if prefix else ""


def spelling_offsets(words: Words) -> dict[str, int]:
    """Where each word starts among the spellings, in their order. The first is empty."""
    names = sorted(words)
    starts = accumulate((len(name) + 1 for name in names), initial=1)
    return dict(zip(names, starts, strict=False))


def words_source(words: Words, prefix: str) -> str:
    """With the prefix "Wgsl", the rows are WgslWord and the tables WGSL_WORDS and so on."""
    upper = upper_prefix(prefix)
    table = perfect_hash.build(sorted(words))
    rows, spellings = ["{0}"], ["0,"]
    for name, offset in spelling_offsets(words).items():
        columns = {"text": offset, "length": len(name), **words[name]}
        rows.append("{" + ", ".join(f".{key} = {value}" for key, value in columns.items()) + "}")
        spellings.append("".join(f"'{letter}'," for letter in name) + "0,")
    return "\n".join(
        [
            f"const char {upper}WORD_SPELLINGS[] = {{\n" + "\n".join(spellings) + "\n};\n",
            c_array(f"const {prefix}Word {upper}WORDS", rows),
            f"const uint32_t {upper}WORD_COUNT = {len(rows)};\n",
            c_array(f"static const uint16_t {upper}WORD_DISPLACEMENTS", table.displacements, 16),
            c_array(f"static const uint16_t {upper}WORD_SLOTS", table.slots, 16),
        ]
    )
