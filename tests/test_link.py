"""Linking, and the resource limits.

The files of tests/link hold programs. '==== TITLE; OPTIONS' starts one, by default in OpenGL's
dialect, and '---- FILE VERSION' one of its sources. A line may end in '// error: PART OF THE TEXT',
'// warning: PART' or '// note', and the linker must report just those.
"""

import json
import re

import pytest
from execution import FOLDER
from harness import TESTS, validate


def read_programs():
    for path in sorted((TESTS / "link").glob("*.txt")):
        for program in re.split(r"(?m)^==== ", path.read_text())[1:]:
            heading, _, body = program.partition("\n")
            title, _, options = heading.partition(";")
            sources = {}
            for source in re.split(r"(?m)^---- ", body)[1:]:
                name, _, text = source.partition(" ")
                sources[name] = "#version " + text
            yield pytest.param(sources, options.split() or ["--dialect", "opengl"], id=title)


def write(swizzle, sources):
    for name, text in sources.items():
        (swizzle.folder / name).write_text(text)
    return list(sources)


def link(swizzle, action, sources, *options):
    done = swizzle.run(action, "--link", "--verify", *write(swizzle, sources), *options)
    assert done.returncode == 0, done.stderr
    return done


def assert_can_be_written(swizzle, sources, options):
    if "vulkan" in options:
        link(swizzle, "compile", sources, *options, "-o", "spirv")
        for module in (swizzle.folder / "spirv").iterdir():
            validate(module)
    else:
        options = [*options, "--env", "opengl"]
    link(swizzle, "compile", sources, *options, "--to", "glsl", "-o", "text")
    stages = {f"again.{p.stem}": p.read_text() for p in (swizzle.folder / "text").iterdir()}
    assert len(stages) == len({name.split(".")[1] for name in sources})
    link(swizzle, "check", stages, *options, "--to", "glsl")


@pytest.mark.parametrize(("sources", "options"), list(read_programs()))
def test_program(swizzle, sources, options):
    expected = {
        (name, number, mark[1]): mark[2]
        for name, text in sources.items()
        for number, line in enumerate(text.splitlines(), 1)
        if (mark := re.search(r"// (error|warning|note):? ?(.*)", line))
    }
    done = swizzle.run("check", "--link", "--diagnostics=json", *options, *write(swizzle, sources))
    found = {
        (each["file"], each["line"], each["severity"]): each["message"]
        for each in map(json.loads, done.stderr.splitlines())
    }
    assert found.keys() == expected.keys(), found
    assert all(part in found[place] for place, part in expected.items()), found
    assert done.returncode == bool(expected)
    if not expected:
        assert_can_be_written(swizzle, sources, options)


def test_merged_units_compute_together(swizzle, device):
    library = """#version 450
        struct Pair { int a, b; };
        Pair pair;
        int total;
        int late = int(gl_NumWorkGroups.x) + 4;
        int values[];
        int add(int x) { total += x; values[3] = pair.b; return total; }
        float add(float x) { return x + 0.5; }
        """
    checks = """#version 450
        #include <expect.glsl>
        struct Pair { int a, b; };
        Pair pair = Pair(1, 2);
        int total = 10, late, values[];
        int add(int);
        float add(float);
        void run_checks() {
            values[1] = 7;
            EXPECT(add(hide(1)) == 11 && total == 11);
            EXPECT(add(1.0) == 1.5);
            EXPECT(late == 5);
            EXPECT(values[1] == 7 && values[3] == 2);
        }
        """
    link(swizzle, "compile", {"library.comp": library, "checks.comp": checks}, "-I", FOLDER)
    validate(swizzle.folder / "comp.spv")
    assert device.execute(swizzle.folder / "comp.spv") == (4, [])


def reflect(swizzle, sources, *options):
    return json.loads(link(swizzle, "reflect", sources, *options).stdout)


def test_auto_bind_numbers_the_stages_alike(swizzle):
    vertex = """#version 450
        uniform Camera { mat4 view; };
        layout(binding = 0) uniform sampler2D heights;
        out vec4 unread;
        out mat2 turn;
        out vec2 uv;
        layout(location = 5) out float given;
        out float taken;
        void main() { gl_Position = view[0]; }
        """
    fragment = """#version 450
        uniform sampler2D colors;
        uniform sampler2D heights;
        uniform Camera { mat4 view; };
        in float unwritten;
        in float given;
        in vec2 uv;
        in mat2 turn;
        layout(location = 1) in float taken;
        out vec4 color;
        void main() { color = texture(colors, turn * uv) * given * taken; }
        """
    stages = reflect(swizzle, {"a.vert": vertex, "a.frag": fragment}, "--auto-bind")

    def locations(stage, side):
        variables = stages[stage]["entry_points"][0][side]
        return {
            each["name"]: each["location"] for each in variables if each.get("location", -1) >= 0
        }

    def bindings(stage):
        return {each["name"] or "Camera": each["binding"] for each in stages[stage]["resources"]}

    common = {"taken": 1, "turn": 2, "uv": 4, "given": 5}
    assert locations("vert", "outputs") == {**common, "unread": 0}
    assert locations("frag", "inputs") == {**common, "unwritten": 6}
    assert bindings("vert") == {"heights": 0, "Camera": 1}
    assert bindings("frag") == {"heights": 0, "Camera": 1, "colors": 2}


