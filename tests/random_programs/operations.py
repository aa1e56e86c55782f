"""The operations without effects: what each computes, and how each language spells it."""

import math
import operator
from typing import NamedTuple

from .tree import BOOL, FLOAT, INT, UINT

INT_MIN, INT_MAX, UINT_MAX = -(2**31), 2**31 - 1, 2**32 - 1
# Every float is a multiple of 1 / FLOAT_GRID, and at most FLOAT_LIMIT. That leaves bits to spare,
# so that results are exact even if a compiler fuses or regroups operations.
FLOAT_GRID, FLOAT_LIMIT = 64, 4096


class Undefined(Exception):
    """The language does not fix the result. `node` is at fault, if one is."""

    def __init__(self, node=None):
        self.node = node


def exact(value):
    if abs(value) > FLOAT_LIMIT or value * FLOAT_GRID % 1:
        raise Undefined
    return float(value)


# Brings a mathematical result into a scalar type.
FIT = {
    BOOL: bool,
    INT: lambda value: (int(value) - INT_MIN & UINT_MAX) + INT_MIN,
    UINT: lambda value: int(value) & UINT_MAX,
    FLOAT: exact,
}


def can_divide(a, b):
    return b != 0 and (a, b) != (INT_MIN, -1)


def divide(a, b):
    if isinstance(a, float):
        if abs(math.frexp(b)[0]) != 0.5:
            raise Undefined
        return a / b
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1) if can_divide(a, b) else a


def remainder(a, b):
    return a - divide(a, b) * b if can_divide(a, b) else 0


def field_of(offset, count):
    offset = min(offset, 32)
    return offset, min(count, 32 - offset)


def extract(value, offset, count, is_signed):
    offset, count = field_of(offset, count)
    bits = value >> offset & (1 << count) - 1
    return bits - (bits >> count - 1 << count) if is_signed and count else bits


def insert(value, bits, offset, count):
    offset, count = field_of(offset, count)
    mask = (1 << count) - 1 << offset
    return value & ~mask | bits << offset & mask


def dot(a, b):
    products = map(operator.mul, a, b)
    return sum(map(exact, products) if isinstance(a[0], float) else products)


def transpose(columns):
    return tuple(zip(*columns, strict=True))


def product(a, b):
    """Of two matrices, or of a matrix and a vector in either order."""
    if not isinstance(a[0], tuple):
        return tuple(dot(a, column) for column in b)
    if not isinstance(b[0], tuple):
        return product(b, transpose(a))
    return tuple(product(a, column) for column in b)


class Operation(NamedTuple):
    compute: object  # as WGSL defines it
    glsl: str  # a format, of the operands and the result's `type`
    wgsl: str = ""  # if it differs
    glsl_on_vectors: str = ""  # likewise
    glsl_domain: object = None  # the operands for which GLSL defines it, if not all
    is_whole: bool = False  # it does not work on each component by itself


def infix(compute, sign, **more):
    return Operation(compute, f"({{0}} {sign} {{1}})", **more)


def built_in(compute, glsl, wgsl="", **more):
    return Operation(compute, glsl + "({all})", wgsl and wgsl + "({all})", **more)


def comparison(compute, sign, function):
    return infix(compute, sign, glsl_on_vectors=function + "({all})")


def extraction(is_signed):
    return Operation(
        lambda *operands: extract(*operands, is_signed),
        "bitfieldExtract({0}, int({1}), int({2}))",
        "extractBits({all})",
        glsl_domain=lambda _, offset, count: offset + count <= 32,
    )


def on_bits(compute, glsl, wgsl):
    return Operation(compute, f"{{type}}({glsl}({{0}}))", f"{wgsl}({{0}})")


def overflowing(low, high):
    """WGSL's conversion of a float that may be out of range."""
    return Operation(lambda a: min(max(a * 2**30, low), high), "", "{type}({0} * 1073741824f)")


