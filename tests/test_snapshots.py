"""Output that is compared with files in snapshots/. `make snapshots` rewrites those."""

import re
from itertools import product

import pytest
from harness import ROOT, TESTS, run, shaders, spirv_tool

SNAPSHOTS = TESTS / "snapshots"


@shaders(ROOT / "examples")
def test_example(swizzle, expect, shader):
    # Raw ids, as the names that spirv-dis makes up differ from one version to the next.
    done = run(spirv_tool("spirv-dis"), "--raw-id", "--no-header", swizzle.compile(shader))
    # An older one also calls some of the ray tracing enumerants by their first names.
    expect(f"{shader.name}.spvasm", re.sub(r"NV\b", "KHR", done.stdout))


def test_reflection(swizzle, expect):
    done = swizzle.run("reflect", ROOT / "examples/mesh.frag")
    assert done.returncode == 0, done.stderr
    expect("mesh.frag.json", done.stdout)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("phases.comp", "preprocessed"),
        *product(["phases.comp", "phases.wgsl", "phases.kage"], ["tokens", "ast", "ir"]),
    ],
)
def test_dump(swizzle, expect, source, kind):
    done = swizzle.run("dump", kind, source, cwd=SNAPSHOTS)
    assert done.returncode == 0, done.stderr
    expect(f"{source}.{kind}.txt", done.stdout)


@pytest.mark.parametrize(
    ("source", "form"),
    [
        ("mistakes.frag", "json"),
        *product(["mistakes.frag", "mistakes.wgsl", "divergent.wgsl", "mistakes.kage"], ["text"]),
    ],
)
def test_messages(swizzle, expect, source, form):
    done = swizzle.run("check", "--diagnostics", form, source, cwd=SNAPSHOTS)
    assert done.returncode == 1
    expect(f"{source}.{form}.txt", done.stderr)
