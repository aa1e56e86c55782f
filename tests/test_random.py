"""Random programs give their known results, with and without optimization and through text."""

import pytest
from random_campaign import failures, open_bench, reduced
from random_programs.routes import FAULTS_OF_OTHERS, ROUTES, Trial, sample_of_trials
from random_programs.source import source_of

BATCH = 50


@pytest.fixture
def bench(build):
    with open_bench(build / "swizzle", build / "tests/runner") as bench:
        yield bench


def assert_none_fails(bench, seeds, trials_of):
    found = list(failures(bench, seeds, trials_of))
    # lavapipe and glslang have faults too, but rare ones. More would point at the tests.
    if len(found) <= 3 and all(failure.kind in FAULTS_OF_OTHERS for _, _, failure in found):
        return
    assert not found, "\n".join(
        f"python3 tests/random_campaign.py {seed} --route {route} --reduce\n{failure}"
        for seed, route, failure in found
    )


@pytest.mark.parametrize("first", range(0, 400, BATCH))
def test_programs_give_their_results(bench, first):
    assert_none_fails(bench, range(first, first + BATCH), lambda seed: sample_of_trials(seed, 1))
    assert bench.counts["modules run on lavapipe"] >= BATCH - 3


@pytest.mark.parametrize("route", ROUTES)
def test_each_route(bench, route):
    assert_none_fails(bench, range(400, 404), lambda _: [Trial(route)])


def sabotage(bench, old, new):
    """Makes the compiler misread its source."""
    compile_ = bench.compile
    bench.compile = lambda name, language, source, options: compile_(
        name, language, source.replace(old, new), options
    )


@pytest.mark.parametrize("parity", [0, 1], ids=["glsl", "wgsl"])
def test_a_miscompile_is_found_and_reduced(bench, parity):
    sabotage(bench, b" - ", b" + ")
    seed, route, _ = next(failures(bench, range(parity, 40, 2), lambda _: [Trial("O:spirv")]))
    program, _ = reduced(bench, seed, route)
    source = source_of(program)
    assert " - " in source
    assert len(source[source.index("main()") :].splitlines()) < 12


def test_a_missing_guard_is_found(bench):
    compile_ = bench.compile
    bench.compile = lambda *given: compile_(*given[:-1], ["--no-guards"])
    found = failures(bench, range(1, 120, 2), lambda _: [Trial("plain:spirv", False, False)])
    assert {failure.kind for _, _, failure in found} >= {
        "the index _ is out of range",
        "_ is divided by _",
        "an undefined value reaches a buffer",
    }
