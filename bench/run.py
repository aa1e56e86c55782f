#!/usr/bin/env python3
"""Times swizzle on folders of shaders. docs/performance.md gives the method of each part."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from peers import BENCH, PEERS, NotInstalled, libshaderc
from processes import time_floor, time_threads
from scaling import time_scaling
from shaders import BEYOND_SPIRV_OPT, Case, as_input, cases_in, default_folders, list_sets, title_of

# libshaderc's optimizer takes up to seconds a shader, so it gets about so many of a set.
OPTIMIZED_SAMPLE = 40


def run_bench(options: argparse.Namespace, arguments: list[str], cases: list[Case]) -> bool:
    command = [options.build / "swizzle-bench", *arguments]
    return subprocess.run(command, input=as_input(cases), text=True, check=False).returncode == 0


def time_set(options: argparse.Namespace, title: str, language: str, cases: list[Case]) -> bool:
    """Prints a table for each peer."""
    has_succeeded = True
    for (target, name), prepare in PEERS[language].items():
        if (options.to and target not in options.to) or (options.peer and name not in options.peer):
            continue
        print(f"{title}, to {target}, beside {name}", flush=True)
        try:
            peer = [name, *prepare()]
        except NotInstalled as reason:
            print(f"  {name} can't be installed, as {reason}; swizzle runs alone", flush=True)
            peer = []
        has_succeeded &= run_bench(options, [options.tries, target, *peer], cases)
    return has_succeeded


def time_peers(options: argparse.Namespace) -> bool:
    has_succeeded = True
    for folder in options.folders:
        for language in PEERS:
            for title, cases in list_sets(folder, language):
                has_succeeded &= time_set(options, title, language, cases)
    return has_succeeded


def time_optimized(options: argparse.Namespace) -> bool:
    has_succeeded = True
    for folder in options.folders:
        cases = cases_in(folder, "glsl", BEYOND_SPIRV_OPT if folder.name == "ggml" else ())
        if not cases:
            continue
        print(f"{title_of(folder, 'glsl')}, to spirv with -O, beside libshaderc", flush=True)
        arguments = ["-O", options.tries, "spirv", "libshaderc", *libshaderc()]
        sample = cases[:: max(len(cases) // OPTIMIZED_SAMPLE, 1)]
        has_succeeded &= run_bench(options, arguments, sample)
    return has_succeeded


# Each prints its tables, and returns whether all that it ran succeeded.
PARTS: dict[str, Callable[[argparse.Namespace], bool]] = {
    "peers": time_peers,
    "optimized": time_optimized,
    "threads": lambda options: time_threads(options.build, options.folders),
    "scaling": lambda options: time_scaling(options.build, int(options.tries), options.shape),
    "floor": lambda options: time_floor(options.build, options.folders),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=default_folders())
    parser.add_argument("--build", type=Path, default=BENCH.parent / "build")
    parser.add_argument("--tries", default="3", help="of which the best counts")
    parser.add_argument("--list", action="store_true", help="only print swizzle-bench's input")
    only = parser.add_argument_group("to run less; each may be repeated")
    only.add_argument("--part", action="append", choices=PARTS)
    only.add_argument("--to", action="append", help="a target, in 'peers'")
    only.add_argument("--peer", action="append", help="such as 'naga', in 'peers'")
    only.add_argument("--shape", action="append", help="such as 'functions', in 'scaling'")
    options = parser.parse_args()
    options.folders = [folder.resolve() for folder in options.folders]
    options.build = options.build.resolve()
    if options.list:
        for folder in options.folders:
            for language in PEERS:
                print(as_input(cases_in(folder, language)), end="")
        return 0
    outcomes = [PARTS[part](options) for part in options.part or PARTS]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
