"""Interprets one invocation of a valid SPIR-V module, as far as random programs need.

It is quicker than a driver, and tells a driver's faults from a compiler's. It also notices what a
driver hides: an index out of range, a division by zero, or a use of an undefined value.
"""

import struct
from collections import defaultdict
from typing import NamedTuple

from .spirv_operations import ATOMICS, CORE, EXTENDED, Fault, each

MOST_BLOCKS = 100_000
SPEC_ID, ROW_MAJOR, ARRAY_STRIDE, MATRIX_STRIDE, BINDING, OFFSET = 1, 4, 6, 7, 33, 35
FUNCTION, PHI, LABEL, BRANCH, BRANCH_CONDITIONAL, SWITCH = 54, 245, 248, 249, 250, 251
RETURN, RETURN_VALUE, UNREACHABLE = 253, 254, 255
# Debug information, modes, the types that hold nothing, barriers, and the marks of structure.
IGNORED = {*range(2, 9), 10, 11, 14, 16, 17, 19, 33, 56, 224, 225, 246, 247, 317, 330, 331}


class Type(NamedTuple):
    kind: str  # struct's format of a scalar; or vector, matrix, array or struct
    parts: tuple = ()
    stride: int = 0  # of an array in a buffer
    members: tuple = ()  # their decorations


def filled(type_, value_of):
    if type_.parts:
        return tuple(filled(part, value_of) for part in type_.parts)
    return value_of(type_.kind)


def undefined(type_):
    return filled(type_, lambda _: None)


def decoded(kind, word):
    return struct.unpack("f", word)[0] if kind == "f" else int.from_bytes(word, "little")


def encoded(value):
    return struct.pack("f" if type(value) is float else "I", value)


def extracted(value, path):
    for index in path:
        if index is None or index >= len(value):
            raise Fault(f"the index {index} is out of range")
        value = value[index]
    return value


def inserted(whole, path, value):
    if not path:
        return value
    part = inserted(extracted(whole, path[:1]), path[1:], value)
    return (*whole[: path[0]], part, *whole[path[0] + 1 :])


class Variable:
    def __init__(self, value):
        self.value = value

    def load(self, path):
        return extracted(self.value, path)

    def store(self, path, value):
        self.value = inserted(self.value, path, value)


class Buffer:
    def __init__(self, type_, data):
        self.type, self.data = type_, data

    def locate(self, path):
        type_, offset, member = self.type, 0, {}
        for index in path:
            part = extracted(type_.parts, [index])
            if type_.kind == "struct":
                member = type_.members[index]
                offset += member[OFFSET]
            elif type_.kind == "array":
                offset += index * type_.stride
            else:
                is_across = MATRIX_STRIDE in member and (type_.kind == "vector") == (
                    ROW_MAJOR in member
                )
                offset += index * (member[MATRIX_STRIDE] if is_across else 4)
            type_ = part
        if offset + 4 > len(self.data):
            raise Fault(f"the offset {offset} is outside its buffer")
        return type_, offset

    def load(self, path):
        type_, offset = self.locate(path)
        if type_.parts:
            return tuple(self.load((*path, index)) for index in range(len(type_.parts)))
        return decoded(type_.kind, self.data[offset : offset + 4])

    def store(self, path, value):
        if value is None:
            raise Fault("an undefined value reaches a buffer")
        if type(value) is tuple:
            for index, part in enumerate(value):
                self.store((*path, index), part)
        else:
            _, offset = self.locate(path)
            self.data[offset : offset + 4] = encoded(value)


