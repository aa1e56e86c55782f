"""Runs a program's tree. Operands are evaluated from left to right."""

import struct
from typing import NamedTuple

from .operations import ATOMICS, FIT, OPERATIONS, Undefined
from .tree import FLOAT, INT, UINT, filled, flatten, lay_out, root_name, zero

MOST_STEPS = 1500
FORMATS = {INT: "i", UINT: "I", FLOAT: "f"}


class Outcome(NamedTuple):
    hash: int
    state: list  # its scalars


def initial_data(program):
    _, size, offsets = lay_out(program.state_type)
    data = bytearray(4 * size)
    scalars = flatten(program.state_type, [variable.value for variable in program.state])
    for offset, (scalar, value) in zip(offsets, scalars, strict=True):
        struct.pack_into(FORMATS[scalar], data, 4 * offset, value)
    return bytes(data)


def constant_words(program):
    """The bytes that each specialization constant is set to, by its id."""
    constants = program.specialized
    return {id_: struct.pack(FORMATS.get(v.type, "I"), v.value) for id_, v in constants.items()}


def read_outcome(program, report, data):
    """What a device left in its buffers. Floats are numbers here, so a zero's sign is ignored."""
    type_ = program.state_type
    places = zip(lay_out(type_)[2], flatten(type_, zero(type_)), strict=True)
    state = [struct.unpack_from(FORMATS[scalar], data, 4 * at)[0] for at, (scalar, _) in places]
    return Outcome(struct.unpack_from("I", report)[0], state)


def is_set(value):
    return all(map(is_set, value)) if type(value) is tuple else value is not None


def part_of(whole, step):
    return tuple(whole[index] for index in step) if type(step) is tuple else whole[step]


def replaced(whole, path, value):
    if not path:
        return value
    step, parts = path[0], list(whole)
    value = replaced(part_of(whole, step), path[1:], value)
    for index, part in zip(step, value, strict=True) if type(step) is tuple else [(step, value)]:
        parts[index] = part
    return tuple(parts)


def fitted(type_, value):
    if type_.parts:
        return tuple(fitted(type_.parts[0], part) for part in value)
    return FIT[type_](value)


