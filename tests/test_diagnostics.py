"""Shaders that say in comments which diagnostics they get, and get no others.

    int x = 1.5; // error[type-mismatch]: must be 'int'

A comment holds one or more of `error[CODE]`, `warning[CODE]` and `note`. After each may come a
colon and a piece of its message or help. `//^` speaks of the nearest line above that isn't such a
comment, for lines that can't end in one.
"""

import json
import re

from harness import TESTS, options_of, shaders

KIND = r"(?:error|warning)\[[\w-]+\]|note\b"


def expectations(shader):
    subject = 0
    for number, line in enumerate(shader.read_text().splitlines(), 1):
        if not line.lstrip().startswith("//^"):
            subject = number
        if comment := re.search(rf"//\^? ((?:{KIND}).*)", line):
            for kind, piece in re.findall(rf"({KIND})(?:: (.*?))?(?= (?:{KIND})|$)", comment[1]):
                yield subject, kind, piece


def kind_of(diagnostic):
    severity = diagnostic["severity"]
    return severity if severity == "note" else f"{severity}[{diagnostic['code']}]"


@shaders(TESTS / "diagnostics")
def test_diagnostics(swizzle, shader):
    options = ["--diagnostics", "json", "--max-errors", "0", *options_of(shader)]
    if "--dialect" not in options and shader.parent.name != "either_dialect":
        options += ["--dialect", "vulkan"]

    done = swizzle.run("check", *options, shader)
    unclaimed = [
        (found["line"], kind_of(found), f"{found['message']} / {found['help']}")
        for found in map(json.loads, done.stderr.splitlines())
    ]
    expected = list(expectations(shader))
    assert expected, "the file expects nothing"
    missing = []
    for line, kind, piece in expected:
        matches = [found for found in unclaimed if found[:2] == (line, kind) and piece in found[2]]
        if matches:
            unclaimed.remove(matches[0])
        else:
            missing.append((line, kind, piece))
    # Notes need not be listed.
    unexpected = [found for found in unclaimed if found[1] != "note"]
    assert (missing, unexpected) == ([], [])
    assert done.returncode == any(kind.startswith("error") for _, kind, _ in expected)
