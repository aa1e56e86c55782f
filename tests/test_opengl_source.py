"""GLSL for OpenGL, from GLSL for OpenGL. Mesa draws the source and the output, which must agree."""

import ctypes
import json
import re
import struct

import pytest
from opengl import GL, Program, array, compile_shader, make_texture

DIALECT = ["--verify", "--dialect=opengl", "--env=opengl", "--to=glsl"]
CORNERS = [-1, -1, 0, 1, 1, -1, 0, 1, -1, 1, 0, 1, 1, 1, 0, 1]
PLAIN_VERTEX = "#version 150\nin vec4 corner;\nvoid main() { gl_Position = corner; }"


def translate(swizzle, stages, *options):
    """The text of each stage of a program."""
    for stage, source in stages.items():
        (swizzle.folder / f"in.{stage}").write_text(source)
    files = [f"in.{stage}" for stage in stages]
    done = swizzle.run("compile", "--link", *DIALECT, *options, *files, "-o", "out")
    assert done.returncode == 0, done.stderr
    return {stage: (swizzle.folder / f"out/{stage}.glsl").read_text() for stage in stages}


def version_of(text):
    number = re.match(r"#version (\d+)", text)[1]
    return number + "es" * (number in ("100", "300", "310", "320"))


def accepted(swizzle, stage, source, *options):
    """One stage without its line ends, once Mesa has taken it."""
    text = translate(swizzle, {stage: source}, *options)[stage]
    compile_shader(version_of(text), stage, text)
    return " ".join(text.split())


def draw(stages, prepare):
    """An application that knows the program by its names. `prepare` sets its uniforms."""
    inputs = [{"location": 0, "output_name": name} for name in ("corner", "x_gl_Vertex")]
    program = Program(
        version_of(stages["vert"]),
        [
            (text, {"entry_points": [{"stage": stage, "inputs": inputs}]})
            for stage, text in stages.items()
        ],
    )
    prepare(program.id)
    return program.draw(4, 4, [CORNERS])


def drawn_alike(swizzle, stages, prepare, *options):
    picture = draw(stages, prepare)
    output = translate(swizzle, stages, *options)
    assert draw(output, prepare) == picture
    assert any(pixel[:3] != (0, 0, 0) for row in picture for pixel in row)
    return output


def set_floats(program, **uniforms):
    for name, values in uniforms.items():
        place = GL.glGetUniformLocation(program, name)
        assert place >= 0, name
        getattr(GL, f"glUniform{len(values)}f")(place, *values)


def bind_texture(program, name):
    GL.glActiveTexture(GL.GL_TEXTURE3)
    make_texture(2, 1, bytes([250, 40, 10, 255, 0, 90, 200, 255]))
    GL.glUniform1i(GL.glGetUniformLocation(program, name), 3)


# The interface


def test_names_and_uniforms_are_kept(swizzle):
    shared = "#version 120\nvarying vec2 _At; uniform float step; uniform vec2 a__b;\n"
    stages = {
        "vert": shared + "attribute vec4 corner;\n"
        "void main() { gl_Position = corner; _At = corner.xy * step + a__b; }",
        "frag": shared + "struct Paint { sampler2D texture; vec4 sample; };\n"
        "uniform Paint paints[2]; uniform float gains[2] = float[](0.5, 0.75);\n"
        "varying float idle;\n"
        "vec4 dip(Paint paint) { return texture2D(paint.texture, _At) + paint.sample; }\n"
        "void main() { gl_FragColor = dip(paints[1]) * gains[1]; }",
    }

    def prepare(program):
        set_floats(program, step=[0.5], a__b=[0.5, 0.5], **{"paints[1].sample": [0, 0.1, 0, 0]})
        bind_texture(program, "paints[1].texture")

    output = drawn_alike(swizzle, stages, prepare)
    assert "varying float idle;" in output["frag"]
    assert "layout" not in output["frag"]


def test_slots_and_packings_stay_as_given(swizzle):
    source = """#version 430
layout(location = 7) uniform vec4 tint;
layout(binding = 79) uniform sampler2D far;
uniform sampler2D unbound;
uniform Open { vec4 a; };
layout(packed) uniform Tight { vec4 b; };
layout(std140) uniform Fixed { vec4 c; };
out vec4 color;
void main() { color = tint + a + b + c; }"""
    text = " ".join(translate(swizzle, {"frag": source})["frag"].split())
    assert (
        "layout(location = 7) uniform vec4 tint; layout(binding = 79) uniform sampler2D far;"
        " uniform sampler2D unbound; uniform Open { vec4 a; }; layout(packed) uniform Tight {"
        " vec4 b; }; layout(std140) uniform Fixed { vec4 c; }; out vec4 color;"
    ) in text