class Machine:
    """A place is a variable and a path. A statement returns the jump that it ends in, or None."""

    def __init__(self, program):
        self.is_glsl = program.language == "glsl"
        self.memory = {variable: variable.value for variable in program.globals}
        self.steps = 0
        self.returned = None

    def value(self, node):
        method = EXPRESSIONS.get(node.op)
        if method:
            return method(self, node)
        return self.apply(node, node.op, [self.value(operand) for operand in node.operands])

    def apply(self, node, name, values):
        operation = OPERATIONS[name]
        try:
            if operation.is_whole:
                return fitted(node.type, operation.compute(*values))
            return self.apply_to_each(operation, node.type, values)
        except Undefined:
            raise Undefined(node) from None

    def apply_to_each(self, operation, type_, values):
        if type_.parts:
            return tuple(
                self.apply_to_each(
                    operation, part, [v[index] if type(v) is tuple else v for v in values]
                )
                for index, part in enumerate(type_.parts)
            )
        if self.is_glsl and operation.glsl_domain and not operation.glsl_domain(*values):
            raise Undefined
        return FIT[type_](operation.compute(*values))

    # Places

    def step(self, node):
        """WGSL lets an index that is out of range give any element. swizzle gives the last."""
        if node.op != "index":
            return node.detail
        whole, index = node.operands
        value = self.value(index)
        if 0 <= value < whole.type.count:
            return value
        if self.is_glsl:
            raise Undefined(index)
        return whole.type.count - 1

    def locate(self, node):
        if node.op == "name":
            variable = node.detail
            return self.memory[variable] if variable.passing == "pointer" else (variable, ())
        if node.op not in ("member", "index", "swizzle"):
            raise Undefined
        variable, path = self.locate(node.operands[0])
        return variable, (*path, self.step(node))

    def load(self, place):
        value = self.memory[place[0]]
        for step in place[1]:
            value = part_of(value, step)
        if not is_set(value):
            raise Undefined
        return value

    def store(self, place, value):
        variable, path = place
        self.memory[variable] = replaced(self.memory[variable], path, value)

    def unset(self, type_):
        return filled(type_, lambda _: None) if self.is_glsl else zero(type_)

    # Expressions

    def read(self, node):
        # Where a swizzle is indexed, the languages differ on when it is read.
        if node.op == "index" and node.operands[0].op == "swizzle":
            whole = self.value(node.operands[0])
            before = dict(self.memory)
            step = self.step(node)
            if before != self.memory:
                raise Undefined(node.operands[1])
            return whole[step]
        if root_name(node):
            return self.load(self.locate(node))
        return part_of(self.value(node.operands[0]), self.step(node))

    def construct(self, node):
        values = [self.value(operand) for operand in node.operands]
        if node.type.kind != "vector":
            return tuple(values)
        scalars = tuple(s for value in values for s in (value if type(value) is tuple else [value]))
        return scalars * node.type.count if len(scalars) == 1 else scalars

    def assign(self, node):
        place = self.locate(node.operands[0])
        old = node.detail and self.load(place)
        value = self.value(node.operands[1])
        if node.detail:
            if self.is_glsl and old != self.load(place):
                raise Undefined(node.operands[1])
            value = self.apply(node, node.detail, [old, value])
        self.store(place, value)
        return value

    def increment(self, node):
        operation, is_prefix = node.detail
        place = self.locate(node.operands[0])
        old = self.load(place)
        new = self.apply(node, operation, [old, 1])
        self.store(place, new)
        return new if is_prefix else old

    def atomic(self, node):
        place = self.locate(node.operands[0])
        values = [self.value(operand) for operand in node.operands[1:]]
        old = self.load(place)
        self.store(place, FIT[node.operands[0].type](ATOMICS[node.detail](old, *values)))
        return old

    def call(self, node):
        function, given, outputs = node.detail, {}, {}
        for parameter, argument in zip(function.parameters, node.operands, strict=True):
            if not parameter.passing:
                given[parameter] = self.value(argument)
            elif parameter.passing == "pointer":
                given[parameter] = self.locate(argument)
            else:
                place = outputs[parameter] = self.locate(argument)
                is_read = parameter.passing == "inout"
                given[parameter] = self.load(place) if is_read else self.unset(parameter.type)
        for parameter, place in outputs.items():
            if parameter.passing == "inout" and given[parameter] != self.load(place):
                raise Undefined(node)  # a later argument has changed it
        self.memory.update(given)
        if self.run(function.body) != "return" and function.result:
            raise Undefined
        for parameter, place in outputs.items():
            self.store(place, self.load((parameter, ())))
        return self.returned

    def both(self, node):
        return self.value(node.operands[0]) and self.value(node.operands[1])

    def either(self, node):
        return self.value(node.operands[0]) or self.value(node.operands[1])

    def choose(self, node):
        return self.value(node.operands[1 if self.value(node.operands[0]) else 2])

    def comma(self, node):
        self.value(node.operands[0])
        return self.value(node.operands[1])

    # Statements

    def run(self, node):
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise Undefined
        if node.op in STATEMENTS:
            return STATEMENTS[node.op](self, node)
        self.value(node)
        return None

    def block(self, node):
        for statement in node.operands:
            if jump := self.run(statement):
                return jump
        return None

    def declare(self, node):
        variable = node.detail
        compute = self.locate if variable.passing == "pointer" else self.value
        initializer = node.operands
        self.memory[variable] = compute(*initializer) if initializer else self.unset(variable.type)

    def branch(self, node):
        return self.run(node.operands[1 if self.value(node.operands[0]) else 2])

    def switch(self, node):
        selector, cases = self.value(node.operands[0]), node.operands[1:]
        starts = {label: index for index, case in enumerate(cases) for label in case.detail}
        for case in cases[starts.get(selector, starts.get(None, len(cases))) :]:
            jump = self.block(case)
            if jump or not self.is_glsl:
                return None if jump == "break" else jump
        return None

    def loop(self, node):
        start, condition, step, body = node.operands
        self.run(start)
        goes_on = node.detail[0] in ("do", "loop") or self.value(condition)
        while goes_on:
            jump = self.run(body)
            if jump in ("break", "return"):
                return None if jump == "break" else jump
            self.run(step)
            goes_on = self.value(condition)
        return None

    def jump(self, node):
        if node.operands:
            self.returned = self.value(node.operands[0])
        return node.op


EXPRESSIONS = {
    "literal": lambda _, node: node.detail,
    "length": lambda _, node: node.operands[0].type.count,
    **dict.fromkeys(["name", "member", "index", "swizzle"], Machine.read),
    **{
        op: getattr(Machine, op)
        for op in "construct assign increment atomic call both either choose comma".split()
    },
}
STATEMENTS = {
    "if": Machine.branch,
    "barrier": lambda *_: None,
    **dict.fromkeys(["break", "continue", "return"], Machine.jump),
    **{op: getattr(Machine, op) for op in ("block", "declare", "switch", "loop")},
}


def evaluate(program):
    """Raises Undefined, or KeyError if a variable has lost its declaration."""
    machine = Machine(program)
    machine.run(program.main.body)
    state = flatten(program.state_type, [machine.memory[variable] for variable in program.state])
    return Outcome(machine.memory[program.hash], [value for _, value in state])
