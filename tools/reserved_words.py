"""The words that each text target reserves, as a WordSet with a perfect hash."""

import re
from pathlib import Path

import perfect_hash
from c_text import c_array


def word_set_source(prefix: str, words: list[str]) -> str:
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
            f"    {len(table.displacements)}, {len(slots)},\n}};\n",
        ]
    )


def expand(word: str) -> list[str]:
    """'vec{2,3}' stands for 'vec2' and 'vec3'."""
    choice = re.search(r"\{(.*?)\}", word)
    if not choice:
        return [word]
    before, after = word[: choice.start()], word[choice.end() :]
    return [each for part in choice[1].split(",") for each in expand(before + part + after)]


def generate(root: Path) -> dict[Path, str]:
    """src/back/hlsl/reserved.txt gives HLSL_UNUSABLE_NAMES. '#' starts a comment there."""
    files = {}
    for path in sorted(root.glob("src/back/*/reserved.txt")):
        patterns = re.sub(r"#.*", "", path.read_text()).split()
        words = sorted({word for pattern in patterns for word in expand(pattern)})
        prefix = f"{path.parent.name.upper()}_UNUSABLE_NAMES"
        files[path.parent / "generated/reserved.inc"] = word_set_source(prefix, words)
    return files
