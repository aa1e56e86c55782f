#!/usr/bin/env python3
"""Profiles the library on the benchmark's shaders, and rewrites cmake/hot_functions.txt.

Functions are taken in the order of the instructions that they run for each byte of their code,
until the budget is spent. It needs GCC, Valgrind and the unpacked conformance suites.
"""

import argparse
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path

from peers import BENCH, TOOLS
from shaders import as_input, list_sets

ROOT = BENCH.parent
SOURCES = ROOT / "src"
WORK = ROOT / "build/profile"
BUDGET = 168_000  # bytes of the profiled build

# The suite and its folder, the language, every how many shaders, the arguments, and a weight.
WORKLOADS = [
    ("glsl-real", "ggml", "glsl", 11, "1 spirv", 6),
    ("glsl-real", "samples", "glsl", 4, "1 spirv", 6),
    ("glsl-real", "ggml", "glsl", 23, "-O 1 spirv", 3),
    ("glsl-real", "samples", "glsl", 7, "-O 1 spirv", 3),
    ("glsl-real", "samples", "glsl", 7, "1 msl", 1),
    ("wgsl-real", ".", "wgsl", 5, "1 spirv", 4),
    ("wgsl-real", ".", "wgsl", 9, "1 glsl", 1),
    ("wgsl-real", ".", "wgsl", 10, "1 wgsl", 1),
    ("wgsl-real", ".", "wgsl", 11, "1 hlsl", 1),
    ("wgsl-real", ".", "wgsl", 13, "1 msl", 1),
    ("kage", "examples", "kage", 1, "1 spirv", 2),
]

OPENING = """\
# The functions that a release build compiles for speed; the rest are compiled for size.
# 'make profile' writes this. A name that is gone does no harm, and a new one may be added by hand.
"""


def build_program() -> Path:
    """Only the headers' functions are inlined, so that all others have a cost of their own."""
    WORK.mkdir(parents=True, exist_ok=True)
    lines = ["#define inline inline __attribute__((always_inline))"]
    lines += [f'#include "{path}"' for path in sorted(SOURCES.rglob("*.c"))]
    (WORK / "library.c").write_text("\n".join(lines) + "\n")
    flags = ["-std=c11", "-Og", "-fno-inline", "-w", "-DNDEBUG", "-D_XOPEN_SOURCE=700"]
    flags += [f"-I{SOURCES}", f"-I{ROOT / 'include'}", "-lspirv-cross-c-shared", "-ldl", "-lm"]
    program = WORK / "swizzle-bench"
    sources = [WORK / "library.c", *BENCH.glob("*.c")]
    subprocess.run(["gcc", *map(str, sources), *flags, "-o", str(program)], check=True)
    return program


def read_costs(profile: Path) -> dict[str, int]:
    """The instructions of each function, without those of its callees."""
    costs: dict[str, int] = defaultdict(int)
    function, is_call = "", False
    for line in profile.read_text().splitlines():
        if line.startswith("fn="):
            function = re.split(r"[.']", line.removeprefix("fn="))[0]
        elif line[:1].isdigit() and not is_call:
            costs[function] += sum(map(int, line.split()[1:]))
        is_call = line.startswith("calls=")
    return costs


def measure_shares(program: Path) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    all_weights = sum(workload[-1] for workload in WORKLOADS)
    for number, (suite, folder, language, step, arguments, weight) in enumerate(WORKLOADS):
        unpacked = sorted(TOOLS.glob(f"suites/{suite}-*"))
        if not unpacked:
            sys.exit(f"the suite {suite} is not unpacked; see docs/testing.md")
        *_, (_, cases) = list_sets((unpacked[-1] / folder).resolve(), language)
        profile = WORK / f"callgrind.{number}"
        command = ["valgrind", "-q", "--tool=callgrind", "--toggle-collect=swz_compile"]
        command += ["--compress-strings=no", "--compress-pos=no", f"--callgrind-out-file={profile}"]
        command += [str(program), *arguments.split()]
        listing = as_input(cases[::step])
        subprocess.run(command, input=listing, text=True, stdout=subprocess.DEVNULL, check=True)
        costs = read_costs(profile)
        total = sum(costs.values())
        for function, cost in costs.items():
            shares[function] += cost / total * weight / all_weights
    return shares


def measure_sizes(program: Path) -> dict[str, int]:
    listing = subprocess.check_output(["nm", "--print-size", program], text=True)
    return {name: int(size, 16) for size, name in re.findall(r"(?m) (\w+) [tT] (\w+)$", listing)}


def find_definitions() -> dict[str, Path]:
    definition = re.compile(r"(?m)^(?:\w.*?[ *])?(\w+)\([^;{]*\) \{$")
    paths = sorted(SOURCES.rglob("*.c"))
    return {name: path for path in paths for name in definition.findall(path.read_text())}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", type=int, default=BUDGET, help="more is faster, and larger")
    budget = parser.parse_args().budget
    program = build_program()
    shares, sizes, homes = measure_shares(program), measure_sizes(program), find_definitions()

    known = sorted(shares.keys() & sizes.keys() & homes.keys())
    chosen = defaultdict(list)
    covered = 0.0
    for name in sorted(known, key=lambda name: -shares[name] / sizes[name]):
        budget -= sizes[name]
        if budget < 0:
            break
        chosen[homes[name].relative_to(SOURCES).as_posix()].append(name)
        covered += shares[name]
    rows = [
        f"{path}: {names}\n"
        for path in sorted(chosen)
        for names in textwrap.wrap(" ".join(sorted(chosen[path])), 98 - len(path))
    ]
    (ROOT / "cmake/hot_functions.txt").write_text(OPENING + "".join(rows))
    count = sum(map(len, chosen.values()))
    total = sum(shares[name] for name in known)
    print(f"{count} functions run {covered / total:.1%} of the instructions")
    return 0


if __name__ == "__main__":
    sys.exit(main())
