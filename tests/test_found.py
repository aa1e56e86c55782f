"""What the fuzzers found. Each shader in fuzz/found/ goes to every target, with the options on its
last line. Its SPIR-V must be valid, and swizzle must accept its GLSL and WGSL. It may also say:

    // wgsl refuses: no types of 4 GiB     a piece of the error. Other targets may refuse it too
    // glsl has: packUint2x32              a regular expression that the output matches
    // hlsl lacks: SV_Depth                one that it does not
"""

import re

from fuzz.validate import TARGETS, Input, judge_spirv, read_back
from harness import TESTS, directives, disassemble, run, shaders, validator_version, version_numbers


@shaders(TESTS / "fuzz/found")
def test_found(swizzle, shader):
    language = shader.suffix[1:] if shader.suffix in (".wgsl", ".kage") else "glsl"
    found = Input.unpack(swizzle.program, shader.read_bytes(), language, swizzle.folder)
    assert re.search(r"(?m)^// \w+ (refuses|has|lacks): ", shader.read_text()), "it says nothing"
    is_judged = all(
        validator_version() >= version_numbers(oldest) for oldest in directives(shader, "validator")
    )
    for target in TARGETS if is_judged else TARGETS[1:]:
        done, outputs = found.compile(target, swizzle.folder)
        assert done.returncode in (0, 1, 2), done.stderr
        assert not re.search("faulty code|Sanitizer|runtime error", done.stderr), done.stderr
        text = ""
        for path in outputs:
            judge = judge_spirv(found, path) if target == "spirv" else None
            assert (judge or read_back(found, target, path)) is None
            text += disassemble(path) if target == "spirv" else path.read_text()
        for piece in directives(shader, f"{target} refuses"):
            assert done.returncode and piece in done.stderr
        for pattern in directives(shader, f"{target} has"):
            assert re.search(pattern, text), done.stderr + text
        for pattern in directives(shader, f"{target} lacks"):
            assert text and not re.search(pattern, text), done.stderr + text
    dumped = run(swizzle.program, "dump", "ir", *found.options, found.units[0])
    assert dumped.returncode in (0, 1, 2) and "Sanitizer" not in dumped.stderr, dumped.stderr
