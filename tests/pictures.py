"""Runs `swizzle render` under Vulkan's validation layer, and reads and writes its PNG files."""

import os

import png

# The layer prints what it finds on standard output.
VALIDATED = {**os.environ, "VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation"}


def write_png(path, rows):
    """`rows` are lists of RGBA tuples."""
    png.from_array([[part for pixel in row for part in pixel] for row in rows], "RGBA").save(path)


def read_png(path):
    _, _, rows, _ = png.Reader(bytes=path.read_bytes()).asRGBA8()
    return [[tuple(row[at : at + 4]) for at in range(0, len(row), 4)] for row in rows]


def pattern(width, height, blue=0):
    """Each pixel tells where it is."""
    return [[(10 + 10 * x, 10 + 10 * y, blue, 255) for x in range(width)] for y in range(height)]


class Canvas:
    """Draws source text as a file of some name."""

    def __init__(self, swizzle, name, preamble=""):
        self.swizzle = swizzle
        self.shader = swizzle.folder / name
        self.output = swizzle.folder / "out.png"
        self.preamble = preamble

    def run(self, source, options, **keywords):
        self.shader.write_text(self.preamble + source)
        arguments = [self.shader, "-o", self.output, *options.split()]
        return self.swizzle.run("render", "--size=1x1", *arguments, **keywords)

    def draw(self, source, options=""):
        done = self.run(source, options, env=VALIDATED)
        assert (done.returncode, done.stdout) == (0, ""), done.stderr
        return read_png(self.output)

    def refusal(self, source, options="", status=2, **keywords):
        """The message of a run that fails, and leaves the old picture alone."""
        self.output.write_text("as it was")
        done = self.run(source, options, **keywords)
        assert (done.returncode, self.output.read_text()) == (status, "as it was"), done.stderr
        return done.stderr

    def image(self, name, rows):
        write_png(self.swizzle.folder / name, rows)
        return rows
