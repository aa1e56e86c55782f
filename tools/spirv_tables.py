"""Takes from Khronos's grammar the SPIR-V numbers that the source names, and what each requires."""

import json
import os
import re
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

# The kinds of thing that the writer asks the capability of, and the function that answers.
REQUIRING_KINDS = {
    "Op": "op",
    "BuiltIn": "built_in",
    "Decoration": "decoration",
    "ExecutionMode": "mode",
    "ImageFormat": "format",
}
EXTENDED_SETS = {
    "GLSLstd450": "glsl.std.450",
    "DebugPrintf": "nonsemantic.debugprintf",
    "Gcn": "spv-amd-gcn-shader",
    "Ballot": "spv-amd-shader-ballot",
    "Vertex": "spv-amd-shader-explicit-vertex-parameter",
}
NEVER_IN_CORE = 0xFF
# From the extension's specification, for a grammar that is older than it.
MICROSCALING = "SPV_EXT_ocp_microscaling_types"
MICROSCALING_NUMBERS = {
    "Op": {"BitcastExtractEXT": 4195},
    "FPEncoding": {
        "Float6E2M3EXT": 4223,
        "Float6E3M2EXT": 4224,
        "Float4E2M1EXT": 4225,
        "Float8UnsignedE8M0EXT": 4226,
        "MXInt8EXT": 4227,
    },
    "Capability": {
        "Float6EXT": 4228,
        "Float4EXT": 4229,
        "Float8UnsignedE8M0EXT": 4230,
        "MXInt8EXT": 4231,
        "BitcastExtractEXT": 4232,
    },
}


class MissingGrammarError(Exception):
    """No grammar that is new enough is at hand."""


def grammar_folder() -> Path:
    tools = Path(os.environ.get("SWIZZLE_TOOLS", Path.home() / ".cache/swizzle-tools"))
    default = tools / "khronos/include/spirv/unified1"
    folder = Path(os.environ.get("SPIRV_GRAMMAR", default))
    if not (folder / "spirv.core.grammar.json").exists():
        raise MissingGrammarError("set SPIRV_GRAMMAR to SPIRV-Headers' include/spirv/unified1")
    return folder


def read_grammar(folder: Path) -> dict[str, Entry]:
    """Every enumerant, by the name that Khronos's C header gives it."""
    core = json.loads((folder / "spirv.core.grammar.json").read_text())
    entries = {}
    for op in core["instructions"]:
        for name in [op["opname"], *op.get("aliases", [])]:
            entries[f"Spv{name}"] = {**op, "kind": "Op", "value": op["opcode"]}
    for kind in core["operand_kinds"]:
        suffix = "Mask" if kind["category"] == "BitEnum" else ""
        for item in kind.get("enumerants", []):
            entry = {**item, "kind": kind["kind"], "value": int(str(item["value"]), 0)}
            for name in [item["enumerant"], *item.get("aliases", [])]:
                entries[f"Spv{kind['kind']}{name}{suffix}"] = entry
    for prefix, file in EXTENDED_SETS.items():
        extended = json.loads((folder / f"extinst.{file}.grammar.json").read_text())
        for op in extended["instructions"]:
            entries[f"Spv{prefix}{op['opname']}"] = {"kind": prefix, "value": op["opcode"]}
    for group, numbers in MICROSCALING_NUMBERS.items():
        for name, value in numbers.items():
            entries[f"Spv{group}{name}"] = {
                "kind": group,
                "value": value,
                "extensions": [MICROSCALING],
            }
    return entries


def most_standard(names: list[str]) -> list[str]:
    """Of alternatives, those that are no vendor's own, if there are any."""
    standard = [name for name in names if not re.search(r"NV$|^SPV_(NV|AMD)_", name)]
    return standard or names


def sole_capability(entry: Entry) -> str | None:
    """None where there is nothing to declare, or a choice that the writer has to make."""
    names = most_standard([name for name in entry.get("capabilities", []) if name != "Kernel"])
    if len(names) != 1 or names[0] in ("Shader", "Matrix"):
        return None
    return f"SpvCapability{names[0]}"


def requirement_function(kind: str, used: dict[str, Entry]) -> str:
    lines = [f"static inline uint32_t spirv_{REQUIRING_KINDS[kind]}_capability(uint32_t number) {{"]
    lines.append("    switch (number) {")
    for name, entry in used.items():
        if entry["kind"] == kind and (capability := sole_capability(entry)):
            lines.append(f"    case {name}: return {capability};")
    lines += ["    default: return SpvCapabilityShader;", "    }", "}", ""]
    return "\n".join(lines)


def capability_row(name: str, entry: Entry) -> str:
    version = entry.get("version", "None")
    minor = NEVER_IN_CORE if version == "None" else int(version.split(".")[1])
    extension = most_standard(entry.get("extensions", [""]))[-1]
    return f'CAPABILITY({name.removeprefix("SpvCapability")}, {minor}, "{extension}")'


def generate(root: Path) -> dict[Path, str]:
    grammar = read_grammar(grammar_folder())
    sources = [*root.glob("src/back/spirv/*.*"), *root.glob("src/ir/*.def")]
    names = {
        name for path in sources for name in re.findall(r"\bSpv[A-Z]\w+\b(?!##)", path.read_text())
    }
    if unknown := sorted(names - grammar.keys()):
        raise ValueError(f"the SPIR-V grammar lacks {', '.join(unknown)}")
    for name in list(names):
        if grammar[name]["kind"] in REQUIRING_KINDS:
            names.add(sole_capability(grammar[name]) or name)
    ordered = sorted(names, key=lambda name: (grammar[name]["kind"], grammar[name]["value"], name))
    used = {name: grammar[name] for name in ordered}

    header = [
        "#ifndef SWZ_BACK_SPIRV_NUMBERS_H\n#define SWZ_BACK_SPIRV_NUMBERS_H\n",
        "#include <stdint.h>\n",
        "enum {\n" + "".join(f"    {n} = {e['value']},\n" for n, e in used.items()) + "};\n",
        *(requirement_function(kind, used) for kind in REQUIRING_KINDS),
        "#endif\n",
    ]
    capabilities = [
        "// CAPABILITY(name, the minor version whose core has it or 255, extension before that)",
        *(capability_row(n, e) for n, e in used.items() if e["kind"] == "Capability"),
        "",
    ]
    generated = root / "src/back/spirv/generated"
    return {
        generated / "numbers.h": "\n".join(header),
        generated / "capabilities.inc": "\n".join(capabilities),
    }