OPERATIONS = {
    "add": infix(operator.add, "+"),
    "subtract": infix(operator.sub, "-"),
    "multiply": infix(operator.mul, "*"),
    "divide": infix(divide, "/", glsl_domain=can_divide),
    "remainder": infix(remainder, "%", glsl_domain=lambda a, b: a >= 0 and b > 0),
    "and": infix(operator.and_, "&"),
    "or": infix(operator.or_, "|"),
    "xor": infix(operator.xor, "^"),
    "left": infix(lambda a, b: a << b % 32, "<<", glsl_domain=lambda _, b: b < 32),
    "right": infix(lambda a, b: a >> b % 32, ">>", glsl_domain=lambda _, b: b < 32),
    "negate": Operation(operator.neg, "(-{0})"),
    "complement": Operation(operator.invert, "(~{0})"),
    "not": Operation(operator.not_, "(!{0})", glsl_on_vectors="not({0})"),
    "differ": Operation(operator.ne, "({0} ^^ {1})", "({0} != {1})", "notEqual({all})"),
    "less": comparison(operator.lt, "<", "lessThan"),
    "at_most": comparison(operator.le, "<=", "lessThanEqual"),
    "greater": comparison(operator.gt, ">", "greaterThan"),
    "at_least": comparison(operator.ge, ">=", "greaterThanEqual"),
    "equal": comparison(operator.eq, "==", "equal"),
    "unequal": comparison(operator.ne, "!=", "notEqual"),
    "same": infix(operator.eq, "==", is_whole=True),
    "not_same": infix(operator.ne, "!=", is_whole=True),
    "any": built_in(any, "any", is_whole=True),
    "all": built_in(all, "all", is_whole=True),
    "select": built_in(lambda a, b, is_second: b if is_second else a, "mix", "select"),
    "min": built_in(min, "min"),
    "max": built_in(max, "max"),
    "clamp": built_in(
        lambda a, low, high: min(max(a, low), high), "clamp", glsl_domain=lambda _, a, b: a <= b
    ),
    "abs": built_in(abs, "abs"),
    "sign": built_in(lambda a: (a > 0) - (a < 0), "sign"),
    "floor": built_in(math.floor, "floor"),
    "ceil": built_in(math.ceil, "ceil"),
    "trunc": built_in(math.trunc, "trunc"),
    "fract": built_in(lambda a: a % 1, "fract"),
    "step": built_in(operator.le, "step"),
    "fma": built_in(lambda a, b, c: exact(a * b) + c, "fma"),
    "mix": built_in(lambda a, b, share: a + exact((b - a) * share), "mix"),
    "dot": built_in(dot, "dot", is_whole=True),
    "product": infix(product, "*", is_whole=True),
    "transpose": built_in(transpose, "transpose", is_whole=True),
    "count_bits": on_bits(lambda a: (a & UINT_MAX).bit_count(), "bitCount", "countOneBits"),
    "lowest_bit": on_bits(lambda a: (a & -a).bit_length() - 1, "findLSB", "firstTrailingBit"),
    "highest_bit": on_bits(lambda a: max(a, ~a).bit_length() - 1, "findMSB", "firstLeadingBit"),
    "reverse_bits": built_in(
        lambda a: int(f"{a & UINT_MAX:032b}"[::-1], 2), "bitfieldReverse", "reverseBits"
    ),
    "extract_int": extraction(is_signed=True),
    "extract_uint": extraction(is_signed=False),
    "insert": Operation(
        insert,
        "bitfieldInsert({0}, {1}, int({2}), int({3}))",
        "insertBits({all})",
        glsl_domain=lambda _a, _b, offset, count: offset + count <= 32,
    ),
    "convert": built_in(lambda a: a, "{type}"),
    "float_to_uint": built_in(lambda a: max(a, 0), "{type}", glsl_domain=lambda a: a >= 0),
    "overflow_int": overflowing(INT_MIN, 2**31 - 128),
    "overflow_uint": overflowing(0, 2**32 - 256),
}

# What an atomic function leaves in memory.
ATOMICS = {
    "Add": operator.add,
    "And": operator.and_,
    "Or": operator.or_,
    "Xor": operator.xor,
    "Min": min,
    "Max": max,
    "Exchange": lambda _, new: new,
    "CompSwap": lambda old, expected, new: new if old == expected else old,  # GLSL only
    "Sub": operator.sub,  # the rest are WGSL only
    "Load": lambda old: old,
    "Store": lambda _, new: new,
}
