"""The typed tree of a program. A value is a number, a truth, or a tuple of values."""

import functools
from dataclasses import dataclass, field


@dataclass(eq=False)
class Type:
    kind: str  # the name of a scalar, or vector, matrix, array or struct
    parts: tuple = ()  # a type for each component, column, element or member
    name: str = ""  # of a struct
    is_unsized: bool = False  # an array whose count only the device knows

    def __post_init__(self):
        self.count = len(self.parts)
        self.scalar = self.parts[0].scalar if self.parts else self
        self.is_basic = self.kind not in ("matrix", "array", "struct")
        self.size = sum(part.size for part in self.parts) or 1
        # For each type that is found within, which parts lead to it.
        self.ways = {}
        for index, part in enumerate(self.parts):
            for inner in (part, *part.ways):
                self.ways.setdefault(inner, []).append(index)

    def holds(self, other):
        return other is self or other in self.ways


BOOL, INT, UINT, FLOAT = SCALARS = [Type(kind) for kind in ("bool", "int", "uint", "float")]


@functools.cache
def vector(scalar, count):
    """The scalar itself, if `count` is below 2."""
    return Type("vector", (scalar,) * count) if count > 1 else scalar


@functools.cache
def matrix(columns, rows):
    return Type("matrix", (vector(FLOAT, rows),) * columns)


@functools.lru_cache(1024)
def array(element, count):
    return Type("array", (element,) * count)


def filled(type_, value_of):
    """A value whose scalars come from `value_of`, which is given the type of each."""
    if type_.parts:
        return tuple(filled(part, value_of) for part in type_.parts)
    return value_of(type_)


def zero(type_):
    return filled(type_, {BOOL: False, INT: 0, UINT: 0, FLOAT: 0.0}.get)


def lay_out(type_):
    """By std430 and WGSL alike: the alignment, the size, and each scalar's offset. All in words."""
    if type_.is_basic:
        return (4 if type_.size == 3 else type_.size), type_.size, range(type_.size)
    alignment, end, offsets = 1, 0, []
    for part in type_.parts:
        part_alignment, size, inner = lay_out(part)
        start = end + -end % part_alignment
        offsets += [start + offset for offset in inner]
        alignment, end = max(alignment, part_alignment), start + size
    return alignment, end + -end % alignment, offsets


def flatten(type_, value):
    """Pairs of a scalar type and a value."""
    if not type_.parts:
        return [(type_, value)]
    return [pair for each in zip(type_.parts, value, strict=True) for pair in flatten(*each)]


@dataclass(eq=False)
class Variable:
    name: str
    type: Type
    # function, private, workgroup, storage or uniform; or, for a named value,
    # value, constant or specialized
    space: str
    value: object = None  # that a global starts with
    default: object = None  # of a specialization constant
    passing: str = ""  # out or inout in GLSL; pointer in WGSL, for a 'let' too
    is_writable: bool = True
    is_atomic: bool = False  # in WGSL, where only atomic functions may touch it
    root: object = None  # what it counts as for WGSL's rule against aliases

    def __post_init__(self):
        self.root = self.root or self
        self.is_writable &= self.space in ("function", "private", "workgroup", "storage")


@dataclass(eq=False, slots=True)
class Node:
    """An expression or a statement. Besides those of `operations`, there are:

    | op | operands | detail |
    | --- | --- | --- |
    | literal, name | | the value, the variable |
    | member, swizzle | whole | the index, the indexes |
    | index | whole, index | |
    | construct | parts | |
    | length | an unsized array | |
    | both, either, choose, comma | as of `&&`, `||`, `?:` and `,` | |
    | assign | place, value | the operation of a compound one, or None |
    | increment | place | add or subtract, and whether it is a prefix |
    | atomic | place, values | the function, as "Add" |
    | call | arguments | the function |
    | block | statements | |
    | declare | the initializer, if any | the variable |
    | if | condition, block, block | a hint |
    | switch | selector, cases | |
    | case | statements | the labels; None is the default |
    | loop | start, condition, step, body | for, while, do or loop, and a hint |
    | break, continue, return, barrier | the result, if any | |
    """

    op: str
    type: Type | None = None
    operands: list = field(default_factory=list)
    detail: object = None

    def become(self, other):
        self.op, self.type = other.op, other.type
        self.operands, self.detail = other.operands, other.detail


def literal(type_, value):
    return Node("literal", type_, [], value)


def named(variable):
    return Node("name", variable.type, [], variable)


def block(*statements):
    return Node("block", None, list(statements))


def assign(place, value, operation=None):
    return Node("assign", place.type, [place, value], operation)


def declare(variable, *initializer):
    return Node("declare", None, list(initializer), variable)


def root_name(place):
    """The variable that an expression is a part of, or None."""
    while place.op in ("member", "index", "swizzle"):
        place = place.operands[0]
    return place.detail if place.op == "name" else None


@dataclass(eq=False)
class Function:
    name: str
    result: Type | None
    parameters: list
    body: Node | None = None
    mentions: set = field(default_factory=set)  # the roots of variables, its callees' too


@dataclass(eq=False)
class Program:
    """It is bound as execute/runner.c binds: `hash` ends up as the first word of the report, and
    `state` fills the data. The first of `state` is never written, and is the uniform block too.
    The last is an unsized array."""

    language: str
    state: list
    hash: Variable
    globals: list
    main: Function

    @property
    def specialized(self):
        """The specialization constants by their ids, which end their names."""
        return {int(v.name[1:]): v for v in self.globals if v.space == "specialized"}

    @functools.cached_property
    def state_type(self):
        return Type("struct", tuple(variable.type for variable in self.state), "State")
