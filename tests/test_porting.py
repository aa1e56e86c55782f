"""A ported shader draws what the original draws on Mesa, and reflection says where all went.

No axis is flipped, so the pictures have the same rows: the first is where Y is -1.
"""

import json

import pytest
from harness import ROOT, TESTS, disassemble, validate
from opengl import GL, Program, make_texture, translate
from test_pictures import HEIGHT, IMAGES, WIDTH, assert_alike, corners, render, uniform_buffers
from uniforms import given_leaves, pack, unpack

FOLDER = TESTS / "porting"
OPENGL = "--dialect=opengl"
RECTANGLE = """#version {}
{} vec2 corner;
{} vec2 uv;
void main() {{ uv = corner; gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0); }}
"""
# For each shader: its version, its uniforms, and its samplers in the order of their bindings.
SCENES = {
    "uniforms.frag": ("120", {"mirrors": [0, 1], "floor_": [0.1]}, []),
    "rectangle.frag": ("150", {}, ["image"]),
    "materials.frag": (
        "100es",
        {"material": [0.6, 1, 1, 0.5, 2, 0.2, 0.9, 0.4]},
        ["material.layers[0].map", "material.layers[1].map", "material.maps.only"],
    ),
}
INTEGER = {"kind": "scalar", "scalar": "i32"}


def original(version, vertex, fragment, attributes):
    """The sources as they are. `attributes` are names by location."""
    inputs = [{"location": at, "output_name": name} for at, name in attributes.items()]
    stages = [
        (text, {"entry_points": [{"stage": stage, "inputs": inputs}], "resources": []})
        for stage, text in (("vert", vertex), ("frag", fragment))
    ]
    return Program(version, stages)


def over_rectangle(version, fragment):
    is_old = version in ("100es", "120")
    spelt = {"100es": "100", "300es": "300 es"}.get(version, version)
    vertex = RECTANGLE.format(spelt, *(("attribute", "varying") if is_old else ("in", "out")))
    return original(version, vertex, fragment, {0: "corner"})


def bind_image(program, name, unit, rows, target=GL.GL_TEXTURE_2D):
    GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
    texels = bytes(part for row in rows for pixel in row for part in pixel)
    make_texture(len(rows[0]), len(rows), texels, target)
    program.set_plain(INTEGER, name, [unit])


def set_by_name(program, swizzle, shader, uniforms):
    reflection, buffers = uniform_buffers(swizzle, shader, OPENGL)
    for buffer in buffers:
        for kind, path, _, values in given_leaves(reflection, buffer, uniforms):
            program.set_plain(kind, path, values)


def draw_original(swizzle, name):
    version, uniforms, samplers = SCENES[name]
    program = over_rectangle(version, (FOLDER / name).read_text())
    set_by_name(program, swizzle, FOLDER / name, uniforms)
    target = GL.GL_TEXTURE_RECTANGLE if name == "rectangle.frag" else GL.GL_TEXTURE_2D
    for unit, sampler in enumerate(samplers):
        bind_image(program, sampler, unit, IMAGES[unit], target)
    return program.draw(WIDTH, HEIGHT, [corners(1, 1)])


def initializers(reflection):
    members = [member for struct in reflection["structs"] for member in struct["members"]]
    return {m["name"]: m["initializer"] for m in members if "initializer" in m}


def render_text(swizzle, shader, target, uniforms, image_count, *drawing):
    """Writes the shader as text, and draws that with the bytes that reflection asks for."""
    options = [OPENGL, f"--to={target}", *(["--env=vulkan1.1"] if target == "glsl" else [])]
    text = swizzle.folder / f"text.{'frag' if target == 'glsl' else target}"
    done = swizzle.run("compile", "--verify", *options, shader, "-o", text)
    assert done.returncode == 0, done.stderr
    source, written = uniform_buffers(swizzle, shader, *options)
    reflection, read = uniform_buffers(swizzle, text)
    values = {}
    for before, after in zip(written, read, strict=True):
        values |= unpack(reflection, after, pack(source, before, initializers(source) | uniforms))
    return render(swizzle, text, values, image_count, *drawing)


@pytest.mark.parametrize("target", ["spirv", "glsl", "wgsl"])
@pytest.mark.parametrize("name", SCENES)
def test_fragment_shader_draws_alike(swizzle, name, target):
    _, uniforms, samplers = SCENES[name]
    if target == "spirv":
        picture = render(swizzle, FOLDER / name, uniforms, len(samplers), OPENGL)
    else:
        picture = render_text(swizzle, FOLDER / name, target, uniforms, len(samplers))
    assert_alike(picture, draw_original(swizzle, name))


