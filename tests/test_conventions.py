"""The options that flip Y, convert the depth range and remap bindings."""

import json
import re

import pytest
from harness import disassemble

VERTEX = """#version 450
layout(location = 0) in vec4 place;
void main() {
    gl_Position = place;
    if (place.x > 0.0)
        return;
    gl_Position.x = gl_Position.y;
}
"""
GEOMETRY = """#version 450
layout(points) in;
layout(points, max_vertices = 2) out;
void emit(float x) { gl_Position = vec4(x); EmitVertex(); }
void main() { emit(1.0); emit(2.0); }
"""
RESOURCES = """#version 450
layout(set = 0, binding = 0) buffer A { float a; };
layout(set = 1, binding = 2) buffer B { float b; };
layout(set = 1, binding = 3) buffer C { float c; };
void main() { a = b + c; }
"""


def written(folder, name, source):
    (folder / name).write_text(source)
    return folder / name


def as_glsl(swizzle, shader, *options):
    done = swizzle.run("compile", "--verify", "--to=glsl", *options, shader, "-o", "-")
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


@pytest.mark.parametrize(
    ("option", "statement"),
    [
        ("--flip-y", "gl_Position.y = -gl_Position.y;"),
        ("--convert-depth=from-opengl", "gl_Position.z = (gl_Position.z + gl_Position.w) * 0.5;"),
        ("--convert-depth=to-opengl", "gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;"),
    ],
)
def test_the_position_is_changed_wherever_it_leaves(swizzle, tmp_path, option, statement):
    text = as_glsl(swizzle, written(tmp_path, "a.vert", VERTEX), option)
    assert text.endswith(f"{{ {statement} return; }} gl_Position.x = gl_Position.y; {statement} }}")
    text = as_glsl(swizzle, written(tmp_path, "a.geom", GEOMETRY), option)
    assert text.count(statement) == 1
    assert f"{statement} EmitVertex();" in text


def test_each_vertex_stage_of_a_module_is_flipped(swizzle, tmp_path):
    source = """
@vertex fn one(@location(0) p: vec4f) -> @builtin(position) vec4f { return p; }
@vertex fn two(@location(0) p: vec4f) -> @builtin(position) vec4f { return p.wzyx; }
@fragment fn three(@builtin(position) p: vec4f) -> @location(0) vec4f { return p; }
"""
    shader = written(tmp_path, "a.wgsl", source)
    assert disassemble(swizzle.compile(shader)).count("OpFNegate") == 0
    assert disassemble(swizzle.compile(shader, "--flip-y")).count("OpFNegate") == 2
    assert disassemble(swizzle.compile(shader, "--flip-y", "--entry=two")).count("OpFNegate") == 1


def test_bindings_are_remapped_all_at_once(swizzle, tmp_path):
    shader = written(tmp_path, "a.comp", RESOURCES)
    options = ["--remap=0:0=1:2", "--remap=1:2=0:0", "--remap=7:7=1:3"]
    numbers = re.findall(
        r"(?:DescriptorSet|Binding) (\d+)", disassemble(swizzle.compile(shader, *options))
    )
    assert numbers == ["1", "2", "0", "0", "1", "3"]
    resources = json.loads(swizzle.run("reflect", *options, shader).stdout)["resources"]
    keys = "set", "binding", "source_set", "source_binding"
    assert [[resource.get(key) for key in keys] for resource in resources] == [
        [1, 2, 0, 0],
        [0, 0, 1, 2],
        [1, 3, None, None],
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--remap=1:2"], "SET:BINDING=SET:BINDING"),
        (["--remap=1:2=3:-4"], "SET:BINDING=SET:BINDING"),
        (["--remap=1:2=3:4x"], "SET:BINDING=SET:BINDING"),
        (["--remap=1:2=0:3000000000"], "at most"),
        (["--remap=1:2=0:0", "--remap=1:2=0:1"], "remapped twice"),
        (["--convert-depth=from-opengl", "--convert-depth=to-opengl"], "only one way"),
    ],
)
def test_wrong_options_are_reported(swizzle, tmp_path, options, message):
    done = swizzle.run("compile", *options, written(tmp_path, "a.comp", RESOURCES))
    assert done.returncode == 2
    assert message in done.stderr
