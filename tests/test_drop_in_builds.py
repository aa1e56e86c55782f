"""Programs that were written for the real tools, built unchanged with the drop-ins."""

import os
import re

from drop_in import FRAGMENT, VERTEX, Tool, decorations
from harness import disassemble, run, validate

PROJECT = """
cmake_minimum_required(VERSION 3.24)
project(shaders C)
find_package(Vulkan REQUIRED COMPONENTS glslc glslangValidator)
add_custom_command(OUTPUT tint.spv DEPENDS tint.frag DEPFILE tint.d
  COMMAND Vulkan::glslc --target-env=vulkan1.1 -O -MD -MF tint.d -o ${CMAKE_BINARY_DIR}/tint.spv
    ${CMAKE_SOURCE_DIR}/tint.frag)
add_custom_command(OUTPUT quad.h DEPENDS quad.vert
  COMMAND Vulkan::glslangValidator -V ${CMAKE_SOURCE_DIR}/quad.vert --vn quad -o quad.h)
add_executable(show show.c quad.h tint.spv)
target_include_directories(show PRIVATE ${CMAKE_BINARY_DIR})
"""
SHOW = """#include <stdint.h>
#include "quad.h"
int main(void) { return quad[0] != 0x07230203; }
"""


def test_a_project_that_uses_findvulkan(build, tmp_path):
    cmake = Tool("cmake", tmp_path)
    header = "layout(binding = {}) uniform sampler2D tint;\n"
    shader = FRAGMENT.replace("void", '#include "tint.h"\nvoid')
    cmake.write(
        {
            "CMakeLists.txt": PROJECT,
            "show.c": SHOW,
            "quad.vert": VERTEX,
            "tint.frag": shader.replace("vec4(1)", "texture(tint, vec2(0))"),
            "tint.h": header.format(1),
        }
    )
    cmake.succeed("-B", "out", f"-DCMAKE_PROGRAM_PATH={build / 'drop-in'}")
    cache = (tmp_path / "out/CMakeCache.txt").read_text()
    assert re.findall("Vulkan_GLSL.*_EXECUTABLE:FILEPATH=(.*)", cache) == [
        str(build / "drop-in" / name) for name in ("glslangValidator", "glslc")
    ]
    cmake.succeed("--build", "out")
    assert run(tmp_path / "out/show").returncode == 0
    module = tmp_path / "out/tint.spv"
    validate(module)

    # The header is known only through the depfile.
    cmake.write({"tint.h": header.format(2)})
    later = module.stat().st_mtime + 2
    os.utime(tmp_path / "tint.h", (later, later))
    cmake.succeed("--build", "out")
    assert list(decorations(disassemble(module), "Binding").values()) == [2]


def test_libshaderc_exports_its_functions_and_nothing_else(build):
    library = build / "libshaderc.so.1"
    names = [
        line.split()[-1] for line in run("nm", "-D", "--defined-only", library).stdout.splitlines()
    ]
    assert len([name for name in names if name.startswith("shaderc_")]) == 45
    assert [name for name in names if not name.startswith(("shaderc_", "_"))] == []
    assert "soname: [libshaderc.so.1]" in run("readelf", "-d", library).stdout


def test_they_are_installed_apart_and_can_be_moved(build, tmp_path):
    cmake = Tool("cmake", tmp_path)
    cmake.succeed("--install", build, "--prefix", "first")
    root = (tmp_path / "first").rename(tmp_path / "moved")
    (home,) = root.glob("**/swizzle/drop-in")
    assert all(
        home in path.parents for path in [*root.rglob("glsl[ac]*"), *root.rglob("*shaderc*")]
    )
    assert (home / "lib/libshaderc.so.1").exists()
    cmake.write({"a.frag": FRAGMENT})
    validate(Tool(home / "bin/glslc", tmp_path).module("a.frag"))
    validate(Tool(home / "bin/glslangValidator", tmp_path).module("-V", "a.frag"))