def port_to_glsl(swizzle, *shaders):
    """The stages for Vulkan, each translated alone for OpenGL: only their numbers join them."""
    options = [OPENGL, "--verify", "--link", "--to=glsl", "--env=vulkan1.1"]
    done = swizzle.run("compile", *options, *shaders, "-o", "ported")
    assert done.returncode == 0, done.stderr
    stages = [shader.suffix[1:] for shader in shaders]
    return [
        translate(swizzle, f"ported/{stage}.glsl", "450", "--dialect=vulkan", f"--stage={stage}")
        for stage in stages
    ]


def test_fixed_functions_draw_alike(swizzle):
    vertex, fragment = FOLDER / "fixed.vert", FOLDER / "fixed.frag"
    matrix = [2, 0, 0, 0, 0.25, 1.75, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1]
    color, texture_coordinate, weights = [2, 3, 1, 1], [0.1, -0.2, 0, 1], [1, 0.5, 0.25, 1]
    program = original("120", vertex.read_text(), fragment.read_text(), {1: "weight"})
    GL.glLoadMatrixf(matrix)
    GL.glColor4f(*color)
    GL.glTexCoord4f(*texture_coordinate)
    set_by_name(program, swizzle, vertex, {"shift": [0.2, 0.1]})
    bind_image(program, "image", 0, IMAGES[0])
    wanted = program.draw(WIDTH, HEIGHT, [corners(1, 1), weights])
    # Other tests share the context.
    GL.glLoadIdentity()
    GL.glColor4f(1, 1, 1, 1)
    GL.glTexCoord4f(0, 0, 0, 1)

    program = Program("450", port_to_glsl(swizzle, vertex, fragment))
    uniforms = {"shift": [0.2, 0.1], "x_gl_ModelViewProjectionMatrix": matrix}
    program.set_uniforms(uniforms | initializers(reflect(swizzle, vertex)))
    program.set_images(IMAGES[:1])
    at = {0: corners(1, 1), 1: weights, 3: color * 4, 8: texture_coordinate * 4}
    assert_alike(program.draw(WIDTH, HEIGHT, [at.get(i, [0] * 4) for i in range(9)]), wanted)


def test_counters_count_alike(swizzle):
    program = Program("450", port_to_glsl(swizzle, FOLDER / "counters.comp"))
    reflection = reflect(swizzle, FOLDER / "counters.comp")
    program.set_uniforms(initializers(reflection))
    [counters] = [r for r in reflection["resources"] if r["type"]["name"] == "Counters0"]
    assert (counters["source_binding"], counters["is_gathered"]) == (0, True)
    members = reflection["structs"][counters["type"]["index"]]["members"]
    assert [(m["name"], m["offset"]) for m in members] == [("one", 0), ("many", 8)]
    program.bind_buffer(GL.GL_SHADER_STORAGE_BUFFER, counters["binding"], bytes(24))
    assert program.compute(0, 7) == [0, 9, 9, 7, 20, 30, 5]


# Shadertoy

SITE = """#version 300 es
precision highp float;
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime;
uniform sampler2D iChannel1;
out vec4 result;
{}
void main() {{ mainImage(result, gl_FragCoord.xy); }}
"""
# What WebGL does by itself.
ZEROED = {
    "float total;": "float total = 0.;",
    "for (float i;": "sum = vec3(0); for (float i = 0.;",
    "    vec2 uv": "color = vec4(0); vec2 uv",
}
TOY_UNIFORMS = {
    "iResolution": [WIDTH, HEIGHT, 1],
    "iTime": [1.5],
    "iChannelResolution": [0, 0, 0, len(IMAGES[1][0]), len(IMAGES[1]), 1],
}


def draw_as_the_site_does(swizzle, shader):
    """The site shows the last row at the top, and turns images over as it loads them."""
    text = shader.read_text()
    for before, after in ZEROED.items() if shader.name == "toy.frag" else []:
        text = text.replace(before, after)
    program = over_rectangle("300es", SITE.format(text))
    set_by_name(program, swizzle, shader, TOY_UNIFORMS)
    bind_image(program, "iChannel1", 0, IMAGES[1][::-1])
    return program.draw(WIDTH, HEIGHT, [corners(1, 1)])[::-1]


@pytest.mark.parametrize("options", [[], ["--flip-y"]], ids=["plain", "flipped"])
@pytest.mark.parametrize("shader", [FOLDER / "toy.frag", ROOT / "examples/dunes.frag"])
def test_shadertoy_draws_the_right_way_up(swizzle, shader, options):
    picture = render(swizzle, shader, {"iTime": [1.5]}, 2, *options)
    assert_alike(picture, draw_as_the_site_does(swizzle, shader))


