"""Finds the shaders to time.

In a folder, every WGSL or Kage file, and every file that is named for a stage, is compiled for
Vulkan 1.2. If a folder above it has a conformance suite's cases.jsonl, that gives the shaders with
their macros, overrides and versions.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from peers import BENCH, TOOLS

STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall".split()
LANGUAGES = dict.fromkeys(STAGES, "glsl") | {"wgsl": "wgsl", "kage": "kage"}
SUITE_FOLDERS = {"glsl-real": ["samples", "ggml"], "wgsl-real": ["."], "kage": ["examples"]}
# Synthetic shaders of wgsl-real, which would weigh heavily in a sum of times.
STRESS_TESTS = {"atan2-const-eval", "uniformity-analysis-pointer-parameters"}

# In the names of the shaders that ggml leaves unoptimized, as spirv-opt fails on some of them.
BEYOND_SPIRV_OPT = ("coopmat", "_cm", "bf16", "rope", "dot2")

# The fields of a line that swizzle-bench reads: path, minor Vulkan version, include folder, and
# any macros or overrides.
Case = list[str]


def default_folders() -> list[Path]:
    folders = [BENCH.parent / "examples"]
    for suite, names in SUITE_FOLDERS.items():
        unpacked = sorted(TOOLS.glob(f"suites/{suite}-*"))[-1:]
        folders += [path / name for path in unpacked for name in names]
    return folders


def list_cases(folder: Path, left_out: tuple[str, ...] = ()) -> Iterator[Case]:
    suite = next(
        (path for path in (folder, *folder.parents) if (path / "cases.jsonl").exists()), None
    )
    if not suite:
        yield from ([str(path), "2", str(folder)] for path in sorted(folder.rglob("*")))
        return
    for line in (suite / "cases.jsonl").read_text().splitlines():
        case = json.loads(line)
        path = suite / case["files"][0]
        if path.is_relative_to(folder) and not any(word in case["id"] for word in left_out):
            include_folder = suite / case.get("include_dirs", ["."])[0]
            overrides = [f"{name}={value}" for name, value in case.get("overrides", {}).items()]
            version = case.get("env", "vulkan1.2")[-1]
            yield [str(path), version, str(include_folder), *case.get("defines", []), *overrides]


def title_of(folder: Path, language: str) -> str:
    return f"{folder.parent.name}/{folder.name} in {language}"


def cases_in(folder: Path, language: str, left_out: tuple[str, ...] = ()) -> list[Case]:
    cases = list_cases(folder, left_out)
    return [case for case in cases if LANGUAGES.get(Path(case[0]).suffix[1:]) == language]


def list_sets(folder: Path, language: str) -> Iterator[tuple[str, list[Case]]]:
    """The folder's shaders in a language, with a title; and again without any stress tests."""
    title = title_of(folder, language)
    cases = cases_in(folder, language)
    if cases:
        yield title, cases
    ordinary = [case for case in cases if Path(case[0]).stem not in STRESS_TESTS]
    if ordinary != cases:
        yield f"{title}, without its stress tests", ordinary


def as_input(cases: list[Case]) -> str:
    return "".join("\t".join(fields) + "\n" for fields in cases)