class Interpreter:
    """`ids` has each type and value. A pointer is a variable or a buffer, and a path."""

    def __init__(self, module, data, constants):
        self.report, self.data, self.constants = bytearray(b"\xee" * 4), bytearray(data), constants
        self.ids = {}
        self.decorations = defaultdict(dict)  # by an id, or a struct's id and an index
        self.blocks = {}  # by label: the phis, and the other instructions
        self.functions = {}  # the parameters and labels of each
        self.blocks_run = 0
        words, at, block = memoryview(module).cast("I").tolist(), 5, None
        while at < len(words):
            count, op = divmod(words[at], 1 << 16)
            operands = words[at + 1 : at + count]
            at += count
            if op in IGNORED:
                continue
            if op == FUNCTION:
                parameters, labels = self.functions[operands[1]] = [], []
            elif op == 55:  # FunctionParameter
                parameters.append(operands[1])
            elif op == LABEL:
                labels.append(operands[0])
                block = self.blocks[operands[0]] = [], []
            elif block:
                block[op != PHI].append((op, operands))
            else:
                self.declare(op, operands)

    def declare(self, op, operands):
        ids, (first, *rest) = self.ids, operands
        match op:
            case 15:  # EntryPoint
                self.entry = rest[0]
            case 71:  # Decorate
                self.decorations[first][rest[0]] = rest[-1]
            case 72:  # MemberDecorate
                self.decorations[first, rest[0]][rest[1]] = rest[-1]
            case 20 | 21 | 22:
                ids[first] = Type("?If"[op - 20])
            case 23 | 24:
                ids[first] = Type("vector" if op == 23 else "matrix", (ids[rest[0]],) * rest[1])
            case 28 | 29:  # TypeArray, TypeRuntimeArray
                stride = self.decorations[first].get(ARRAY_STRIDE, 0)
                count = ids[rest[1]] if op == 28 else len(self.data) // stride  # or fewer
                ids[first] = Type("array", (ids[rest[0]],) * count, stride)
            case 30:
                members = tuple(self.decorations[first, index] for index in range(len(rest)))
                ids[first] = Type("struct", tuple(ids[part] for part in rest), 0, members)
            case 32:  # TypePointer, which stands for what it points to
                ids[first] = ids[rest[1]]
            case 41 | 42 | 43 | 48 | 49 | 50:  # the constants that are scalars
                word = encoded(rest[1] if op in (43, 50) else int(op in (41, 48)))
                word = self.constants.get(self.decorations[rest[0]].get(SPEC_ID), word)
                value = decoded(ids[first].kind, word)
                ids[rest[0]] = bool(value) if ids[first].kind == "?" else value
            case 44 | 51:  # ConstantComposite, SpecConstantComposite
                self.execute(80, operands)
            case 46:  # ConstantNull
                ids[rest[0]] = filled(ids[first], {"?": False, "I": 0, "f": 0.0}.get)
            case 52:  # SpecConstantOp, whose faults count only if it is used
                try:
                    self.execute(rest[1], [first, rest[0], *rest[2:]])
                except Fault:
                    ids[rest[0]] = undefined(ids[first])
            case _:
                self.execute(op, operands)

    def variable(self, type_, result, space, initializer=None):
        binding = self.decorations[result].get(BINDING)
        if binding is not None:
            return Buffer(type_, self.data if binding else self.report)
        if space == 1:  # an input, which is an invocation's number
            return Variable(filled(type_, lambda _: 0))
        return Variable(self.ids[initializer] if initializer else undefined(type_))

    def execute(self, op, operands):
        ids = self.ids
        if op in (62, 228):  # Store, AtomicStore
            memory, path = ids[operands[0]]
            memory.store(path, ids[operands[1 if op == 62 else 3]])
        elif op in CORE:
            ids[operands[1]] = CORE[op](*[ids[operand] for operand in operands[2:]])
        else:
            ids[operands[1]] = self.compute(op, ids.get(operands[0]), operands[1], operands[2:])

    def compute(self, op, type_, result, operands):
        ids = self.ids
        match op:
            case 61:  # Load
                memory, path = ids[operands[0]]
                return memory.load(path)
            case 65 | 66:  # AccessChain, InBoundsAccessChain
                memory, path = ids[operands[0]]
                return memory, (*path, *[ids[index] for index in operands[1:]])
            case 81:  # CompositeExtract
                return extracted(ids[operands[0]], operands[1:])
            case 12 if operands[1] in EXTENDED:  # ExtInst
                return EXTENDED[operands[1]](*[ids[operand] for operand in operands[2:]])
            case 124:  # Bitcast
                kind = (type_.parts[0] if type_.parts else type_).kind
                return each(lambda value: decoded(kind, encoded(value)))(ids[operands[0]])
            case 59:
                return self.variable(type_, result, *operands), ()
            case 57:  # FunctionCall
                return self.call(operands[0], [ids[argument] for argument in operands[1:]])
            case 1:
                return undefined(type_)
            case 68:  # ArrayLength
                memory, path = ids[operands[0]]
                array, offset = memory.locate((*path, operands[1]))
                return (len(memory.data) - offset) // array.stride
            case 77:  # VectorExtractDynamic
                return extracted(ids[operands[0]], [ids[operands[1]]])
            case 78:  # VectorInsertDynamic
                return inserted(ids[operands[0]], [ids[operands[2]]], ids[operands[1]])
            case 79:  # VectorShuffle
                both = ids[operands[0]] + ids[operands[1]]
                return tuple(both[index] if index < len(both) else None for index in operands[2:])
            case 80:  # CompositeConstruct
                parts = [ids[operand] for operand in operands]
                if type_.kind == "vector":
                    return sum((part if type(part) is tuple else (part,) for part in parts), ())
                return tuple(parts)
            case 82:  # CompositeInsert
                return inserted(ids[operands[1]], operands[2:], ids[operands[0]])
            case _ if op in ATOMICS:
                memory, path = ids[operands[0]]
                old = memory.load(path)
                memory.store(path, ATOMICS[op](old, *[ids[operand] for operand in operands[3:]]))
                return old
        raise Fault(f"the interpreter lacks the opcode {op}, with {operands}")

    def successor(self, op, operands):
        if op == BRANCH:
            return operands[0]
        if op == UNREACHABLE:
            raise Fault("OpUnreachable is reached")
        selector = self.ids[operands[0]]
        if selector is None:
            raise Fault("a branch depends on an undefined value")
        if op == BRANCH_CONDITIONAL:
            return operands[1 if selector else 2]
        return dict(zip(operands[2::2], operands[3::2], strict=True)).get(selector, operands[1])

    def call(self, function, arguments):
        ids, (parameters, labels) = self.ids, self.functions[function]
        ids.update(zip(parameters, arguments, strict=True))
        label, previous = labels[0], None
        while self.blocks_run < MOST_BLOCKS:
            self.blocks_run += 1
            phis, (*instructions, (op, operands)) = self.blocks[label]
            ids.update([(phi[1], ids[phi[phi.index(previous, 2) - 1]]) for _, phi in phis])
            for instruction in instructions:
                self.execute(*instruction)
            if op in (RETURN, RETURN_VALUE):
                return ids[operands[0]] if operands else None
            label, previous = self.successor(op, operands), label
        raise Fault("it runs on and on")


def interpret(module, data, constants):
    """Does what execution.Server.execute does, or raises Fault."""
    interpreter = Interpreter(module, data, constants)
    interpreter.call(interpreter.entry, [])
    return bytes(interpreter.report), bytes(interpreter.data)
