"""Grows random expressions. `statements` builds on this, and supplies the calls.

Most are well-defined by their shape. What turns out not to be is replaced afterwards.
"""

import random

from .operations import ATOMICS, FIT, INT_MAX, INT_MIN, UINT_MAX
from .tree import (
    BOOL,
    FLOAT,
    INT,
    SCALARS,
    UINT,
    Node,
    assign,
    filled,
    literal,
    matrix,
    named,
    vector,
)

NOTABLE = {
    BOOL: [False, True],
    INT: [0, 0, 1, 1, -1, -1, 2, -2, 3, 4, 5, 7, 8, -8, 16, 31, 32, 255, 2**30, INT_MAX, INT_MIN],
    UINT: [0, 0, 1, 1, 2, 2, 3, 4, 5, 7, 8, 16, 31, 32, 255, 2**16, INT_MAX, 2**31, UINT_MAX],
    FLOAT: [0.0, 0.0, 1.0, 1.0, -1.0, 2.0, -2.0, 0.5, 3.0, 4.0, -1.5, 5.0, 0.25],
}
COMPARISONS = ["less", "at_most", "greater", "at_least", "equal", "unequal"]
ARITHMETIC = ["add", "add", "subtract", "multiply"]
BITWISE = ["and", "or", "xor"]
UNARY = {
    BOOL: ["not"],
    INT: ["negate", "negate", "complement", "abs", "sign"],
    UINT: ["complement"],
    FLOAT: ["negate", "negate", "abs", "sign", "floor", "ceil", "trunc", "fract"],
}
# The ways to make an expression: a method, its usual weight, and the types that it can make.
NUMBERS, INTEGERS = (INT, UINT, FLOAT), (INT, UINT)
SHAPES = [
    ("leaf", 5, [*SCALARS, "matrix", "aggregate"]),
    ("repeat", 3, [*SCALARS, "matrix", "aggregate"]),
    ("call", 2, [*SCALARS, "matrix", "aggregate"]),
    ("effect", 1, [*SCALARS, "matrix", "aggregate"]),
    ("choice", 1.5, [*SCALARS, "matrix", "aggregate"]),
    ("construct", 3, [*SCALARS, "matrix", "aggregate"]),
    ("part", 2, SCALARS),
    ("unary", 1.5, SCALARS),
    ("convert", 1.5, SCALARS),
    ("binary", 7, NUMBERS),
    ("algebra", 4, NUMBERS),
    ("clamp", 0.5, NUMBERS),
    ("division", 1.5, NUMBERS),
    ("ranged", 2.5, (*INTEGERS, BOOL)),
    ("shift", 1.5, INTEGERS),
    ("bits", 0.5, INTEGERS),
    ("atomic", 0.7, INTEGERS),
    ("blend", 1, [FLOAT]),
    ("linear", 2, [FLOAT, "matrix"]),
    ("comparison", 12, [BOOL]),
    ("logic", 6, [BOOL]),
]
TANGLING = ("call", "effect", "choice", "atomic")


def operation(op, *operands):
    """One whose type is that of its first operand."""
    return Node(op, operands[0].type, list(operands))


def compare(op, a, b):
    return Node(op, vector(BOOL, a.type.count), [a, b])


def splat(type_, value):
    return literal(type_, filled(type_, lambda scalar: FIT[scalar](value)))


def with_constant(op, operand, value):
    is_shift = op in ("left", "right")
    type_ = vector(UINT, operand.type.count) if is_shift else operand.type
    return operation(op, operand, splat(type_, value))


def converted(scalar, operand):
    if operand.type.scalar is scalar:
        return operand
    return Node("convert", vector(scalar, operand.type.count), [operand])


