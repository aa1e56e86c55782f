"""Packs Khronos's grammar into the tables of the drop-ins' disassembler."""

import json
from pathlib import Path

from c_text import c_array
from spirv_tables import MICROSCALING_NUMBERS, Entry, grammar_folder

# The kinds of operand that have no names, by what the grammar calls them.
PLAIN_KINDS = {
    "IdResultType": "RESULT_TYPE",
    "IdResult": "RESULT",
    "IdRef": "ID",
    "IdScope": "ID",
    "IdMemorySemantics": "ID",
    "PairIdRefIdRef": "ID",  # which always repeats
    "LiteralInteger": "INTEGER",
    "LiteralFloat": "FLOAT",
    "LiteralString": "STRING",
    "LiteralContextDependentNumber": "NUMBER",
    "PairLiteralIntegerIdRef": "CASE",
    "PairIdRefLiteralInteger": "ID_AND_INTEGER",
    "LiteralExtInstInteger": "EXTENDED",
}
OPCODE = "LiteralSpecConstantOpInteger"
SETS = {
    "GLSL.std.450": "glsl.std.450",
    "SPV_AMD_gcn_shader": "spv-amd-gcn-shader",
    "SPV_AMD_shader_ballot": "spv-amd-shader-ballot",
    "SPV_AMD_shader_explicit_vertex_parameter": "spv-amd-shader-explicit-vertex-parameter",
    "SPV_AMD_shader_trinary_minmax": "spv-amd-shader-trinary-minmax",
}
REPEATS = 0x80
ONLY_IDS = [{"kind": "IdRef", "quantifier": "*"}]

# A value, its name, and the operands that follow it.
Named = tuple[int, str, list[Entry]]


def read_enumerations(core: Entry, category: str) -> dict[str, list[Named]]:
    return {
        kind["kind"]: [
            (int(str(item["value"]), 0), item["enumerant"], item.get("parameters", []))
            for item in kind["enumerants"]
        ]
        for kind in core["operand_kinds"]
        if kind["category"] == category
    }


def add_microscaling(kinds: dict[str, list[Named]]) -> None:
    """What swizzle writes, and the grammar may be too old for."""
    result = [{"kind": "IdResultType"}, {"kind": "IdResult"}]
    for group, numbers in MICROSCALING_NUMBERS.items():
        items = kinds[OPCODE if group == "Op" else group]
        known = {value for value, _, _ in items}
        operands = [*result, *ONLY_IDS] if group == "Op" else []
        items += [(value, name, operands) for name, value in numbers.items() if value not in known]


def read_named_kinds(folder: Path) -> tuple[dict[str, list[Named]], str]:
    """Opcodes, extended sets, enumerations and masks, in that order; and the first of the masks."""
    core = json.loads((folder / "spirv.core.grammar.json").read_text())
    kinds = {
        OPCODE: [
            (op["opcode"], op["opname"].removeprefix("Op"), op.get("operands", []))
            for op in core["instructions"]
        ]
    }
    for name, file in SETS.items():
        extended = json.loads((folder / f"extinst.{file}.grammar.json").read_text())
        kinds[name] = [(op["opcode"], op["opname"], ONLY_IDS) for op in extended["instructions"]]
    masks = read_enumerations(core, "BitEnum")
    kinds |= read_enumerations(core, "ValueEnum") | masks
    add_microscaling(kinds)
    return kinds, next(iter(masks))


class Pool:
    """Sequences that end in 0, laid end to end, each once."""

    def __init__(self) -> None:
        self.places: dict[bytes, int] = {}
        self.size = 0

    def place(self, sequence: bytes) -> int:
        if sequence not in self.places:
            self.places[sequence] = self.size
            self.size += len(sequence) + 1
            if self.size > 0xFFFF:
                raise ValueError("the grammar has outgrown 16-bit offsets")
        return self.places[sequence]


def generate(root: Path) -> dict[Path, str]:
    named, first_mask = read_named_kinds(grammar_folder())
    plain = ["END", *dict.fromkeys(PLAIN_KINDS.values())]
    numbers = {kind: plain.index(name) for kind, name in PLAIN_KINDS.items()}
    numbers |= {kind: len(plain) + index for index, kind in enumerate(named)}
    if max(numbers.values()) >= REPEATS:
        raise ValueError("the grammar has too many kinds of operand")

    names, operands, starts = Pool(), Pool(), [0]
    entries = []
    for items in named.values():
        for value, name, following in sorted(items, key=lambda item: item[0]):
            kinds = bytes(
                numbers[each["kind"]] | (REPEATS if each.get("quantifier") == "*" else 0)
                for each in following
            )
            entries.append(f"{{{value}, {names.place(name.encode())}, {operands.place(kinds)}}}")
        starts.append(len(entries))

    constants = {f"KIND_{name}": number for number, name in enumerate(plain)} | {
        "FIRST_NAMED_KIND": len(plain),
        "KIND_OPCODE": numbers[OPCODE],
        "FIRST_SET_KIND": numbers[next(iter(SETS))],
        "FIRST_MASK_KIND": numbers[first_mask],
        "REPEATS": REPEATS,
    }
    spelt = "".join(f'\n    "{name.decode()}\\000"' for name in names.places)
    all_operands = [kind for kinds in operands.places for kind in (*kinds, 0)]
    parts = [
        "enum {\n" + "".join(f"    {name} = {n},\n" for name, n in constants.items()) + "};\n",
        f"static const char GRAMMAR_SETS[][{max(map(len, SETS)) + 1}] = {{\n"
        + "".join(f'    "{name}",\n' for name in [*SETS, ""])
        + "};\n",
        "// Where the entries of each named kind start. They are sorted by value.\n"
        + c_array("static const uint16_t GRAMMAR_STARTS", starts, 16),
        c_array("static const GrammarEntry GRAMMAR_ENTRIES", entries, 5),
        c_array("static const uint8_t GRAMMAR_OPERANDS", all_operands, 24),
        f"static const char GRAMMAR_NAMES[] ={spelt};\n",
    ]
    return {root / "compat/core/generated/grammar.inc": "\n".join(parts)}
