"""The program in the manual builds and works."""

import os
import re

from harness import ROOT, run, validate


def test_library_example(build, tmp_path):
    source = tmp_path / "example.c"
    source.write_text(re.search(r"(?s)```c\n(.*?)```", (ROOT / "docs/library.md").read_text())[1])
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
    module = tmp_path / "grey.spv"
    module.write_bytes(done.stdout)
    validate(module)
