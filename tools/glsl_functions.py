"""Reads src/front/glsl/tables/functions.def, whose first lines describe its notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

SCALARS = {
    "bool": "BOOL",
    "int8_t": "I8",
    "uint8_t": "U8",
    "int16_t": "I16",
    "uint16_t": "U16",
    "int": "I32",
    "uint": "U32",
    "int64_t": "I64",
    "uint64_t": "U64",
    "bfloat16_t": "BF16",
    "float16_t": "F16",
    "float": "F32",
    "double": "F64",
    "floate5m2_t": "E5M2",
    "floate4m3_t": "E4M3",
    "floate3m2_t": "E3M2",
    "floate2m3_t": "E2M3",
    "floate2m1_t": "E2M1",
    "floatue8m0_t": "UE8M0",
    "floatmxint8_t": "MXINT8",
}
VECTOR_PREFIXES = {"": "float", "i": "int", "u": "uint"}
SIMPLE_KINDS = {
    "void": "VOID",
    "yuvCscStandardEXT": "STRUCT",
    "struct": "STRUCT",
    "atomic_uint": "COUNTER",
    "accelerationStructureEXT": "ACCELERATION_STRUCTURE",
    "rayQueryEXT": "RAY_QUERY",
    "hitObjectEXT": "HIT_OBJECT",
    "hitObjectNV": "HIT_OBJECT_NV",
}
USAGES = {"sampler": "IMAGE_COMBINED", "texture": "IMAGE_TEXTURE", "image": "IMAGE_STORAGE"}
PASSINGS = {None: "IN", "out": "OUT", "place": "PLACE"}
# In the order of Dimension in src/ir/types.h, with how many coordinates each has.
DIMENSIONS = {
    "1D": 1,
    "2D": 2,
    "3D": 3,
    "Cube": 3,
    "2DRect": 2,
    "Buffer": 1,
    "Subpass": 2,
    "External": 2,
}

ROW = re.compile(r"(\S+) (\w+)\((.*?)\) = (\w+)(?: (?!by )(.+?))?(?: by (\w+))?")
PARAMETER = re.compile(r"(?:(out|place) )?([\w#]+(?:<.*>)?)(?:\[(\d)\])?(?: (\w+))?")
IMAGE = re.compile(r"(sampler|texture|image)<(\w+):([\w ]+)>")


@dataclass(frozen=True)
class Pattern:
    """The fields of Pattern in src/front/overload.h, as C."""

    kind: str
    scalar: str = "SCALAR_NONE"
    columns: str = "0"
    rows: str = "0"
    length: str = "0"
    usage: str = "0"
    passing: str = "PASS_IN"
    role: str = "ROLE_NONE"


@dataclass
class Function:
    name: str
    feature: str
    stages: str
    op: str
    immediate: str
    lowering: str
    patterns: list[Pattern] = field(default_factory=list)  # the result, then the parameters
    scalars: set[str] = field(default_factory=set)
    shapes: int = 0
    smallest_size: int = 2
    is_variadic: bool = False


def shape_number(name: str) -> int:
    """An image's shape as src/ir/types.h encodes it."""
    dimension = list(DIMENSIONS).index(re.sub("MS|Array|Shadow", "", name))
    return dimension + 8 * ("Array" in name) + 16 * ("MS" in name) + 32 * ("Shadow" in name)


def shape_sizes(name: str, usage: str) -> dict[str, int]:
    """What '#c', '#p', '#q', '#d', '#e' and '#s' stand for."""
    dimensions = DIMENSIONS[re.sub("MS|Array|Shadow", "", name)]
    layers, is_cube = "Array" in name, "Cube" in name
    coordinates = 3 if is_cube and usage == "image" else dimensions + layers
    return {
        "c": coordinates,
        "p": max(coordinates + 1, 3),
        "q": max(coordinates, 2),
        "d": dimensions,
        "e": dimensions - is_cube,
        "s": dimensions - is_cube + layers,
    }


def expand_choices(row: str) -> list[str]:
    pieces = re.split(r"\{(.*?)\}", row)
    groups = [piece.split("|") for piece in pieces[1::2]]
    rows = []
    for choices in zip(*groups, strict=True):
        pieces[1::2] = choices
        rows.append("".join(pieces))
    return rows or [row]


