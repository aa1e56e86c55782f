"""The programs in the manual build and work."""

import json
import os
import re

from harness import ROOT, run, validate


def block_in(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text())[1]


def run_example(build, tmp_path, page):
    source = tmp_path / "example.c"
    source.write_text(block_in(page, "c"))
    is_sanitized = "SWIZZLE_SANITIZE:BOOL=ON" in (build / "CMakeCache.txt").read_text()
    flags = ["-Wall", "-Werror", "-I", ROOT / "include"]
    flags += ["-fsanitize=address,undefined"] if is_sanitized else []
    program = tmp_path / "example"
    built = run(
        os.environ.get("CC", "cc"), *flags, source, build / "libswizzle.a", "-lm", "-o", program
    )
    assert built.returncode == 0, built.stderr

    done = run(program, text=False)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def test_library_example(build, tmp_path):
    module = tmp_path / "grey.spv"
    module.write_bytes(run_example(build, tmp_path, "library.md"))
    validate(module)


def test_reflection_examples(build, swizzle, tmp_path):
    printed = run_example(build, tmp_path, "reflection.md")
    assert printed.decode() == block_in("reflection.md", "text")
    done = swizzle.run("reflect", "--stage=comp", "-", input=block_in("reflection.md", "glsl"))
    assert json.loads(done.stdout) == json.loads(block_in("reflection.md", "json"))
