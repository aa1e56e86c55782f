#!/usr/bin/env python3
"""Checks that each folder includes only what docs/architecture.md allows it to."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

TEXT_TARGET_NEEDS = ["src/base", "src/ir", "src/pass", "src/back", "src/back/text"]

# For each room, the others that it may include. A room is a folder, less any rooms within it.
ROOMS = {
    "include": [],
    "src/base": [],
    "src/ir": ["src/base"],
    "src/front": ["src/base", "src/ir"],
    "src/glsl": ["src/base", "src/ir"],
    "src/front/glsl": ["src/base", "src/ir", "src/front", "src/glsl"],
    "src/front/kage": ["src/base", "src/ir", "src/front"],
    "src/front/wgsl": ["src/base", "src/ir", "src/front"],
    "src/pass": ["src/base", "src/ir"],
    "src/back": ["src/base", "src/ir"],
    "src/back/reflect": ["include", "src/base", "src/ir", "src/back"],
    "src/back/spirv": ["src/base", "src/ir", "src/pass", "src/back"],
    "src/back/text": ["src/base", "src/ir", "src/pass", "src/back"],
    "src/back/glsl": [*TEXT_TARGET_NEEDS, "src/glsl"],
    "src/back/wgsl": TEXT_TARGET_NEEDS,
    "src/back/hlsl": TEXT_TARGET_NEEDS,
    "src/back/msl": TEXT_TARGET_NEEDS,
    "src/api": [
        "include",
        "src/base",
        "src/ir",
        "src/glsl",
        "src/front",
        "src/front/glsl",
        "src/front/kage",
        "src/front/wgsl",
        "src/pass",
        "src/back",
        "src/back/reflect",
        "src/back/spirv",
        "src/back/text",
    ],
    "cli": ["include", "compat"],
    "compat": ["include", "cli"],
    "web/wasm": ["include"],
    "web/playground": ["compat"],
    "bench": ["include"],
    "bench/floor": ["src/base", "src/front/glsl"],
}
PROGRAMS = ("cli", "compat", "bench", "bench/floor")  # which may include any system header
# What the library may take from the system: C11, and three headers behind guards.
LIBRARY_HEADERS = """assert.h limits.h math.h setjmp.h stdarg.h stdbool.h stddef.h stdint.h stdio.h
stdlib.h string.h emmintrin.h arm_neon.h sanitizer/asan_interface.h""".split()


def room_of(path: Path) -> str | None:
    folders = (parent.as_posix() for parent in path.relative_to(ROOT).parents)
    return next((folder for folder in folders if folder in ROOMS), None)


def faults_in(path: Path) -> list[str]:
    room = room_of(path)
    if not room or (room in ("src/front", "src/back") and path.parent != ROOT / room):
        return ["is in no room that tools/check_includes.py knows"]
    faults = []
    for name in re.findall(r'(?m)^\s*#\s*include\s*[<"](.*)[>"]', path.read_text()):
        found = [folder / name for folder in (path.parent, ROOT / "src", ROOT / "include")]
        target = next((file.resolve() for file in found if file.exists()), None)
        if target and room_of(target) not in [room, *ROOMS[room]]:
            faults.append(f"may not include {name}")
        elif not target and room not in PROGRAMS and name not in LIBRARY_HEADERS:
            faults.append(f"may not include {name}, which is not C11's")
    return faults


def main() -> int:
    names = "include src cli compat bench web/wasm web/playground".split()
    folders = [ROOT / name for name in names]
    paths = sorted(path for folder in folders for path in folder.rglob("*.[ch]"))
    faults = [f"{path.relative_to(ROOT)} {fault}" for path in paths for fault in faults_in(path)]
    print(*faults, sep="\n", end="\n" if faults else "")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
