"""What the tests of glslc, glslangValidator and libshaderc share."""

import re
import struct

from harness import disassemble, run

FRAGMENT = "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(1); }\n"
VERTEX = "#version 450\nvoid main() { gl_Position = vec4(1); }\n"
WARNED = "#version 450\n#extension GL_none_such : enable\nvoid main() {}\n"
FAULTY = "#version 450\n#extension GL_none_such : enable\nvoid main() { missing = 1; }\n"
EXTREMES = """#version 450
layout(binding = 0) buffer B { float a, b; int i; };
void main() { a = min(a, b) + max(a, b) + clamp(a, 0.0, b); i = min(i, 3); }
"""
# A resource of each kind. With AUTO they have no bindings.
RESOURCES = """#version 450
#ifdef AUTO
#define AT(n)
#else
#define AT(n) layout(binding = n)
#endif
AT(0) uniform sampler2D both;
AT(0) uniform texture2D texels;
AT(0) uniform sampler filtering;
AT(0) layout(rgba8) uniform image2D picture;
AT(0) uniform U { vec4 u; } constants;
AT(0) buffer S { vec4 s; } storage;
AT(1) layout(input_attachment_index = 0) uniform subpassInput earlier;
layout(set = 1, binding = 3) uniform texture2D other;
layout(location = 0) out vec4 color;
void main() {
    color = texture(both, vec2(0)) + texture(sampler2D(texels, filtering), vec2(0)) +
            imageLoad(picture, ivec2(0)) + constants.u + storage.s + subpassLoad(earlier) +
            texture(sampler2D(other, filtering), vec2(0));
}
"""


class Tool:
    """A drop-in, run by its own name in a scratch folder."""

    def __init__(self, program, folder):
        self.program = program
        self.folder = folder

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def files(self):
        paths = [path for path in self.folder.rglob("*") if path.is_file()]
        return {str(path.relative_to(self.folder)) for path in paths}

    def run(self, *arguments, **keywords):
        """The result also has `made`, the names of the new files."""
        before = self.files()
        done = run(self.program, *arguments, cwd=self.folder, **keywords)
        assert 0 <= done.returncode <= 3, done.stderr
        assert not re.search("Sanitizer|runtime error", str(done.stderr)), done.stderr
        done.made = self.files() - before
        return done

    def succeed(self, *arguments, **keywords):
        done = self.run(*arguments, **keywords)
        assert done.returncode == 0, done.stderr
        return done

    def module(self, *arguments):
        self.succeed(*arguments, "-o", "out.spv")
        return self.folder / "out.spv"

    def text(self, *arguments):
        return disassemble(self.module(*arguments))


def words_of(module):
    data = module.read_bytes()
    return list(struct.unpack(f"<{len(data) // 4}I", data))


def numbers_in(text):
    return [int(word, 16) for word in re.findall("0x[0-9a-f]{8}", text)]


def decorations(text, decoration):
    found = re.findall(rf"OpDecorate %(\w+) {decoration} (\d+)", text)
    return {name: int(number) for name, number in found}
