"""The same input gives the same bytes: in another run, on sixteen threads, and from another build.

SWIZZLE_OTHER_BUILD names the folder of that build; 'make test-threads' gives it one by Clang.
"""

import os
import shutil
from pathlib import Path

import pytest
from harness import ROOT, STAGES, TESTS, run


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """All the tests' shaders in one folder, the faulty ones too."""
    folder = tmp_path_factory.mktemp("sources")
    paths = sorted([*TESTS.rglob("*.*"), *(ROOT / "examples").glob("*.*")])
    for number, path in enumerate(paths):
        if path.suffix[1:] in (*STAGES, "wgsl", "kage") and "snapshots" not in path.parts:
            shutil.copy(path, folder / f"{number}_{path.name}")
    return sorted(folder.iterdir())


@pytest.mark.parametrize("flag", ["-g", "-O"])
@pytest.mark.parametrize("target", ["spirv", "glsl", "wgsl", "hlsl", "msl"])
def test_the_bytes_are_the_same(build, tmp_path, sources, target, flag):
    def results(folder, threads, filler):
        out = tmp_path / f"out{filler}"
        options = [threads, flag, "--to", target, "-I", TESTS / "execute", "-o", out]
        # Fresh memory holds other bytes in each run.
        environment = os.environ | {"MALLOC_PERTURB_": filler}
        done = run(folder / "swizzle", "compile", *options, *sources, env=environment, text=False)
        assert done.returncode in (1, 2) and b"Sanitizer" not in done.stderr, done.stderr[-4000:]
        return {"log": done.stderr} | {path.name: path.read_bytes() for path in out.iterdir()}

    first = results(build, "-j1", "1")
    second = results(Path(os.environ.get("SWIZZLE_OTHER_BUILD", build)).resolve(), "-j16", "170")
    assert len(first) > 100
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