def test_reflection_lists_uniforms_and_counters(swizzle):
    (swizzle.folder / "in.frag").write_text("""#version 430
layout(location = 7) uniform vec4 tints[3];
layout(binding = 0, offset = 8) uniform atomic_uint hits;
uniform float sampler;
void main() {}""")
    resources = json.loads(swizzle.run("reflect", *DIALECT, "in.frag").stdout)["resources"]
    keys = "output_name", "kind", "count", "location", "binding", "offset"
    assert [tuple(resource.get(key) for key in keys) for resource in resources] == [
        ("tints", "uniform", 3, 7, None, None),
        ("hits", "atomic_counter", 1, None, 0, 8),
        ("sampler", "uniform", 1, None, None, None),
    ]


def test_the_extensions_of_the_source_serve(swizzle):
    source = """#version 150
#extension GL_ARB_gpu_shader5 : enable
#extension GL_ARB_derivative_control : enable
uniform int bits; out vec4 color;
void main() { color = vec4(bitCount(bits), intBitsToFloat(bits), 0, 1); }"""
    text = accepted(swizzle, "frag", source)
    assert re.findall(r"#extension (\w+ : \w+)", text) == [
        "GL_ARB_derivative_control : enable",
        "GL_ARB_gpu_shader5 : require",
    ]
    assert "bitCount(bits)" in text
    assert "#extension" not in accepted(swizzle, "frag", source, "--glsl-version=450")


@pytest.mark.parametrize(
    ("extension", "declaration", "color"),
    [
        ("gpu_shader_fp64", "uniform double d; int e;", "vec4(fma(d, d, ldexp(frexp(d, e), 2)))"),
        ("gpu_shader5", "uniform int i;", "vec4(gl_SampleMaskIn[i])"),
        ("texture_query_lod", "uniform sampler2D s;", "textureQueryLOD(s, vec2(1)).xyxy"),
        ("shader_storage_buffer_object", "layout(binding = 1) buffer B { vec4 b; };", "b"),
        (
            "shader_image_load_store",
            "layout(r32f) uniform image1D all[2]; uniform int i;",
            "imageLoad(all[i], 0)",
        ),
    ],
)
def test_an_extension_needs_no_other(swizzle, extension, declaration, color):
    source = f"""#version 150
#extension GL_ARB_{extension} : require
{declaration} out vec4 color;
void main() {{ const float flat_slope = dFdx(2.0); color = {color} + flat_slope; }}"""
    assert re.findall(r"GL_ARB_(\w+)", accepted(swizzle, "frag", source)) == [extension]


@pytest.mark.parametrize(
    ("vertex", "fragment"),
    [("#pragma STDGL invariant(all)\nout", "invariant in"), ("invariant out", "invariant in")],
)
def test_stages_still_agree_on_invariance(swizzle, vertex, fragment):
    stages = {
        "vert": f"#version 150\n{vertex} vec4 at; in vec4 corner;\n"
        "void main() { gl_Position = at = corner; }",
        "frag": f"#version 150\n{fragment} vec4 at; out vec4 color;\nvoid main() {{ color = at; }}",
    }
    assert vertex.split("\n")[0] in drawn_alike(swizzle, stages, lambda _: None)["vert"]


def test_constants_are_those_that_a_driver_finds(swizzle):
    source = """#version 400
#define LINES(argument) argument, __LINE__
out uvec3 color;
void main() { color = uvec3(LINES(__LINE__
), packUnorm2x16(vec2(0.9, -1))); }"""
    assert "uvec3(4u, 5u, 58982u)" in accepted(swizzle, "frag", source)


# Fixed functions

FIXED = {
    "vert": """#version 110
void main() {
    gl_Position = ftransform();
    gl_TexCoord[1] = gl_Vertex * 0.5 + 0.5;
    gl_TexCoord[2] = gl_Vertex;
    gl_FrontColor = gl_Vertex.yxzw * 3.0;
}""",
    "frag": """#version 110
uniform sampler2D texture;
float glow(gl_FogParameters fog) { return fog.density; }
void main() {
    gl_FragColor = texture2D(texture, gl_TexCoord[1].xy) * glow(gl_Fog) + gl_Color * 0.25;
    gl_FragColor.b *= gl_DepthRange.far;
}""",
}


def set_fixed_state(program):
    bind_texture(program, "texture")
    GL.glFogf(GL.GL_FOG_DENSITY, 0.5)


def test_fixed_functions_are_kept(swizzle):
    output = drawn_alike(swizzle, FIXED, set_fixed_state)
    assert "gl_Position = ftransform();" in output["vert"]
    assert "struct" not in output["frag"]


@pytest.mark.parametrize("version", ["140", "330", "450", "100es", "300es"])
def test_fixed_functions_become_variables(swizzle, version):
    def prepare(program):
        bind_texture(program, "texture" if version == "100es" else "texture_")
        set_floats(program, **{"x_gl_Fog.density": [0.5]})
        place = GL.glGetUniformLocation(program, "x_gl_ModelViewProjectionMatrix")
        identity = [float(i % 5 == 0) for i in range(16)]
        GL.glUniformMatrix4fv(place, 1, False, array(ctypes.c_float, identity))

    output = translate(swizzle, FIXED, f"--glsl-version={version}")
    assert "compatibility" not in output["vert"]
    assert draw(output, prepare) == draw(FIXED, set_fixed_state)