class Expressions:
    """A shape may return None, if it has nothing to offer here."""

    def __init__(self, seed, language):
        self.random = random.Random(seed)
        self.is_glsl = language == "glsl"
        self.types = []  # that the program favours
        self.scope = []  # the variables in sight
        self.earlier = []  # expressions that could stand here again
        self.bounded = []  # pairs of a variable, and a number that it probably stays below
        self.function = None
        self.nodes_left = 0
        # Such a program has few variables, and changes them in the middle of its expressions.
        self.is_tangled = self.chance(0.2)
        weights = self.skewed(
            [w * (1 + 5 * (self.is_tangled and n in TANGLING)) for n, w, _ in SHAPES]
        )
        self.shapes = {}
        for (name, _, kinds), weight in zip(SHAPES, weights, strict=True):
            for kind in kinds:
                self.shapes.setdefault(kind, []).extend([getattr(self, name)] * weight)
        self.literal_share = self.pick(0.1, 0.2, 0.5)

    def skewed(self, weights):
        """Each program has much of some things and little of others, which finds more faults."""
        return [round(2 * weight * self.pick(0.2, 1, 1, 3)) for weight in weights]

    def pick(self, *choices):
        return choices[int(self.random.random() * len(choices))]

    def below(self, count):
        return int(self.random.random() * count)

    def chance(self, share):
        return self.random.random() < share

    def recent(self, choices):
        """Prefers the later ones."""
        return choices[max(self.below(len(choices)), self.below(len(choices)))]

    def scalar_value(self, scalar):
        if scalar in INTEGERS and self.chance(0.3):
            return FIT[scalar](self.pick(self.random.getrandbits(32), self.below(40) - 8))
        return self.pick(*NOTABLE[scalar])

    def literal(self, type_):
        if type_.is_basic and self.chance(0.5):
            return splat(type_, self.scalar_value(type_.scalar))
        return literal(type_, filled(type_, self.scalar_value))

    def expression(self, type_, depth):
        self.nodes_left -= 1
        if depth <= 0 or self.nodes_left < 0:
            return self.leaf(type_, 0)
        kind = (
            type_.scalar if type_.is_basic else "matrix" if type_.kind == "matrix" else "aggregate"
        )
        node = None
        while not node:
            node = self.pick(*self.shapes[kind])(type_, depth - 1)
        if node.op not in ("literal", "name"):
            self.earlier.append(node)
        return node

    # Places

    def mention(self, variable):
        self.function.mentions.add(variable.root)
        return named(variable)

    def small(self, count, depth):
        """An integer that is below `count`. In WGSL it may well be just outside."""
        known = [variable for variable, bound in self.bounded if bound <= count or not self.is_glsl]
        if known and self.chance(0.6):
            return named(self.pick(*known))
        scalar = self.pick(INT, UINT)
        value, top = self.expression(scalar, depth), count - 1
        if not self.is_glsl:
            top += self.pick(0, 0, 1, 1, 2)
            if self.chance(0.4):
                return self.pick(
                    lambda: value,
                    lambda: with_constant("min", value, top),
                    lambda: with_constant("remainder", value, top + 1),
                    lambda: with_constant("remainder", operation("abs", value), top + 1),
                    lambda: with_constant("right", value, self.pick(29, 30, 31)),
                    lambda: with_constant(self.pick(*ARITHMETIC, "xor"), self.small(count, 0), 1),
                    lambda: operation(
                        self.pick(*ARITHMETIC, *BITWISE, "max", "left"),
                        *(converted(UINT, self.small(count, 0)) for _ in range(2)),
                    ),
                )()
        return self.pick(
            lambda: with_constant("and", value, top),
            lambda: with_constant("remainder", converted(UINT, value), top + 1),
            lambda: with_constant("min", converted(UINT, value), top),
            lambda: operation("clamp", value, splat(scalar, 0), splat(scalar, top)),
        )()

    def step_into(self, whole, index, depth):
        type_ = whole.type
        if type_.kind == "struct":
            return Node("member", type_.parts[index], [whole], index)
        if type_.is_unsized and self.chance(0.3):
            length = Node("length", UINT, [whole])
            back = with_constant("subtract", length, self.pick(1, 2, 1 if self.is_glsl else 0))
            return Node("index", UINT, [whole, back])
        if depth >= 0 and self.chance(0.15 if type_.kind == "vector" else 0.45):
            return Node("index", type_.parts[0], [whole, self.small(type_.count, depth - 1)])
        if type_.kind == "vector" and self.chance(0.8):
            return Node("swizzle", type_.scalar, [whole], index)
        return Node("index", type_.parts[0], [whole, literal(self.pick(INT, UINT), index)])

    def descend(self, whole, type_, depth):
        while whole.type is not type_:
            whole = self.step_into(whole, self.pick(*whole.type.ways[type_]), depth)
        return whole

    def swizzle(self, whole, count, is_written=False):
        if is_written:
            indexes = self.random.sample(range(whole.type.count), count)
        else:
            indexes = [self.below(whole.type.count) for _ in range(count)]
        return Node("swizzle", vector(whole.type.scalar, count), [whole], tuple(indexes))

    def place(self, type_, depth, allows, is_written=False):
        """A part of a variable that `allows` accepts, or None."""
        if type_.kind == "vector" and self.chance(0.35) and (self.is_glsl or not is_written):
            count = self.random.randint(type_.count if is_written else 2, 4)
            if whole := self.place(vector(type_.scalar, count), depth, allows, is_written):
                return self.swizzle(whole, type_.count, is_written)
        variables = [each for each in self.scope if each.type.holds(type_) and allows(each)]
        if not variables:
            return None
        return self.descend(self.mention(self.recent(variables)), type_, depth)

    def target(self, type_, depth):
        return self.place(type_, depth, lambda v: v.is_writable and not v.is_atomic, True)

    # Shapes

    def leaf(self, type_, depth):
        if self.chance(self.literal_share) and type_.size <= 4:
            return self.literal(type_)
        depth = depth if self.nodes_left > 0 else -1
        return self.place(type_, depth, lambda v: not v.is_atomic) or self.literal(type_)

    def repeat(self, type_, _depth):
        fitting = [node for node in self.earlier if node.type is type_]
        if not fitting:
            return None
        node = self.recent(fitting)
        self.nodes_left -= 3
        is_pair = len(node.operands) == 2 and node.operands[0].type is node.operands[1].type
        if is_pair and node.op in (*ARITHMETIC, *COMPARISONS) and self.chance(0.4):
            return Node(node.op, type_, node.operands[::-1])
        return node

    def update(self, place, depth):
        """An assignment of any kind."""
        type_, scalar = place.type, place.type.scalar
        if type_.kind in ("vector", "matrix") and scalar is FLOAT and self.chance(0.1):
            return assign(place, self.expression(matrix(type_.count, type_.count), 0), "product")
        if not type_.is_basic or scalar is BOOL or self.chance(0.5):
            return assign(place, self.expression(type_, depth))
        if self.chance(0.2) and (self.is_glsl or type_ in INTEGERS):
            is_prefix = self.is_glsl and self.chance(0.5)
            return Node("increment", type_, [place], (self.pick("add", "subtract"), is_prefix))
        if scalar is not FLOAT and self.chance(0.15):
            if self.chance(0.5):
                return assign(place, self.divisor(type_, depth), "divide")
            return assign(place, self.amount(type_, depth), self.pick("left", "right"))
        op = self.pick(*ARITHMETIC, *(BITWISE if scalar is not FLOAT else []))
        return assign(place, self.expression(type_, depth), op)

    def effect(self, type_, depth):
        place = self.is_glsl and self.target(type_, depth)
        if not place:
            return None
        node = self.update(place, depth)
        return operation("comma", node, self.expression(type_, depth)) if self.chance(0.2) else node

    def choice(self, type_, depth):
        if not self.is_glsl and not type_.is_basic:
            return None
        a, b = self.expression(type_, depth), self.expression(type_, depth)
        if self.is_glsl and (not type_.is_basic or self.chance(0.7)):
            return Node("choose", type_, [self.expression(BOOL, depth + 1), a, b])
        count = type_.count if self.is_glsl or self.chance(0.5) else 1
        return operation("select", a, b, self.expression(vector(BOOL, count), depth + 1))

    def construct(self, type_, depth):
        parts = type_.parts
        if not parts or type_.size > 12:
            return None
        if type_.kind == "vector":
            parts, left = [], self.pick(1, type_.count, type_.count, type_.count)
            while left:
                parts.append(vector(type_.scalar, self.random.randint(1, min(left, 3))))
                left -= parts[-1].size
        return Node("construct", type_, [self.expression(part, depth) for part in parts])

    def part(self, type_, depth):
        """Of a value that need be no variable."""
        wholes = [whole for whole in self.types if type_ in whole.ways]
        if wholes and self.chance(0.5):
            return self.descend(self.expression(self.pick(*wholes), depth + 1), type_, depth)
        whole = self.expression(vector(type_.scalar, self.pick(2, 3, 4)), depth + 1)
        return self.swizzle(whole, type_.count) if type_.parts else self.descend(whole, type_, 0)

    def unary(self, type_, depth):
        ops = UNARY[type_.scalar] + ["negate" if self.is_glsl else "abs"] * (type_.scalar is UINT)
        node = operation(self.pick(*ops), self.expression(type_, depth + 1))
        return operation(self.pick(*ops), node) if self.chance(0.3) else node

    def convert(self, type_, depth):
        to = type_.scalar
        source = self.pick(*(scalar for scalar in SCALARS if scalar is not to))
        value = self.expression(vector(source, type_.count), depth + (source is BOOL))
        if to is FLOAT and source is not BOOL:
            value = self.pick(with_constant("and", value, 7), with_constant("right", value, 28))
        if source is FLOAT and to is not BOOL and not self.is_glsl and self.chance(0.4):
            return Node(f"overflow_{to.kind}", type_, [value])
        if source is FLOAT and to is UINT:
            return Node(
                "float_to_uint", type_, [operation("abs", value) if self.is_glsl else value]
            )
        return converted(to, value)

    def binary_op(self, type_):
        return self.pick(
            *ARITHMETIC, *ARITHMETIC, "min", "max", *BITWISE * (type_.scalar in INTEGERS)
        )

    def binary(self, type_, depth):
        op, types = self.binary_op(type_), [type_, type_]
        if op in ARITHMETIC and self.chance(0.3):
            types[self.below(2)] = type_.scalar
        return Node(op, type_, [self.expression(each, depth) for each in types])

    def algebra(self, type_, depth):
        """Two operations on few distinct operands, as the rules of a rewriter look for."""
        x = self.expression(type_, depth)
        few = [x, x, self.literal(type_), self.literal(type_), self.leaf(type_, 0)]
        node, op = x, self.binary_op(type_)
        for _ in range(self.pick(1, 2, 2)):
            other = self.pick(*few)
            if self.chance(0.15):
                other = operation(self.pick(*UNARY[type_.scalar]), other)
            node = operation(op, *self.pick((node, other), (other, node)))
            op = self.pick(op, self.binary_op(type_))
        return node

    def clamp(self, type_, depth):
        if type_.scalar is FLOAT or self.is_glsl or self.chance(0.5):
            bounds = sorted(self.scalar_value(type_.scalar) for _ in range(2))
            low, high = (splat(type_, bound) for bound in bounds)
        else:
            low, high = self.leaf(type_, 0), self.leaf(type_, 0)
        return operation("clamp", self.expression(type_, depth), low, high)

    def ranged(self, type_, depth):
        """A limit or a test that the range of its operand settles, or only just fails to."""
        if type_.parts:
            return None
        count = self.pick(2, 3, 4, 8)
        value, edge = self.small(count, depth), self.pick(0, 1, count - 2, count - 1, count)
        if self.chance(0.3):
            value = with_constant(self.pick(*ARITHMETIC), value, self.pick(1, 2, -1, INT_MAX))
        if type_ is BOOL:
            return compare(self.pick(*COMPARISONS), value, splat(value.type, edge))
        value = converted(type_, value)
        if self.chance(0.2):
            return operation("clamp", value, splat(type_, 0), splat(type_, edge))
        return with_constant(self.pick("min", "max", "and"), value, edge)

    def divisor(self, type_, depth):
        if self.chance(0.5):
            edges = [] if self.is_glsl else [0, -1, -2, INT_MIN]
            return splat(type_, self.pick(1, 2, 2, 3, 4, 7, 8, 2**16, INT_MAX, *edges))
        value = self.expression(type_, depth)
        few = with_constant("and", value, self.pick(1, 3, 255))
        if self.is_glsl:
            return with_constant(self.pick("add", "or", "max"), few, 1)
        op = self.pick("add", "subtract", "or", "max", "min")
        return self.pick(value, few, with_constant(op, self.pick(value, few), self.pick(0, 1, 1)))

    def division(self, type_, depth):
        value = self.expression(type_, depth)
        if type_.scalar is FLOAT:
            return with_constant("divide", value, self.pick(1, -1, 2, 4, 0.5))
        op = self.pick("divide", "remainder")
        if self.is_glsl and op == "remainder" and type_.scalar is INT:
            value = with_constant("and", value, INT_MAX)
        if not self.is_glsl and self.chance(0.1):
            value = with_constant("and", value, INT_MIN)
        return operation(op, value, self.divisor(type_, depth))

    def amount(self, type_, depth):
        type_ = vector(UINT, type_.count)
        if self.chance(0.6):
            return splat(type_, self.pick(0, 1, 1, 2, 4, 8, 16, 24, 31, 30 if self.is_glsl else 32))
        if not type_.parts:
            return converted(UINT, self.small(32, depth))
        value = self.expression(type_, depth)
        return with_constant("and", value, 31 if self.is_glsl else self.pick(31, 32, 63, UINT_MAX))

    def shift(self, type_, depth):
        node = self.expression(type_, depth)
        for _ in range(self.pick(1, 1, 2)):
            node = operation(self.pick("left", "right"), node, self.amount(type_, depth))
        return node

    def bits(self, type_, depth):
        value = self.expression(type_, depth)
        if self.chance(0.5):
            op = self.pick("count_bits", "lowest_bit", "highest_bit", "reverse_bits")
            return operation(op, value)
        field = [
            self.pick(literal(UINT, self.pick(0, 1, 8, 16)), converted(UINT, self.small(17, 0)))
            for _ in range(2)
        ]
        if self.chance(0.5):
            return operation(f"extract_{type_.scalar.kind}", value, *field)
        return operation("insert", value, self.expression(type_, depth), *field)

    def atomic(self, type_, depth, is_statement=False):
        def allows(variable):
            is_shared = variable.space in ("storage", "workgroup") and variable.is_writable
            return is_shared and variable.type.kind == "array" and variable.type.parts[0] is type_

        variables = [v for v in self.scope if allows(v) and (self.is_glsl or v.is_atomic)]
        if not variables or type_.parts:
            return None
        place = self.descend(self.mention(self.pick(*variables)), type_, depth)
        others = (
            ["CompSwap"] if self.is_glsl else ["Sub", "Load", "Load"] + ["Store"] * is_statement
        )
        function = self.pick(*list(ATOMICS)[:7], *others)
        count = {"Load": 0, "CompSwap": 2}.get(function, 1)
        values = [self.expression(type_, depth) for _ in range(count)]
        return Node("atomic", None if function == "Store" else type_, [place, *values], function)

    def blend(self, type_, depth):
        a, b = self.expression(type_, depth), self.expression(type_, depth)
        return self.pick(
            lambda: operation("step", a, b),
            lambda: operation("fma", a, b, self.leaf(type_, 0)),
            lambda: operation("mix", a, b, splat(type_, self.pick(0, 1, 0.5))),
        )()

    def linear(self, type_, depth):
        inner = self.pick(2, 2, 3)
        if type_ is FLOAT:
            op, types = "dot", [vector(FLOAT, inner)] * 2
        elif type_.kind == "vector":
            side = vector(FLOAT, inner)
            op = "product"
            types = self.pick(
                [matrix(inner, type_.count), side], [side, matrix(type_.count, inner)]
            )
        else:
            columns, rows = type_.count, type_.parts[0].count
            op, *types = self.pick(
                ("product", matrix(inner, rows), matrix(columns, inner)),
                ("transpose", matrix(rows, columns)),
                ("multiply", type_, FLOAT),
                (self.pick("add", "subtract"), type_, type_),
            )
        return Node(op, type_, [self.expression(each, depth) for each in types])

    def comparison(self, type_, depth):
        compared = vector(self.pick(INT, INT, UINT, UINT, FLOAT), type_.count)
        a = self.expression(compared, depth)
        if compared.scalar is not FLOAT and self.chance(0.4):
            a, b = with_constant("and", a, self.pick(1, 3)), splat(compared, self.below(3))
        else:
            b = a if self.chance(0.05) else self.expression(compared, depth - 1)
        return compare(self.pick(*COMPARISONS), *self.pick((a, b), (a, b), (b, a)))

    def logic(self, type_, depth):
        if type_ is BOOL and self.chance(0.15):
            truths = self.expression(vector(BOOL, self.pick(2, 3, 4)), depth + 1)
            return Node(self.pick("any", "all"), BOOL, [truths])
        if type_ is BOOL and self.is_glsl and self.chance(0.15):
            compared = self.pick(*self.types)
            a = self.leaf(compared, depth)
            b = self.pick(a, self.expression(compared, depth))
            return Node(self.pick("same", "not_same"), BOOL, [a, b])
        ops = ["differ"] + ["both", "either"] * 3 * (type_ is BOOL)
        op = self.pick(*ops, *["and", "or"] * (not self.is_glsl))
        return operation(op, self.expression(type_, max(depth, 1)), self.expression(type_, 1))