def test_shadertoy_as_wgsl(swizzle):
    shader = ROOT / "examples/dunes.frag"
    picture = render_text(swizzle, shader, "wgsl", TOY_UNIFORMS, 0)
    assert_alike(picture, draw_as_the_site_does(swizzle, shader))


def test_shadertoy_may_declare_its_inputs(swizzle):
    source = """uniform samplerCube iChannel0;
        #ifdef STANDALONE
        uniform float iTime;
        void main() {}
        #endif
        #define mainImage(color, at) color = texture(iChannel0, vec3(at, iTime))"""
    done = swizzle.run("reflect", "-", input=source)
    assert done.returncode == 0, done.stderr
    reflection = json.loads(done.stdout)
    images = {
        r["name"]: (r["binding"], r["type"].get("dimension")) for r in reflection["resources"]
    }
    assert reflection["is_shadertoy"]
    assert (images["iChannel0"], images["iChannel3"]) == ((1, "cube"), (4, "2d"))


def test_rendering_bottom_up(swizzle):
    picture = render(swizzle, FOLDER / "rectangle.frag", {}, 1, OPENGL, "--flip-y")
    program = over_rectangle("150", (FOLDER / "rectangle.frag").read_text())
    bind_image(program, "image", 0, IMAGES[0][::-1], GL.GL_TEXTURE_RECTANGLE)
    assert_alike(picture, program.draw(WIDTH, HEIGHT, [corners(1, 1)])[::-1])


# Where things go


