"""Makes shaders that copy between buffers of random layouts, and says what bytes they must leave.

The offsets are worked out here, from the specifications of GLSL and WGSL, and owe nothing to
swizzle. A shader reads `source` (binding 1 or 3, or pushed) and writes `result` (binding 0).
"""

import random
from dataclasses import dataclass, field

UNWRITTEN = 0xEE  # what the runner fills the result with
LEAST_BYTES, MOST_BYTES = 128, 2048
# By WGSL's name: the size, GLSL's name, and the prefix of its vectors.
SCALARS = {
    "f32": (4, "float", ""),
    "i32": (4, "int", "i"),
    "u32": (4, "uint", "u"),
    "bool": (4, "bool", "b"),
    "f16": (2, "float16_t", "f16"),
    "f64": (8, "double", "d"),
}


@dataclass
class Numeric:
    scalar: str
    rows: int = 1
    columns: int = 1


@dataclass
class Array:
    element: object
    length: int
    is_sized: bool = True


@dataclass
class Member:
    name: str
    type: object
    align: int = 0  # WGSL's attributes
    size: int = 0
    offset: int = None  # GLSL's qualifiers
    is_row_major: bool = False


@dataclass
class Struct:
    name: str
    members: list


@dataclass
class Placed:
    """A type in memory. Its parts' offsets count from its own start."""

    type: object
    size: int
    alignment: int
    parts: list = field(default_factory=list)  # of (offset, Placed)


