"""The words that each text target reserves, as a WordSet with a perfect hash."""

import re
from pathlib import Path

import perfect_hash
from c_text import c_array
from glsl_functions import Reader
from wgsl_tables import WgslReader
from word_table import first_columns


def word_set_source(
    prefix: str, everywhere: set[str], not_members: set[str], not_locals: set[str]
) -> str:
    words = sorted(everywhere) + sorted(not_members - everywhere)
    barred_from_locals = len(words)
    words += sorted(not_locals - not_members - everywhere)
    table = perfect_hash.build(words)
    offsets, spellings, end = [0], ["0"], 1
    for word in words:
        offsets.append(end)
        end += len(word) + 1
        spellings.append("".join(f"'{letter}'," for letter in word) + "0")
    slots = [offsets[number] for number in table.slots]
    return "\n".join(
        [
            c_array(f"static const char {prefix}_SPELLINGS", spellings),
            c_array(f"static const uint16_t {prefix}_DISPLACEMENTS", table.displacements, 16),
            c_array(f"static const uint16_t {prefix}_SLOTS", slots, 16),
            f"static const WordSet {prefix} = {{\n"
            f"    {prefix}_SPELLINGS, {prefix}_DISPLACEMENTS, {prefix}_SLOTS,\n"
            f"    {len(table.displacements)}, {len(slots)}, {offsets[len(everywhere)]}, "
            f"{offsets[barred_from_locals]},\n}};\n",
        ]
    )


def expand(word: str) -> list[str]:
    """'vec{2,3}' stands for 'vec2' and 'vec3'."""
    choice = re.search(r"\{(.*?)\}", word)
    if not choice:
        return [word]
    before, after = word[: choice.start()], word[choice.end() :]
    return [each for part in choice[1].split(",") for each in expand(before + part + after)]


def read_words(text: str) -> set[str]:
    return {word for pattern in re.sub(r"#.*", "", text).split() for word in expand(pattern)}


def wgsl_words(tables: Path) -> tuple[set[str], set[str]]:
    """The words that nothing may be called, and those that are predeclared."""
    keywords = re.findall(r"(?m)^KEYWORD\((\w+)", (tables / "words.def").read_text())
    reserved = re.sub("//.*", "", (tables / "reserved.def").read_text()).split()
    functions = WgslReader().read((tables / "functions.def").read_text())
    names = {function.name for function in functions if not function.name.isupper()}
    return {*keywords, *reserved}, {*first_columns(tables / "words.def"), *names}


def generate(root: Path) -> dict[Path, str]:
    """src/back/hlsl/reserved.txt gives HLSL_UNUSABLE_NAMES.

    '#' starts a comment there. A struct's members may have the names after '[not members]',
    and a function's variables too may have those after '[not locals]'.
    """
    files = {}
    for path in sorted(root.glob("src/back/*/reserved.txt")):
        text, _, last = path.read_text().partition("[not locals]")
        before, _, after = text.partition("[not members]")
        everywhere, not_members = read_words(before), read_words(after)
        if path.parent.name == "glsl":
            functions = Reader().read((root / "src/front/glsl/tables/functions.def").read_text())
            everywhere |= set(first_columns(root / "src/glsl/keywords.def"))
            not_members |= {function.name for function in functions}
        if path.parent.name == "wgsl":
            everywhere, not_members = wgsl_words(root / "src/front/wgsl/tables")
        prefix = f"{path.parent.name.upper()}_UNUSABLE_NAMES"
        source = word_set_source(prefix, everywhere, not_members, read_words(last))
        files[path.parent / "generated/reserved.inc"] = source
    return files