def test_arrays_get_one_size_in_all_stages(swizzle):
    sources = {
        "a.vert": "#version 150\nuniform float u[]; out float v[]; void main() { v[0] = u[5]; }",
        "a.frag": "#version 150\nuniform float u[]; in float v[]; out float color;\n"
        "void main() { color = u[1] + v[2]; }",
    }
    link(swizzle, "compile", sources, "--dialect=opengl", "--env=opengl", "--to=glsl")
    for stage in ("vert", "frag"):
        text = (swizzle.folder / f"{stage}.glsl").read_text()
        assert "float u[6];" in text
        assert "float v[3];" in text


EMPTY = "#version 450\nvoid main() {}\n"


def test_a_pragma_chooses_the_stage_and_the_depfile_has_every_source(swizzle):
    write(swizzle, {"common.h": "void f() {}\n"})
    sources = {
        "a.glsl": EMPTY + "#pragma shader_stage(vertex)\n",
        "b.frag": EMPTY + '#include "common.h"\n',
    }
    link(swizzle, "compile", sources, "-o", "out", "--depfile", "out.d", "-g")
    assert (swizzle.folder / "out.d").read_text() == (
        "out/vert.spv: a.glsl b.frag common.h\nout/frag.spv: a.glsl b.frag common.h\n"
    )
    assert b"common.h" in (swizzle.folder / "out/frag.spv").read_bytes()
    assert b"common.h" not in (swizzle.folder / "out/vert.spv").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("a.vert bad.frag -o out", 1, "not declared"),
        ("a.vert a.geom --to wgsl -o out", 1, "geometry"),
        ("a.vert missing.frag -o out", 2, "cannot read"),
        ("a.vert a.wgsl -o out", 2, "only GLSL"),
        ("a.vert frag.glsl -o out", 2, "stage cannot be told"),
        ("a.vert -o -", 2, "a file for each stage"),
        ("--stage frag --to glsl frag.glsl", 2, "the shader's source"),
    ],
)
def test_a_failed_link_writes_nothing(swizzle, arguments, status, message):
    geometry = EMPTY + "layout(points) in; layout(points, max_vertices = 1) out;"
    sources = {"a.vert": EMPTY, "frag.glsl": EMPTY, "a.geom": geometry, "a.wgsl": ""}
    names = write(swizzle, {**sources, "bad.frag": EMPTY + "int a = b;"})
    done = swizzle.run("compile", "--link", *arguments.split())
    assert done.returncode == status
    assert message in done.stderr
    assert {path.name for path in swizzle.folder.iterdir()} == set(names)
    assert (swizzle.folder / "frag.glsl").read_text() == EMPTY


def test_the_extensions_are_listed(swizzle):
    names = swizzle.run("--extensions").stdout.split()
    assert "GL_EXT_ray_query" in names
    assert len(names) == len(set(names))
    assert all(re.fullmatch(r"GL_\w+", name) for name in names)


def check_within(swizzle, limits, name, source):
    write(swizzle, {"limits.conf": limits, name: "#version 450 compatibility\n" + source})
    return swizzle.run("check", "--dialect=opengl", "--limits", "limits.conf", name)


@pytest.mark.parametrize(
    ("limit", "enough", "name", "source"),
    [
        ("MaxLights", 40, "a.vert", "float a[gl_MaxLights - 39];"),
        ("MaxLights", 40, "a.vert", "vec4 a = gl_LightSource[39].diffuse;"),
        ("MaxDrawBuffers", 2, "a.frag", "void main() { gl_FragData[1] = vec4(0); }"),
        ("MaxClipDistances", 3, "a.vert", "out float gl_ClipDistance[3];"),
        ("MaxComputeWorkGroupSizeZ", 100, "a.comp", "layout(local_size_z = 100) in;"),
        ("MaxComputeWorkGroupCountY", 2, "a.comp", "int a[gl_MaxComputeWorkGroupCount.y - 1];"),
        ("MaxGeometryOutputVertices", 300, "a.geom", "layout(max_vertices = 300) out;"),
        ("MaxAtomicCounterBindings", 3, "a.frag", "layout(binding = 2) uniform atomic_uint a;"),
        ("MaxTransformFeedbackBuffers", 9, "a.vert", "layout(xfb_buffer = 8) out;"),
        ("MaxTransformFeedbackInterleavedComponents", 8, "a.vert", "layout(xfb_stride = 32) out;"),
    ],
)
def test_a_limit_is_enforced(swizzle, limit, enough, name, source):
    done = check_within(swizzle, f"{limit} {enough}", name, source)
    assert done.returncode == 0, done.stderr
    assert check_within(swizzle, f"{limit} {enough - 1}\r\n", name, source).returncode == 1


def test_the_default_limits_can_be_read_back(swizzle):
    limits = swizzle.run("--default-limits").stdout
    assert "\nMinProgramTexelOffset -8\n" in limits
    assert check_within(swizzle, limits, "a.vert", "").returncode == 0


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ("MaxLigths 3", "'MaxLights'"),
        ("MaxLights", "a whole number must follow"),
        ("MaxLights 99999999999", "a whole number must follow"),
        ("MaxLights -1", "must be from 0"),
        ("whileLoops 0", "not implemented"),
    ],
)
def test_wrong_limits_are_refused(swizzle, limits, message):
    done = check_within(swizzle, limits, "a.vert", "")
    assert done.returncode == 2
    assert message in done.stderr
