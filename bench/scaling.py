"""Compiles shaders of several shapes at two lengths, one ten times the other."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

SHORT = 1000  # lines of each kind
LONG = 10 * SHORT


class Shape(NamedTuple):
    """A source: `frame`, with each `$` in it replaced by many copies of the next of `lines`. In
    those, `#` counts from 1, and `%` from 0."""

    frame: str
    lines: tuple[str, ...]


GLSL = "#version 450\nlayout(binding = 0) buffer Data { float data[]; };\n"
GLSL_MAIN = "void main() {\nfloat v0 = data[0];\n$data[0] = v0;\n}\n"
WGSL = "@group(0) @binding(0) var<storage, read_write> data: array<f32>;\n"
WGSL_MAIN = "@compute @workgroup_size(1) fn main() {\nvar v0 = data[0];\n$data[0] = v0;\n}\n"
KAGE = "//kage:unit pixels\npackage main\n"
KAGE_MAIN = "func Fragment(at vec4) vec4 {\nv0 := at.x\n$return vec4(v0)\n}\n"

# By the file's extension. Kage has no structs.
SHAPES = {
    "comp": {
        "statements": Shape(
            GLSL + GLSL_MAIN, ("float v# = v% * 0.5 + #.0; if (v# > v0) v0 += sin(v#);\n",)
        ),
        "functions": Shape(
            GLSL + "$" + GLSL_MAIN,
            ("float f#(float x) { return x * x + #.0; }\n", "v0 += f#(v0);\n"),
        ),
        "globals": Shape(GLSL + "$" + GLSL_MAIN, ("float g# = #.0;\n", "g# += v0; v0 *= g#;\n")),
        "members": Shape(
            GLSL + "struct S {\n$};\nlayout(binding = 1) buffer Wide { S s; };\n" + GLSL_MAIN,
            ("float m#;\n", "v0 += s.m#;\n"),
        ),
    },
    "wgsl": {
        "statements": Shape(
            WGSL + WGSL_MAIN, ("var v# = v% * 0.5 + #.0; if v# > v0 { v0 += sin(v#); }\n",)
        ),
        "functions": Shape(
            WGSL + "$" + WGSL_MAIN,
            ("fn f#x(x: f32) -> f32 { return x * x + #.0; }\n", "v0 += f#x(v0);\n"),
        ),
        "globals": Shape(
            WGSL + "$" + WGSL_MAIN, ("var<private> g# = #.0;\n", "g# += v0; v0 *= g#;\n")
        ),
        "members": Shape(
            WGSL + "struct S {\n$}\n@group(0) @binding(1) var<storage> s: S;\n" + WGSL_MAIN,
            ("m#: f32,\n", "v0 += s.m#;\n"),
        ),
    },
    "kage": {
        "statements": Shape(
            KAGE + KAGE_MAIN, ("v# := v%*0.5 + #.0\nif v# > v0 {\nv0 += sin(v#)\n}\n",)
        ),
        "functions": Shape(
            KAGE + "$" + KAGE_MAIN,
            ("func f#(x float) float {\nreturn x*x + #.0\n}\n", "v0 += f#(v0)\n"),
        ),
        "globals": Shape(KAGE + "$" + KAGE_MAIN, ("var G# float\n", "v0 += G#\n")),
    },
}


def make_source(shape: Shape, count: int) -> str:
    source = shape.frame
    for line in shape.lines:
        copies = (line.replace("#", str(i + 1)).replace("%", str(i)) for i in range(count))
        source = source.replace("$", "".join(copies), 1)
    return source


def measure(command: list[str | Path], path: Path, tries: int) -> tuple[float, float]:
    """Seconds and bytes of memory. Each try is a process's first compile, as a context would keep
    all of the shorter shader's memory for the next, and only part of the longer's."""
    case = f"{path}\t2\t.\n"
    outputs = (subprocess.check_output(command, input=case, text=True) for _ in range(tries))
    return min((float(seconds), float(memory)) for seconds, memory in map(str.split, outputs))


def time_scaling(build: Path, tries: int, wanted: list[str] | None) -> bool:
    print(f"{SHORT:,} lines and {LONG:,}: the longer's time and memory, and how much each grew")
    with tempfile.TemporaryDirectory() as scratch:
        for extension, shapes in SHAPES.items():
            for name in [name for name in shapes if not wanted or name in wanted]:
                paths = [Path(scratch) / f"{count}.{extension}" for count in (SHORT, LONG)]
                for path in paths:
                    path.write_text(make_source(shapes[name], int(path.stem)))
                for flags in ([], ["-O"]):
                    command: list[str | Path] = [build / "swizzle-bench", *flags]
                    command += ["--figures", "1", "spirv"]
                    short, long = (measure(command, path, tries) for path in paths)
                    print(
                        f"  {extension} {name:11}{''.join(flags):3}"
                        f"{long[0] * 1e3:8.1f} ms {long[0] / short[0]:5.1f} times"
                        f"{long[1] / 1e6:8.1f} MB {long[1] / short[1]:5.1f} times",
                        flush=True,
                    )
    return True
