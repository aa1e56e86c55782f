"""What SPIR-V's operations on values compute, by opcode, for the interpreter in `spirv`.

An integer is its unsigned bits. None is an undefined value, which spreads to what is made of it.
"""

import math
import operator
import struct

from .operations import FIT, INT_MAX, INT_MIN, UINT_MAX, can_divide, divide, extract, insert
from .tree import INT

signed = FIT[INT]


class Fault(Exception):
    """The module's behaviour is undefined, or beyond this interpreter."""


def rounded(value):
    if abs(value) >= 2.0**128 - 2.0**103:
        return math.copysign(math.inf, value)
    return struct.unpack("f", struct.pack("f", value))[0]


def each(compute, read=None, write=None):
    """Works on each component. A scalar among vectors serves for all."""

    def apply(*operands):
        for operand in operands:
            if type(operand) is tuple:
                columns = (o if type(o) is tuple else (o,) * len(operand) for o in operands)
                return tuple(map(apply, *columns))
        if None in operands:
            return None
        result = compute(*(map(read, operands) if read else operands))
        return write(result) if write and result is not None else result

    return apply


def on_unsigned(compute):
    return each(compute, write=UINT_MAX.__and__)


def on_signed(compute):
    return each(compute, signed, UINT_MAX.__and__)


def on_floats(compute):
    return each(compute, write=rounded)


def to_whole(compute):
    return on_floats(lambda a: compute(a) if math.isfinite(a) else a)


def quotient(a, b):
    if not can_divide(a, b):
        raise Fault(f"{a} is divided by {b}")
    return divide(a, b)


def remainder(a, b):
    """Vulkan leaves it undefined for negative operands."""
    rest = a - quotient(a, b) * b
    return rest if a >= 0 and b > 0 else None


def shift(compute):
    return on_unsigned(lambda a, count: compute(a, count) if count < 32 else None)


def in_field(compute):
    return on_unsigned(lambda *given: compute(*given) if sum(given[-2:]) <= 32 else None)


def truncated(low, high):
    return on_unsigned(lambda a: int(a) if low - 1 < a < high + 1 else None)


def clamp(a, low, high):
    return min(max(a, low), high) if low <= high else None


def select(condition, a, b):
    if type(condition) is tuple:
        return tuple(map(select, condition, a, b))
    if condition is None:
        return each(lambda *_: None)(a)
    return a if condition else b


def dot(a, b):
    return None if None in a or None in b else rounded(sum(map(operator.mul, a, b)))


def transpose(columns):
    return tuple(zip(*columns, strict=True))


def vector_times_matrix(vector, columns):
    return tuple(dot(vector, column) for column in columns)


def matrix_times_vector(columns, vector):
    return vector_times_matrix(vector, transpose(columns))


def sign(a):
    return (a > 0) - (a < 0)


ORDERS = [operator.gt, operator.ge, operator.lt, operator.le]
FLOAT_ORDERS = [operator.eq, operator.ne, operator.lt, operator.gt, operator.le, operator.ge]
CORE = {
    83: lambda a: a,  # CopyObject
    400: lambda a: a,  # CopyLogical
    84: transpose,
    109: truncated(0, UINT_MAX),  # ConvertFToU
    110: truncated(INT_MIN, INT_MAX),  # ConvertFToS
    111: each(float, signed, rounded),  # ConvertSToF
    112: on_floats(float),  # ConvertUToF
    126: on_unsigned(operator.neg),
    127: each(operator.neg),
    128: on_unsigned(operator.add),
    129: on_floats(operator.add),
    130: on_unsigned(operator.sub),
    131: on_floats(operator.sub),
    132: on_unsigned(operator.mul),
    **dict.fromkeys([133, 142, 143], on_floats(operator.mul)),  # FMul, and ...TimesScalar
    134: on_unsigned(quotient),
    135: on_signed(quotient),
    136: on_floats(lambda a, b: a / b if b else None),
    137: on_unsigned(remainder),
    **dict.fromkeys([138, 139], on_signed(remainder)),  # SRem, SMod
    144: vector_times_matrix,
    145: matrix_times_vector,
    146: lambda a, b: tuple(matrix_times_vector(a, column) for column in b),
    148: dot,
    154: lambda a: any(a) or (None if None in a else False),
    155: lambda a: False not in a and (None if None in a else True),
    156: each(math.isnan),
    157: each(math.isinf),
    **dict.fromkeys([164, 170], each(operator.eq)),  # LogicalEqual, IEqual
    **dict.fromkeys([165, 171], each(operator.ne)),
    166: lambda a, b: select(a, each(lambda _: True)(a), b),  # LogicalOr
    167: lambda a, b: select(a, b, each(lambda _: False)(a)),  # LogicalAnd
    168: each(operator.not_),
    169: select,
    **{172 + 2 * n: each(order) for n, order in enumerate(ORDERS)},  # UGreaterThan...
    **{173 + 2 * n: each(order, signed) for n, order in enumerate(ORDERS)},  # SGreaterThan...
    **{180 + n: each(FLOAT_ORDERS[n // 2]) for n in range(12)},  # FOrdEqual...; there are no NaNs
    194: shift(operator.rshift),
    195: shift(lambda a, count: signed(a) >> count),
    196: shift(operator.lshift),
    197: each(operator.or_),
    198: each(operator.xor),
    199: each(operator.and_),
    200: on_unsigned(operator.invert),
    201: in_field(insert),
    202: in_field(lambda *operands: extract(*operands, is_signed=True)),
    203: in_field(lambda *operands: extract(*operands, is_signed=False)),
    204: each(lambda a: int(f"{a:032b}"[::-1], 2)),  # BitReverse
    205: each(int.bit_count),
}
# GLSL.std.450
EXTENDED = {
    3: to_whole(math.trunc),
    4: each(abs),
    5: on_signed(abs),
    6: on_floats(sign),
    7: on_signed(sign),
    8: to_whole(math.floor),
    9: to_whole(math.ceil),
    10: on_floats(lambda a: a % 1),  # Fract
    **dict.fromkeys([37, 38, 79], each(min)),  # FMin, UMin, NMin
    39: on_signed(min),
    **dict.fromkeys([40, 41, 80], each(max)),
    42: on_signed(max),
    **dict.fromkeys([43, 44, 81], each(clamp)),
    45: on_signed(clamp),
    46: on_floats(lambda a, b, share: a * (1 - share) + b * share),  # FMix
    48: on_floats(operator.le),  # Step
    50: on_floats(lambda a, b, c: a * b + c),  # Fma
    73: on_unsigned(lambda a: (a & -a).bit_length() - 1),  # FindILsb
    74: on_signed(lambda a: max(a, ~a).bit_length() - 1),  # FindSMsb
    75: on_unsigned(lambda a: a.bit_length() - 1),  # FindUMsb
}
# What each leaves in memory.
ATOMICS = {
    227: lambda old: old,  # AtomicLoad
    229: lambda _, new: new,  # AtomicExchange
    230: lambda old, _semantics, new, expected: new if old == expected else old,
    234: CORE[128],
    235: CORE[130],
    236: EXTENDED[39],
    237: EXTENDED[38],
    238: EXTENDED[42],
    239: EXTENDED[41],
    240: CORE[199],
    241: CORE[197],
    242: CORE[198],
}
