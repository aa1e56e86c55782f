#!/usr/bin/env python3
"""Times swizzle beside libshaderc on folders of shaders.

In a folder, every file that is named for a stage is compiled for Vulkan 1.2. If a folder above it
has a conformance suite's cases.jsonl, that gives the shaders with their macros and versions.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(os.environ.get("SWIZZLE_TOOLS", Path.home() / ".cache/swizzle-tools"))
STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall".split()


def default_folders() -> list[Path]:
    suite = sorted(TOOLS.glob("suites/glsl-real-*"))[-1:]
    return [ROOT / "examples", *(path / name for path in suite for name in ("samples", "ggml"))]


def default_peer() -> str:
    newer = TOOLS / "khronos/lib/libshaderc.so.1"
    return str(newer) if newer.exists() else "libshaderc.so.1"


def list_cases(folder: Path) -> Iterator[list[str]]:
    """The fields of each line that swizzle-bench reads."""
    suite = next(
        (path for path in (folder, *folder.parents) if (path / "cases.jsonl").exists()), None
    )
    if not suite:
        for path in sorted(folder.rglob("*")):
            if path.suffix[1:] in STAGES:
                yield [str(path), "2", str(folder)]
        return
    for line in (suite / "cases.jsonl").read_text().splitlines():
        case = json.loads(line)
        path = suite / case["files"][0]
        if path.is_relative_to(folder):
            include_folder = suite / case.get("include_dirs", ["."])[0]
            yield [str(path), case["env"][-1], str(include_folder), *case.get("defines", [])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=default_folders())
    parser.add_argument("--program", default=ROOT / "build/swizzle-bench")
    parser.add_argument("--peer", default=default_peer(), help="libshaderc, or - for none")
    parser.add_argument("--list", action="store_true", help="only print the program's input")
    options = parser.parse_args()
    status = 0
    for folder in options.folders:
        listed = "".join("\t".join(fields) + "\n" for fields in list_cases(folder.resolve()))
        if options.list:
            print(listed, end="")
            continue
        print(f"{folder.name}, beside {options.peer}", flush=True)
        done = subprocess.run([options.program, options.peer], input=listed, text=True, check=False)
        status |= done.returncode != 0
    return status


if __name__ == "__main__":
    sys.exit(main())
