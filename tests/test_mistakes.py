"""Beginners' mistakes: all that swizzle says of each, and the mended shader that this leads to.

A file of tests/mistakes holds cases that start with `## title`. A line that starts with `-` is only
in the faulty shader, one with `+` only in the mended one, and one with `!` is what is said of the
line above. `--refresh` rewrites those. The first case, `## frame`, is put around each other one
that is indented, in place of its `...`.
"""

import json
import re

import pytest
from harness import TESTS

FILES = {"glsl": "a.frag", "wgsl": "a.wgsl", "kage": "a.kage"}


def read_cases(language):
    pieces = re.split(r"(?m)^## (.*)\n", (TESTS / f"mistakes/{language}.txt").read_text())
    return {title: text.rstrip() for title, text in zip(pieces[1::2], pieces[2::2], strict=True)}


CASES = {language: read_cases(language) for language in FILES}


def save(swizzle, language, lines, left_out):
    """Returns the path, and for each line of the shader the index of the case's line."""
    is_framed = all(line[2:].startswith((" ", "\t")) for line in lines if line)
    before, after = CASES[language]["frame"].split("...") if is_framed else ("", "")
    kept = [index for index, line in enumerate(lines) if not line.startswith(left_out)]
    path = swizzle.folder / FILES[language]
    path.write_text(before + "\n".join(lines[index][2:] for index in kept) + after + "\n")
    return path, [0] * before.count("\n") + kept + [len(lines) - 1] * (after.count("\n") + 1)


def annotate(swizzle, language, lines):
    path, indexes = save(swizzle, language, lines, "+")
    annotated = [[line] for line in lines]
    for line in swizzle.run("compile", "--diagnostics=json", path).stderr.splitlines():
        found = json.loads(line)
        # A note stays with its diagnostic, which may be about another line.
        if found["severity"] != "note":
            remarks = annotated[indexes[found["line"] - 1]]
        remarks.append(f"! {found['severity']}: {found['message']}")
        remarks += [f"! help: {found['help']}"] if found["help"] else []
    return "\n".join(line for group in annotated for line in group)


@pytest.mark.parametrize(
    ("language", "title"),
    [(language, title) for language in FILES for title in CASES[language] if title != "frame"],
)
@pytest.mark.usefixtures("expect")  # so that refreshing runs it
def test_mistake(swizzle, request, language, title):
    expected = CASES[language][title]
    lines = [line for line in expected.splitlines() if not line.startswith("!")]
    annotated = annotate(swizzle, language, lines)
    if request.config.getoption("--refresh"):
        path = TESTS / f"mistakes/{language}.txt"
        heading = f"## {title}\n"
        path.write_text(path.read_text().replace(heading + expected, heading + annotated))
    else:
        assert annotated == expected, "if this change is meant, run 'make snapshots'"
    assert re.search(r"(?m)^! (error|warning)", annotated)

    mended, _ = save(swizzle, language, lines, "-")
    done = swizzle.run("compile", "--verify", mended)
    assert (done.returncode, done.stderr) == (0, "")