def reflect(swizzle, *arguments):
    done = swizzle.run("reflect", OPENGL, *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def write_stages(swizzle, **sources):
    for stage, text in sources.items():
        (swizzle.folder / f"in.{stage}").write_text(text)
    return [f"in.{stage}" for stage in sources]


def port_stages(swizzle, **sources):
    """The reflection of each stage, whose SPIR-V is valid."""
    files = write_stages(swizzle, **sources)
    done = swizzle.run("compile", OPENGL, "--verify", "--link", *files, "-o", "ported")
    assert done.returncode == 0, done.stderr
    for stage in sources:
        validate(swizzle.folder / f"ported/{stage}.spv")
    return reflect(swizzle, "--link", *files).values()


def bindings(reflection):
    return {r["name"] or r["type"]["name"]: r["binding"] for r in reflection["resources"]}


def locations(reflection, side):
    variables = reflection["entry_points"][0][side]
    return {v["name"]: v["location"] for v in variables if "location" in v}


def test_binding_spaces_become_one(swizzle):
    vertex, fragment = port_stages(
        swizzle,
        vert="""#version 450
            uniform sampler2D both;
            layout(binding = 0) uniform Camera { vec4 eye; };
            layout(binding = 2) uniform sampler2D heights[2];
            void main() { gl_Position = texture(both, eye.xy) + texture(heights[1], eye.zw); }""",
        frag="""#version 450
            layout(binding = 0, rgba8) uniform image2D canvas;
            layout(binding = 5) uniform sampler2D both;
            layout(binding = 3) buffer Data { vec4 data; };
            uniform sampler2D grid[2][3];
            uniform int row;
            void main() { imageStore(canvas, ivec2(0), data + texture(grid[row][1], vec2(0))); }""",
    )
    assert bindings(vertex) == {"Camera": 0, "both": 5, "heights": 6}
    assert bindings(fragment) == {"Uniforms": 1, "canvas": 2, "Data": 3, "both": 5, "grid": 8}
    moved = {r["name"]: r["source_binding"] for r in vertex["resources"] if "source_binding" in r}
    assert moved == {"heights": 2}


def test_varyings_are_matched_by_name(swizzle):
    vertex, geometry, fragment = port_stages(
        swizzle,
        vert="""#version 410 compatibility
            out mat2 wide;
            layout(location = 1) out float given;
            out Block { vec2 inner; } block;
            void main() { gl_Position = gl_TexCoord[3] = gl_FrontColor = gl_Vertex; }""",
        geom="""#version 410 compatibility
            layout(points) in;
            layout(points, max_vertices = 1) out;
            in Block { vec2 inner; } other[];
            in vec3 unused[];
            in mat2 wide[];
            void main() {
                gl_Position = gl_in[0].gl_Position * gl_in[0].gl_TexCoord[1];
                gl_FrontColor = gl_in[0].gl_FrontColor + vec4(wide[0][1], other[0].inner);
                EmitVertex();
            }""",
        frag="""#version 410 compatibility
            void main() { gl_FragColor = gl_Color + gl_FogFragCoord; }""",
    )
    written, read = locations(vertex, "outputs"), locations(geometry, "inputs")
    assert (written["given"], written["block"], written["wide"]) == (1, 0, 2)
    assert read == {"other": 0} | {n: written[n] for n in ("wide", "gl_TexCoord", "gl_FrontColor")}
    written, read = locations(geometry, "outputs"), locations(fragment, "inputs")
    assert written == {
        "gl_FrontColor": read["gl_Color"],
        "gl_FogFragCoord": read["gl_FogFragCoord"],
    }


def test_stages_share_one_block_of_uniforms(swizzle):
    stages = port_stages(
        swizzle,
        vert="""#version 120
            struct Pair { ivec2 first; bool second; };
            uniform Pair pair = Pair(ivec2(1, -2), true);
            uniform float open[];
            void main() { gl_Position = vec4(pair.first, open[0], 1); }""",
        frag="""#version 120
            uniform float open[];
            uniform vec3 tint = vec3(0.1);
            void main() { gl_FragColor = vec4(tint, open[2]); }""",
    )
    for stage in stages:
        [block] = [struct for struct in stage["structs"] if struct["name"] == "Uniforms"]
        offsets = [(member["name"], member["offset"]) for member in block["members"]]
        assert offsets == [("pair", 0), ("open", 16), ("tint", 64)]
        assert initializers(stage) == {"pair": [1, -2, True], "tint": [0.1] * 3}


def test_subroutines_are_each_stages_own(swizzle):
    source = """#version 400
        subroutine vec4 Shade();
        subroutine(Shade) vec4 red() {{ return vec4(1, 0, 0, 1); }}
        subroutine uniform Shade shade;
        void main() {{ {} = shade(); }}"""
    for stage in port_stages(
        swizzle, vert=source.format("gl_Position"), frag=source.format("gl_FragColor")
    ):
        [block] = [struct for struct in stage["structs"] if struct["name"] == "Uniforms"]
        assert [member["name"] for member in block["members"]] == ["vert_shade", "frag_shade"]


def test_instances_count_from_zero(swizzle):
    text = disassemble(swizzle.compile(FOLDER / "indexes.vert", OPENGL))
    for piece in "BuiltIn VertexIndex", "BuiltIn InstanceIndex", "BuiltIn BaseInstance", "OpISub":
        assert piece in text


@pytest.mark.parametrize("target", ["hlsl", "msl"])
@pytest.mark.parametrize("shader", sorted(FOLDER.iterdir()), ids=lambda path: path.name)
def test_other_targets_take_a_port(swizzle, shader, target):
    reflection = reflect(swizzle, "--verify", f"--to={target}", shader)
    assert initializers(reflection) == initializers(reflect(swizzle, shader))


def test_wgsl_needs_constant_indexes_of_textures(swizzle):
    source = """#version 400
        uniform sampler2D maps[2];
        uniform int which;
        out vec4 color;
        void main() { color = texture(maps[which], vec2(0)); }"""
    done = swizzle.run("check", OPENGL, "--to=wgsl", *write_stages(swizzle, frag=source))
    assert done.returncode == 1
    assert "in.frag:5:" in done.stderr
    assert "this index must be constant" in done.stderr


def test_vulkan_has_the_old_color_output(swizzle):
    [name] = write_stages(swizzle, frag="#version 330\nvoid main() { gl_FragData[1] = vec4(1); }")
    assert "OpDecorate %gl_FragData Location 0" in disassemble(
        swizzle.compile(swizzle.folder / name, "--dialect=vulkan")
    )


def test_what_intrinsics_place_gets_no_location(swizzle):
    source = """#version 450
        #extension GL_EXT_spirv_intrinsics : require
        uniform float scale;
        spirv_decorate(11, 0) out vec4 position;
        out vec4 other;
        spirv_decorate(30, 0) out vec4 placed;
        void main() { position = vec4(scale); other = vec4(1); placed = vec4(2); }"""
    [reflection] = port_stages(swizzle, vert=source)
    assert locations(reflection, "outputs") == {"other": 1}


@pytest.mark.parametrize(("last", "status"), [(4095, 0), (4096, 1)])
def test_implicit_array_stays_within_the_locations(swizzle, last, status):
    source = f"#version 330\nout vec4 many[];\nvoid main() {{ many[{last}] = vec4(1); }}"
    done = swizzle.run("check", OPENGL, "--env=vulkan1.0", *write_stages(swizzle, vert=source))
    assert done.returncode == status
    assert ("past the last location" in done.stderr) == bool(status)