def expand_optional(parameters: list[str]) -> Iterator[list[str]]:
    plain = [parameter.removeprefix("?") for parameter in parameters]
    yield from (plain[:i] for i, parameter in enumerate(parameters) if parameter[0] == "?")
    yield plain


class Reader:
    def __init__(self) -> None:
        self.sets: dict[str, list[str]] = {}
        self.feature = self.stages = ""
        self.functions: list[Function] = []

    def members(self, words: str) -> list[str]:
        return [member for word in words.split() for member in self.sets.get(word, [word])]

    def read(self, text: str) -> list[Function]:
        for line in text.splitlines():
            if line.startswith("["):
                self.feature, *stages = line.strip("[]").split()
                self.stages = " | ".join(stages) or "ANY_STAGE"
            elif named := re.fullmatch(r"(?:class|shapes) (\w+) = (.*)", line):
                self.sets[named[1]] = self.members(named[2])
            elif line and not line.startswith("//"):
                for row in expand_choices(line):
                    for sized, shapes in self.expand_shapes(row).items():
                        self.read_row(sized, shapes)
        return self.functions

    def expand_shapes(self, row: str) -> dict[str, int]:
        """A row for each group of shapes that agree on the sizes of the other parameters."""
        image = IMAGE.search(row)
        if not image:
            return {row: 0}
        rows: dict[str, int] = {}
        for shape in self.members(image[3]):
            sized = row
            for letter, size in shape_sizes(shape, image[1]).items():
                sized = sized.replace(f"#{letter}", str(size))
            rows[sized] = rows.get(sized, 0) | 1 << shape_number(shape)
        return rows

    def read_row(self, row: str, shapes: int) -> None:
        parts = ROW.fullmatch(row)
        if not parts:
            raise ValueError(f"not a row: {row}")
        result, name, listed, op, immediate, lowering = parts.groups()
        for parameters in expand_optional(listed.split(", ") if listed else []):
            function = Function(
                name, self.feature, self.stages, op, immediate or "0", lowering or "plain"
            )
            function.shapes = shapes
            function.is_variadic = parameters[-1:] == ["..."]
            for text in [result, *parameters[: len(parameters) - function.is_variadic]]:
                function.patterns.append(self.parameter(function, text))
            self.functions.append(function)

    def parameter(self, function: Function, text: str) -> Pattern:
        if text in ("place", "value"):
            return Pattern("TYPE_VOID", passing="PASS_PLACE" if text == "place" else "PASS_IN")
        parts = PARAMETER.fullmatch(text)
        if not parts:
            raise ValueError(f"not a parameter of {function.name}: {text}")
        passing, type_name, length, role = parts.groups()
        return replace(
            self.type(function, type_name),
            length=length or "0",
            passing=f"PASS_{PASSINGS[passing]}",
            role=f"ROLE_{(role or 'none').upper()}",
        )

    def scalar(self, function: Function, name: str) -> str:
        if name in SCALARS:
            return f"SCALAR_{SCALARS[name]}"
        function.scalars = {SCALARS[member] for member in self.sets[name]}
        return "PATTERN_T"

    def type(self, function: Function, name: str) -> Pattern:
        if name in SIMPLE_KINDS:
            return Pattern(f"TYPE_{SIMPLE_KINDS[name]}")
        if image := IMAGE.fullmatch(name):
            return Pattern("TYPE_IMAGE", self.scalar(function, image[2]), usage=USAGES[image[1]])
        scalar, columns, rows = name, "1", "1"
        if shaped := re.fullmatch(r"([iu]?)(gen|vec|mat)(?:(\w)x)?(\w?)(?:<(\w+)>)?", name):
            prefix, form, columns, rows, scalar = shaped.groups()
            scalar, columns, rows = scalar or VECTOR_PREFIXES[prefix], columns or "1", rows or "N"
            if form == "gen":
                function.smallest_size = 1
        columns, rows = (size if size.isdigit() else f"PATTERN_{size}" for size in (columns, rows))
        return Pattern("TYPE_SCALAR", self.scalar(function, scalar), columns, rows)
