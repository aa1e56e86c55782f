"""What the generators share for writing C."""

from collections.abc import Sequence


def c_array(declaration: str, items: Sequence[object], per_line: int = 1) -> str:
    lines = [
        "    " + ", ".join(map(str, items[start : start + per_line])) + ",\n"
        for start in range(0, len(items), per_line)
    ]
    return f"{declaration}[] = {{\n{''.join(lines)}}};\n"
