"""Turns Kage's tables into constant C data: a hash of every word, and the letters of names."""

import unicodedata
from collections import defaultdict
from pathlib import Path

from c_text import c_array
from word_table import Words, add_rows, first_columns, words_source

# Each version of Python knows one version of Unicode, and the table must not depend on which.
UNICODE_VERSION = "14.0.0"


def category_bounds(name: str, category: str) -> str:
    """Beyond ASCII, the first code point of each run in a category, and the first after it."""
    bounds: list[str] = []
    for point in range(0x80, 0x110000):
        if unicodedata.category(chr(point)).startswith(category) != bool(len(bounds) % 2):
            bounds.append(f"{point:#x}")
    return c_array(f"static const uint32_t {name}", bounds, 10)


def generate(root: Path) -> dict[Path, str]:
    kage = root / "src/front/kage"
    tables = kage / "tables"
    words: Words = defaultdict(dict)
    add_rows(words, "keyword", first_columns(tables / "keywords.def"))
    add_rows(words, "type", first_columns(tables / "types.def"))
    add_rows(words, "special", first_columns(tables / "specials.def"))
    add_rows(words, "function", first_columns(tables / "functions.def"), "function_count")
    files = {kage / "generated/words.inc": words_source(words, "Kage")}

    if unicodedata.unidata_version == UNICODE_VERSION:
        files[kage / "generated/letters.inc"] = "\n".join(
            [category_bounds("KAGE_LETTERS", "L"), category_bounds("KAGE_DIGITS", "Nd")]
        )
    else:
        print(f"SKIPPED Kage's letters: they need a Python with Unicode {UNICODE_VERSION}")
    return files