def test_redeclarations_and_the_profile_are_kept(swizzle):
    source = """#version 150 compatibility
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
smooth in vec4 gl_Color;
flat in vec4 gl_SecondaryColor;
uniform sampler2DShadow depths;
void main() { gl_FragData[1] = gl_FragCoord + gl_Color + gl_SecondaryColor;
              gl_FragData[0] = shadow2D(depths, gl_Color.rgb); }"""
    text = accepted(swizzle, "frag", source, "--glsl-version=430")
    assert text.startswith("#version 430 compatibility")
    for line in source.splitlines()[1:4]:
        assert line in text
    assert "gl_FragData[0] = shadow2D(depths, " in text


# Counters and subroutines


@pytest.mark.parametrize("version", ["430", "450"])
def test_counters_count(swizzle, version):
    source = """#version 430
#extension GL_ARB_shader_atomic_counter_ops : require
layout(local_size_x = 1) in;
layout(binding = 0, offset = 4) uniform atomic_uint lone;
layout(binding = 0) uniform atomic_uint grid[2][2];
layout(std430, binding = 0) buffer Results { uint results[]; };
uint bump(atomic_uint counter) { return atomicCounterIncrement(counter); }
void main() {
    results[0] = bump(lone) * 100u + bump(lone);
    results[1] = atomicCounterDecrement(grid[1][0]);
    memoryBarrierAtomicCounter();
    atomicCounterCompSwapARB(grid[0][1], 3u, 77u);
    results[2] = atomicCounter(grid[0][1]);
}"""
    text = translate(swizzle, {"comp": source}, f"--glsl-version={version}")["comp"]
    program = Program(version, [(text, {"entry_points": [{"stage": "comp"}]})])
    program.bind_buffer(GL.GL_ATOMIC_COUNTER_BUFFER, 0, struct.pack("6I", *range(6)))
    assert program.compute(0, 3) == [102, 3, 77]


SUBROUTINES = {
    "vert": PLAIN_VERTEX,
    "frag": """#version 430
subroutine vec4 Shade(float level, out float rest);
subroutine uniform Shade shades[2];
subroutine(Shade) vec4 red(float level, out float rest) {
    rest = 0.25;
    return vec4(level, 0, 0, 1);
}
layout(index = 0) subroutine(Shade) vec4 blue(float level, out float rest) {
    rest = 0.5;
    return vec4(0, 0, level, 1);
}
out vec4 color;
void main() {
    int i = int(gl_FragCoord.z * 0.0);
    float rest;
    color = shades[i](1.0, rest);
    color += shades[i + 1](rest, rest);
    color.g = rest;
}""",
}


def choose_subroutines(program):
    stage = GL.GL_FRAGMENT_SHADER
    chosen = [GL.glGetSubroutineIndex(program, stage, name) for name in (b"red", b"blue")]
    GL.glUniformSubroutinesuiv(stage, 2, array(ctypes.c_uint32, chosen))


def test_subroutines_are_kept(swizzle):
    text = drawn_alike(swizzle, SUBROUTINES, choose_subroutines)["frag"]
    assert "layout(index = 0) subroutine(Shade) vec4 blue(" in text


def test_subroutines_become_a_switch_where_they_are_lacking(swizzle):
    output = translate(swizzle, SUBROUTINES, "--glsl-version=300es")
    done = swizzle.run("reflect", *DIALECT, "--glsl-version=300es", "in.frag")
    indexes = {each["name"]: each["value"] for each in json.loads(done.stdout)["constants"]}
    assert indexes == {"red": 1, "blue": 0}

    def prepare(program):
        GL.glUniform1uiv(GL.glGetUniformLocation(program, "shades"), 2, [1, 0])

    assert draw(output, prepare) == draw(SUBROUTINES, choose_subroutines)


# What another version can't have


@pytest.mark.parametrize(
    ("source", "version", "fault"),
    [
        ("uniform float gain = 2.0; out vec4 color;", "300es", "initializers of uniforms"),
        ("out vec4 color, other;", "300es", "without locations"),
        ("out vec4 color, other;", "120", "without locations"),
        ("layout(origin_upper_left) in vec4 gl_FragCoord; out vec4 color;", "300es", "origin"),
    ],
)
def test_refusals(swizzle, source, version, fault):
    (swizzle.folder / "in.frag").write_text(f"#version 150\n{source}\nvoid main() {{}}")
    done = swizzle.run("compile", *DIALECT, f"--glsl-version={version}", "in.frag", "-o", "-")
    assert done.returncode == 1
    assert fault in done.stderr
