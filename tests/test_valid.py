"""Shaders that must compile to valid SPIR-V. They may also say what is in it:

    // capabilities: Shader Int8        all that it declares
    // contains: OpDecorate %x Flat     a regular expression that a line of spirv-dis matches
    // lacks: OpKill                    one that no line matches

These hold for the file's own options. It is also validated with -g, and as SPIR-V 1.6.
"""

import re

from harness import ROOT, TESTS, directives, disassemble, shaders


@shaders(TESTS / "valid")
def test_valid(swizzle, shader):
    text = disassemble(swizzle.compile(shader, "-Werror"))
    for listed in directives(shader, "capabilities"):
        assert sorted(re.findall(r"OpCapability (\w+)", text)) == sorted(listed.split())
    for pattern in directives(shader, "contains"):
        assert re.search(pattern, text, re.MULTILINE), f"nothing matches {pattern}"
    for pattern in directives(shader, "lacks"):
        assert not re.search(pattern, text, re.MULTILINE), f"something matches {pattern}"
    swizzle.compile(shader, "-g", "--spirv-version", "1.6")


@shaders(ROOT / "examples")
def test_examples(swizzle, shader):
    swizzle.compile(shader, "-Werror")
