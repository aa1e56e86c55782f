"""MSL output. No Apple compiler runs here: docs/msl-output.md says what stands in for one."""

import pytest
from execution import assert_expectations_hold, complete_wgsl
from harness import STAGES, TESTS, shaders
from metal_host import Host

# Meaning


@shaders(TESTS / "execute", STAGES)
def test_the_meaning_of_glsl_is_kept(swizzle, shader):
    assert_expectations_hold(Host(swizzle), shader, shader)


@shaders(TESTS / "execute/wgsl")
def test_the_meaning_of_wgsl_is_kept(swizzle, tmp_path, shader):
    assert_expectations_hold(Host(swizzle), complete_wgsl(shader.read_text(), tmp_path), shader)
