"""Runs the random programs of a range of seeds, or shrinks one that fails. See docs/testing.md."""

import argparse
import contextlib
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from execution import Server
from harness import ROOT
from random_programs.reduce import reduce
from random_programs.routes import (
    FAULTS_OF_OTHERS,
    LAVAPIPE_ALONE,
    ROUTES,
    Bench,
    Trial,
    sample_of_trials,
)
from random_programs.source import source_of
from random_programs.statements import generate

SHOWN_OF_A_KIND = 5


@contextlib.contextmanager
def open_bench(swizzle, runner):
    with Server(runner) as server, tempfile.TemporaryDirectory() as folder:
        yield Bench(swizzle, server, Path(folder))


def failures(bench, seeds, trials_of, size=None):
    """Yields the seed, the route and the first failure of each program that fails."""
    for seed in seeds:
        bench.counts["programs"] += 1
        for route, failure in bench.check(*generate(seed, size), trials_of(seed)):
            yield seed, route, failure
            break


def reduced(bench, seed, route, size=None):
    """The smallest program that is found to fail in the same way, and its failure; or None."""
    program, outcome = generate(seed, size)

    def failure_of(outcome, trial):
        return next((failure for _, failure in bench.check(program, outcome, [trial])), None)

    first = failure_of(outcome, Trial(route))
    if not first:
        return None
    trial = Trial(route, first.kind == LAVAPIPE_ALONE, first.kind.startswith("spirv-val"))

    def still_fails(outcome):
        failure = failure_of(outcome, trial)
        return failure and failure.kind == first.kind

    return program, failure_of(reduce(program, still_fails), trial)


def command(options, seed, route):
    given = f" --build {options.build}" + f" --swizzle {options.swizzle}" * bool(options.swizzle)
    given += f" --size {options.size}" * bool(options.size)
    return f"python3 {sys.argv[0]} {seed} --route {route} --reduce{given}"


def show_reduced(bench, options):
    seed, route = options.seeds[0], options.route[0]
    found = reduced(bench, seed, route, options.size)
    if not found:
        print("It does not fail.")
        return 0
    program, failure = found
    source = source_of(program)
    print(source)
    for variable in program.globals:
        if variable.space in ("specialized", "storage", "uniform") and variable.name in source:
            print(f"// {variable.name} starts as {variable.value}")
    if bench.text:
        print(f"\n// swizzle wrote:\n{bench.text}")
    print(f"\n{failure}\n\n{command(options, seed, route)}")
    return 1


def run_campaign(bench, options):
    def trials_of(seed):
        if not options.route:
            return sample_of_trials(seed, options.share)
        return [Trial(route, options.share > 0, options.share > 0) for route in options.route]

    kinds, start = Counter(), time.monotonic()
    for seed, route, failure in failures(bench, options.seeds, trials_of, options.size):
        kinds[failure.kind] += 1
        if kinds[failure.kind] <= SHOWN_OF_A_KIND:
            print(f"{failure.kind}\n    {command(options, seed, route)}", flush=True)
    for what, count in [*bench.counts.items(), *kinds.items()]:
        print(f"{count:7} {what}")
    print(f"{time.monotonic() - start:7.0f} seconds")
    return int(bool(kinds.keys() - FAULTS_OF_OTHERS))


def seed_range(text):
    first, _, end = text.partition("..")
    return range(int(first), int(end or int(first) + 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("seeds", type=seed_range, help="a seed, or FIRST..END")
    add("--build", type=Path, default=ROOT / "build", help="the folder with swizzle and the runner")
    add("--swizzle", type=Path, help="another swizzle to test")
    add("--route", action="append", choices=ROUTES, help="default: some for each seed")
    add("--share", type=float, default=0.25, help="of the programs that also run on lavapipe")
    add("--size", type=int, help="roughly the operations in a program; default: 40 to 100")
    add("--reduce", action="store_true", help="shrink the seed's program, which fails on the route")
    add("--show", action="store_true", help="only print the seed's program")
    options = parser.parse_args()
    if options.show:
        print(source_of(generate(options.seeds[0], options.size)[0]), end="")
        return 0
    if options.reduce and not options.route:
        parser.error("--reduce needs --route")
    swizzle = options.swizzle or options.build / "swizzle"
    with open_bench(swizzle.resolve(), (options.build / "tests/runner").resolve()) as bench:
        return show_reduced(bench, options) if options.reduce else run_campaign(bench, options)


if __name__ == "__main__":
    sys.exit(main())