def round_up(number, step):
    return -(-number // step) * step


def place_repeated(kind, element, count, packing):
    alignment = max(element.alignment, 16 if packing == "std140" else 1)
    stride = round_up(element.size, alignment)
    size = stride * (count - 1) + (element.size if packing == "scalar" else stride)
    return Placed(kind, size, alignment, [(i * stride, element) for i in range(count)])


def place_numeric(kind, packing, is_row_major):
    size = SCALARS[kind.scalar][0]
    scalar = Placed(Numeric(kind.scalar), size, size)
    if kind.rows == 1:
        return scalar
    if kind.columns == 1:
        alignment = size if packing == "scalar" else size * round_up(kind.rows, 2)
        parts = [(i * size, scalar) for i in range(kind.rows)]
        return Placed(kind, size * kind.rows, alignment, parts)
    column = Numeric(kind.scalar, kind.rows)
    if not is_row_major:
        return place_repeated(kind, place(column, packing), kind.columns, packing)
    rows = place(Numeric(kind.scalar, kind.columns, kind.rows), packing)
    scattered = Placed(column, 0, size, [(offset, scalar) for offset, _ in rows.parts])
    parts = [(i * size, scattered) for i in range(kind.columns)]
    return Placed(kind, rows.size, rows.alignment, parts)


def place(kind, packing, is_row_major=False):
    """WGSL's rules are those of "std430"."""
    if isinstance(kind, Numeric):
        return place_numeric(kind, packing, is_row_major)
    if isinstance(kind, Array):
        element = place(kind.element, packing, is_row_major)
        return place_repeated(kind, element, kind.length, packing)
    whole = Placed(kind, 0, 16 if packing == "std140" else 1)
    end = 0
    for member in kind.members:
        part = place(member.type, packing, is_row_major or member.is_row_major)
        alignment = member.align or part.alignment
        offset = round_up(end, alignment) if member.offset is None else member.offset
        end = offset + (member.size or part.size)
        whole.parts.append((offset, part))
        whole.size, whole.alignment = max(whole.size, end), max(whole.alignment, alignment)
    whole.size = whole.size if packing == "scalar" else round_up(whole.size, whole.alignment)
    return whole


def scalars_in(placed, offset):
    """The offset and the name of each scalar, in an order that no layout changes."""
    if not placed.parts:
        yield offset, placed.type.scalar
    for start, part in placed.parts:
        yield from scalars_in(part, offset + start)


def glsl_declaration(kind, name):
    if isinstance(kind, Array):
        return glsl_declaration(kind.element, f"{name}[{kind.length if kind.is_sized else ''}]")
    if isinstance(kind, Struct):
        return f"{kind.name} {name}"
    _, scalar, prefix = SCALARS[kind.scalar]
    if kind.columns > 1:
        return f"{prefix}mat{kind.columns}x{kind.rows} {name}"
    return f"{prefix}vec{kind.rows} {name}" if kind.rows > 1 else f"{scalar} {name}"


def wgsl_type(kind):
    if isinstance(kind, Array):
        return f"array<{wgsl_type(kind.element)}{f', {kind.length}' if kind.is_sized else ''}>"
    if isinstance(kind, Struct):
        return kind.name
    if kind.columns > 1:
        return f"mat{kind.columns}x{kind.rows}<{kind.scalar}>"
    return f"vec{kind.rows}<{kind.scalar}>" if kind.rows > 1 else kind.scalar


def glsl_members(struct):
    for member in struct.members:
        words = [f"offset = {member.offset}"] * (member.offset is not None)
        words += ["row_major"] * member.is_row_major
        layout = f"layout({', '.join(words)}) " if words else ""
        yield f"    {layout}{glsl_declaration(member.type, member.name)};"


def wgsl_members(struct):
    for member in struct.members:
        marks = f"@align({member.align}) " * bool(member.align)
        marks += f"@size({member.size}) " * bool(member.size)
        yield f"    {marks}{member.name}: {wgsl_type(member.type)},"


class Copier:
    """One shader, its `text` in `language`, and the `data` to give it."""

    def __init__(self, seed, language, scalars=(), may_push=True):
        """`scalars` are used besides those of 32 bits."""
        self.random = random.Random(seed)
        self.language = language
        self.scalars = ["f32", "f32", "i32", "u32", *scalars] + ["bool"] * (language == "glsl")
        self.space = self.random.choice(
            ["uniform", "uniform", "storage", "push_constant" if may_push else "uniform"]
        )
        packings = ["std140", "std430", "scalar"] if language == "glsl" else ["std430"]
        self.packings = self.random.choice(packings), self.random.choice(packings)
        self.is_nameless = language == "glsl" and self.chance(0.5)  # the source's block
        self.choose_blocks()
        self.data = self.make_data()
        self.expected = bytearray([UNWRITTEN] * len(self.data))
        self.covered = set()  # the bytes within aggregates that are stored whole
        self.statements = []
        for index, member in enumerate(self.source.type.members):
            self.copy(f".{member.name}", self.source.parts[index], self.result.parts[index])
        self.copy_length()
        self.text = "\n".join(self.glsl() if language == "glsl" else self.wgsl()) + "\n"

    # Types

    def chance(self, probability):
        return self.random.random() < probability

    def make_type(self, depth):
        has_arrays = self.language == "glsl" or self.space != "push_constant"
        if depth < 3 and has_arrays and self.chance(0.25):
            return Array(self.make_type(depth + 1), self.random.choice([1, 2, 2, 3, 3, 9]))
        if depth < 3 and self.chance(0.25):
            if not self.structs or self.chance(0.8):
                members = self.make_members(depth + 1, self.random.randint(1, 4))
                self.structs.append(Struct(f"S{len(self.structs)}", members))
            return self.structs[-1]
        scalar = self.random.choice(self.scalars)
        if scalar[0] == "f" and self.chance(0.35):
            return Numeric(scalar, self.random.randint(2, 4), self.random.randint(2, 4))
        return Numeric(scalar, self.random.choice([1, 1, 2, 3, 3, 4]))

    def make_members(self, depth, count):
        members = [Member(f"m{i}", self.make_type(depth)) for i in range(count)]
        for member in members if self.language == "wgsl" else []:
            placed = place(member.type, "std430")
            if self.chance(0.15):
                member.align = placed.alignment << self.random.randint(0, 2)
            if self.chance(0.15):
                member.size = placed.size + self.random.choice([1, 2, 4, 8, 12, 20, 36])
        return members

    def qualify(self, members, packing):
        """Gives some of a GLSL block's members offsets, at times out of order."""
        is_explicit, end = self.chance(0.3), 0
        order = members[:-2]
        if self.chance(0.3):
            self.random.shuffle(order)
        for member in order + members[-2:]:
            member.is_row_major = self.chance(0.3)
            placed = place(member.type, packing, member.is_row_major)
            if is_explicit:
                member.offset = round_up(end + self.random.choice([0, 0, 4, 20]), placed.alignment)
                end = member.offset + placed.size

    def choose_blocks(self):
        """The result has the source's members, a count, and an array to count."""
        while True:
            self.structs = []
            members = self.make_members(0, self.random.randint(1, 6))
            tail = Array(self.make_type(1), 2, is_sized=False)
            results = [Member(member.name, member.type) for member in members]
            results += [Member("count", Numeric("u32")), Member("tail", tail)]
            if self.language == "glsl":
                self.qualify(members, self.packings[0])
                self.qualify(results, self.packings[1])
            self.source = place(Struct("Source", members), self.packings[0])
            self.result = place(Struct("Result", results), self.packings[1])
            most = LEAST_BYTES if self.space == "push_constant" else MOST_BYTES
            if self.source.size <= most and self.result.size <= MOST_BYTES:
                return

    def make_data(self):
        """Each pair of bytes is unlike the others, and none makes a float that is not normal."""
        size = round_up(max(self.source.size, self.result.size, LEAST_BYTES), 16)
        data = bytearray(b"".join((0x3000 + i).to_bytes(2, "little") for i in range(size // 2)))
        for offset, scalar in scalars_in(self.source, 0):
            if scalar == "bool":
                data[offset : offset + 4] = self.random.choice([0, 1]).to_bytes(4, "little")
        return bytes(data)

    # Statements

    def expect(self, source, result):
        pairs = zip(scalars_in(source[1], source[0]), scalars_in(result[1], result[0]), strict=True)
        for (start, scalar), (offset, _) in pairs:
            size = SCALARS[scalar][0]
            self.expected[offset : offset + size] = self.data[start : start + size]

    def copy_whole(self, path, source, result):
        kind = source[1].type
        self.expect(source, result)
        if not isinstance(kind, Numeric) or kind.columns > 1:
            self.covered |= set(range(result[0], result[0] + result[1].size))
        value = path[1:] if self.is_nameless else f"source{path}"
        is_integer = kind in (Numeric("u32"), Numeric("i32"))
        if self.language == "glsl" and is_integer and self.chance(0.2):
            self.statements.append(f"atomicExchange(result{path}, {value});")
        else:
            self.statements.append(f"result{path} = {value};")

    def copy(self, path, source, result):
        """`source` and `result` are pairs of an offset and a Placed."""
        kind, parts = source[1].type, source[1].parts
        if self.chance(0.1):
            return
        if not parts or self.chance(0.3 if isinstance(kind, Struct) else 0.55):
            self.copy_whole(path, source, result)
            return
        chosen = sorted(self.random.sample(range(len(parts)), min(len(parts), 4)))
        for index in chosen:
            if isinstance(kind, Struct):
                step = f".{kind.members[index].name}"
            else:
                step = f"[zero + {index}]" if self.chance(0.5) else f"[{index}]"
            inner = [
                (at + whole.parts[index][0], whole.parts[index][1])
                for at, whole in (source, result)
            ]
            self.copy(path + step, *inner)

    def copy_length(self):
        (offset, _), (start, tail) = self.result.parts[-2:]
        count = (len(self.data) - start) // tail.parts[1][0]
        self.expected[offset : offset + 4] = count.to_bytes(4, "little")
        is_glsl = self.language == "glsl"
        length = "uint(result.tail.length())" if is_glsl else "arrayLength(&result.tail)"
        self.statements.append(f"result.count = {length};")

    # Text

    def glsl(self):
        yield "#version 450"
        yield "#extension GL_EXT_scalar_block_layout : require"
        yield "#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require"
        for struct in self.structs:
            yield from (f"struct {struct.name} {{", *glsl_members(struct), "};")
        where, keyword = {
            "uniform": ("binding = 3", "uniform"),
            "storage": ("binding = 1", "readonly buffer"),
            "push_constant": ("push_constant", "uniform"),
        }[self.space]
        yield f"layout({self.packings[0]}, {where}) {keyword} Source {{"
        yield from (*glsl_members(self.source.type), "};" if self.is_nameless else "} source;")
        yield f"layout({self.packings[1]}, binding = 0) buffer Result {{"
        yield from (*glsl_members(self.result.type), "} result;")
        yield from ("void main() {", "    uint zero = gl_LocalInvocationIndex;")
        yield from (*(f"    {statement}" for statement in self.statements), "}")

    def wgsl(self):
        yield from ["enable f16;"] * ("f16" in self.scalars)
        for struct in (*self.structs, self.source.type, self.result.type):
            yield from (f"struct {struct.name} {{", *wgsl_members(struct), "}")
        yield {
            "uniform": "@group(0) @binding(3) var<uniform> source: Source;",
            "storage": "@group(0) @binding(1) var<storage> source: Source;",
            "push_constant": "var<immediate> source: Source;",
        }[self.space]
        yield "@group(0) @binding(0) var<storage, read_write> result: Result;"
        yield "@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) zero: u32) {"
        yield from (*(f"    {statement}" for statement in self.statements), "}")

    def wrong_bytes(self, result, may_write_padding=False):
        """The offsets at which a result is not as expected."""
        is_free = self.covered if may_write_padding else ()
        return [
            offset
            for offset, (got, wanted) in enumerate(zip(result, self.expected, strict=True))
            if got != wanted and not (wanted == UNWRITTEN and offset in is_free)
        ]
