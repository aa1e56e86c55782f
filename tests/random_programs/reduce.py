"""Shrinks a program, for as long as it stays well-defined and goes on failing."""

from .evaluate import evaluate
from .operations import Undefined
from .tree import Node, block, filled, literal, zero

LISTS = ("block", "case")


def nodes_of(program):
    """Each once, outer ones first."""
    nodes, seen = [program.main.body], {program.main.body}
    for node in nodes:
        inner = [*node.operands, node.detail.body] if node.op == "call" else node.operands
        for each in inner:
            if each not in seen:
                seen.add(each)
                nodes.append(each)
    return nodes


def with_operands(node, operands):
    return Node(node.op, node.type, operands, node.detail)


def shorter_lists(node, first):
    """Without some of the operands from `first` on; or with one's statements in its place."""
    operands = node.operands
    for size in (8, 3, 1):
        for start in reversed(range(first, len(operands) - size + 1, size)):
            yield with_operands(node, operands[:start] + operands[start + size :])
    for index, statement in enumerate(operands):
        if statement.op in ("if", "loop", "switch"):
            lists = [inner.operands for inner in statement.operands if inner.op in LISTS]
            for inner in [*lists, [*lists[0], *lists[-1]]] if lists else []:
                yield with_operands(node, operands[:index] + inner + operands[index + 1 :])


def simpler_forms(node):
    if node.op in LISTS or node.op == "switch":
        yield from shorter_lists(node, first=int(node.op == "switch"))
    elif node.op == "call" and not node.type:
        yield block()
    elif node.type and node.op != "literal":
        yield literal(node.type, zero(node.type))
        yield literal(node.type, filled(node.type, lambda scalar: type(zero(scalar))(1)))
        inner = [*node.operands, *(each for operand in node.operands for each in operand.operands)]
        yield from (operand for operand in inner if operand.type is node.type)


def reduce(program, still_fails):
    """`still_fails` is given the program's outcome after each change. Returns the last outcome."""

    def shrink(node):
        before = with_operands(node, node.operands)
        for form in simpler_forms(before):
            node.become(form)
            try:
                if still_fails(evaluate(program)):
                    return True
            except (Undefined, KeyError):
                pass
        node.become(before)
        return False

    has_shrunk = True
    while has_shrunk:
        has_shrunk, settled = False, set()
        while node := next((each for each in nodes_of(program) if each not in settled), None):
            if shrink(node):
                has_shrunk = True
            else:
                settled.add(node)
    return evaluate(program)
