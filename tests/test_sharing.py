"""One run of the command shares included text among its inputs, and no output may show that."""

import pytest

HEADER = """#pragma once
#ifdef WIDE
const float size = 2.0;
#else
const float size = 1.0;
#endif
"""


@pytest.mark.parametrize("threads", ["-j1", "-j2"])
def test_a_batch_gives_what_each_input_gives_alone(swizzle, tmp_path, threads):
    inputs = []
    for index in range(8):
        folder = tmp_path / f"folder{index % 2}"
        folder.mkdir(exist_ok=True)
        (folder / "size.glsl").write_text(HEADER.replace("1.0", f"{3 + index % 2}.0"))
        paths = ["size.glsl", "./size.glsl"][:: 1 if index < 4 else -1]
        inputs.append(folder / f"shader{index}.vert")
        inputs[-1].write_text(
            "#version 450\n"
            + "#define WIDE\n" * (index % 3 == 0)
            + "".join(f'#include "{path}"\n' for path in paths * 2)
            + "void main() { gl_PointSize = size; }\n"
        )
    # With -g, the output also holds the name that each file went by.
    done = swizzle.run("compile", "-g", threads, *inputs, "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    for source in inputs:
        alone = swizzle.compile(source, "-g").read_bytes()
        assert (tmp_path / "out" / f"{source.name}.spv").read_bytes() == alone


def test_more_includes_than_are_kept(swizzle, tmp_path):
    for index in range(600):
        (tmp_path / f"{index}.glsl").write_text(f"total += {index}.0;\n")
    body = "".join(f'#include "{index}.glsl"\n' for index in range(600))
    inputs = [tmp_path / f"{name}.vert" for name in "abc"]
    for source in inputs:
        source.write_text(f"#version 450\nvoid main() {{ float total = 0.0;\n{body * 2}}}\n")
    done = swizzle.run("compile", "-j1", *inputs, "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    pasted = tmp_path / "pasted.vert"
    lines = "".join(f"total += {index}.0;\n" for index in range(600))
    pasted.write_text(inputs[0].read_text().replace(body, lines))
    expected = swizzle.compile(pasted).read_bytes()
    assert all(path.read_bytes() == expected for path in (tmp_path / "out").iterdir())
