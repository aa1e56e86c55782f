#!/usr/bin/env python3
"""Times swizzle beside its peers on folders of shaders.

In a folder, every WGSL or Kage file, and every file that is named for a stage, is compiled for
Vulkan 1.2. If a folder above it has a conformance suite's cases.jsonl, that gives the shaders with
their macros, overrides and versions.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from peers import BENCH, PEERS, TOOLS, NotInstalled

STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall".split()
LANGUAGES = dict.fromkeys(STAGES, "glsl") | {"wgsl": "wgsl", "kage": "kage"}
SUITE_FOLDERS = {"glsl-real": ["samples", "ggml"], "wgsl-real": ["."], "kage": ["examples"]}
# Synthetic shaders of wgsl-real, which would weigh heavily in a sum of times.
STRESS_TESTS = {"atan2-const-eval", "uniformity-analysis-pointer-parameters"}

Case = list[str]  # the fields of a line that swizzle-bench reads; the first is the path


def default_folders() -> list[Path]:
    folders = [BENCH.parent / "examples"]
    for suite, names in SUITE_FOLDERS.items():
        unpacked = sorted(TOOLS.glob(f"suites/{suite}-*"))[-1:]
        folders += [path / name for path in unpacked for name in names]
    return folders


def list_cases(folder: Path) -> Iterator[Case]:
    suite = next(
        (path for path in (folder, *folder.parents) if (path / "cases.jsonl").exists()), None
    )
    if not suite:
        yield from ([str(path), "2", str(folder)] for path in sorted(folder.rglob("*")))
        return
    for line in (suite / "cases.jsonl").read_text().splitlines():
        case = json.loads(line)
        path = suite / case["files"][0]
        if path.is_relative_to(folder):
            include_folder = suite / case.get("include_dirs", ["."])[0]
            overrides = [f"{name}={value}" for name, value in case.get("overrides", {}).items()]
            version = case.get("env", "vulkan1.2")[-1]
            yield [str(path), version, str(include_folder), *case.get("defines", []), *overrides]


def list_sets(folder: Path, language: str) -> Iterator[tuple[str, list[Case]]]:
    """The folder's shaders in a language, with a title; and again without any stress tests."""
    title = f"{folder.parent.name}/{folder.name} in {language}"
    cases = [c for c in list_cases(folder) if LANGUAGES.get(Path(c[0]).suffix[1:]) == language]
    if cases:
        yield title, cases
    ordinary = [case for case in cases if Path(case[0]).stem not in STRESS_TESTS]
    if ordinary != cases:
        yield f"{title}, without its stress tests", ordinary


def as_input(cases: list[Case]) -> str:
    return "".join("\t".join(fields) + "\n" for fields in cases)


def time_set(options: argparse.Namespace, title: str, language: str, cases: list[Case]) -> bool:
    """Prints a table for each peer. Returns whether swizzle-bench always succeeded."""
    has_succeeded = True
    for (target, name), prepare in PEERS[language].items():
        if options.to and target not in options.to:
            continue
        print(f"{title}, to {target}, beside {name}", flush=True)
        try:
            peer = [name, *prepare()]
        except NotInstalled as reason:
            print(f"  {name} can't be installed, as {reason}; swizzle runs alone", flush=True)
            peer = []
        command = [options.program, options.tries, target, *peer]
        done = subprocess.run(command, input=as_input(cases), text=True, check=False)
        has_succeeded &= done.returncode == 0
    return has_succeeded


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=default_folders())
    parser.add_argument("--program", default=str(BENCH.parent / "build/swizzle-bench"))
    parser.add_argument("--tries", default="3", help="of which the best counts")
    parser.add_argument("--to", action="append", help="time only this target; may be repeated")
    parser.add_argument("--list", action="store_true", help="only print the program's input")
    options = parser.parse_args()
    status = 0
    for folder in options.folders:
        for language in PEERS:
            for title, cases in list_sets(folder.resolve(), language):
                if options.list:
                    print(as_input(cases), end="")
                    break
                status |= not time_set(options, title, language, cases)
    return status


if __name__ == "__main__":
    sys.exit(main())
