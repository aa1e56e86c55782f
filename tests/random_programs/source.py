"""Prints a program's tree as GLSL or WGSL, with only those declarations that it uses."""

from .operations import INT_MIN, OPERATIONS
from .tree import BOOL, FLOAT, INT, UINT, flatten, zero

NEVER_CONSTANT = {"call", "assign", "increment", "atomic", "comma"}
STATE_SPACES = {"storage": "state", "uniform": "uniforms"}


def is_constant(node):
    if node.op == "name":
        return node.detail.space in ("constant", "specialized")
    return node.op not in NEVER_CONSTANT and all(map(is_constant, node.operands))


def may_be_refused(node, is_fine):
    """Whether it is a constant expression that is not plainly fine."""
    if node.op == "literal":
        return not all(is_fine(value) for _, value in flatten(node.type, node.detail))
    return is_constant(node)


def doubtful_operands(op, operands):
    """The indexes of those for which a compiler may refuse even code that never runs."""
    if op in ("divide", "remainder"):
        return [1] * may_be_refused(operands[1], lambda value: value not in (0, -1))
    if op in ("left", "right"):
        overflows = op == "left" and is_constant(operands[0])
        return [0] * overflows + [1] * may_be_refused(operands[1], lambda value: value < 32)
    if op == "index":
        return [1] * may_be_refused(operands[1], lambda value: 0 <= value < operands[0].type.count)
    if op in ("clamp", "extract_int", "extract_uint", "insert"):
        a, b = operands[-2:]
        if a.op == b.op == "literal" and not a.type.parts:
            is_fine = a.detail <= b.detail if op == "clamp" else a.detail + b.detail <= 32
            return [len(operands) - 1] * (not is_fine)
        return [len(operands) - 1] * (is_constant(a) and is_constant(b))
    return []


def indented(lines):
    return ["    " + line for line in lines]


def braced(head, lines):
    return [f"{head} {{".lstrip(), *indented(lines), "}"]


class Printer:
    """What the languages share. Statements are lists of lines."""

    def __init__(self, program):
        self.program = program
        self.declarations = {}  # each after those that it needs

    def need(self, key, lines_of):
        if key not in self.declarations:
            self.declarations[key] = lines_of(key)

    def type(self, type_):
        if type_.kind != "struct":
            return self.built_in_type(type_)
        self.need(type_, self.struct)
        return type_.name

    def members(self, type_):
        return [self.member(f"m{index}", part) for index, part in enumerate(type_.parts)]

    def literal(self, type_, value):
        if type_.parts:
            is_splat = type_.kind == "vector" and len(set(value)) == 1
            parts = map(self.literal, type_.parts, value[:1] if is_splat else value)
            return f"{self.type(type_)}({', '.join(parts)})"
        if type_ is INT and value == INT_MIN:
            return f"{self.type(INT)}(0x80000000u)"
        text = str(value).lower() + self.SUFFIXES.get(type_, "")
        return f"({text})" if text[0] == "-" else text

    def name(self, variable):
        if variable.space in STATE_SPACES and not variable.passing:
            return variable.name
        if variable in self.program.globals:
            self.need(variable, self.global_)
        return f"(*{variable.name})" if variable.passing == "pointer" else variable.name

    def operands(self, op, operands):
        """A doubtful one passes through a function, so it is constant only after inlining."""
        texts = [self.expression(operand) for operand in operands]
        for index in doubtful_operands(op, operands):
            type_ = operands[index].type
            name = f"pass_{self.type(type_)}"
            self.declarations[name] = [self.IDENTITY.format(name=name, type=self.type(type_))]
            texts[index] = f"{name}({texts[index]})"
        return texts

    def bare(self, node):
        """Without the parentheses around the whole."""
        text = self.expression(node)
        is_enclosed = node.op not in ("member", "index", "swizzle", "increment", "comma")
        return text[1:-1] if text[0] == "(" and is_enclosed else text

    def expression(self, node):
        op, detail = node.op, node.detail
        if op == "literal":
            return self.literal(node.type, detail)
        if op == "name":
            return self.name(detail)
        texts = self.operands(detail if op == "assign" else op, node.operands)
        if op in OPERATIONS:
            spelling = self.spelling(OPERATIONS[op], node.type)
            return spelling.format(*texts, all=", ".join(texts), type=self.type(node.type))
        match op:
            case "member":
                return f"{texts[0]}.m{detail}"
            case "index":
                return f"{texts[0]}[{texts[1]}]"
            case "swizzle":
                indexes = detail if type(detail) is tuple else [detail]
                return f"{texts[0]}.{''.join('xyzw'[index] for index in indexes)}"
            case "length":
                return self.LENGTH.format(*texts)
            case "construct":
                return f"{self.type(node.type)}({', '.join(texts)})"
            case "assign":
                sign = OPERATIONS[detail].glsl.split()[1] if detail else ""
                return f"({texts[0]} {sign}= {texts[1]})"
            case "increment":
                sign = "++" if detail[0] == "add" else "--"
                return f"({sign}{texts[0]})" if detail[1] else f"({texts[0]}{sign})"
            case "atomic":
                return f"atomic{detail}({self.ADDRESS}{', '.join(texts)})"
            case "call":
                self.need(detail, self.function)
                signs = ["&" * (parameter.passing == "pointer") for parameter in detail.parameters]
                return f"{detail.name}({', '.join(map(str.__add__, signs, texts))})"
        forms = {"both": "{} && {}", "either": "{} || {}", "choose": "{} ? {} : {}"}
        return f"({forms.get(op, '{}, {}').format(*texts)})"

    def simple(self, node):
        """A statement that may stand in the head of a loop, without its semicolon."""
        if node.op == "declare":
            return self.declaration(node.detail, *map(self.bare, node.operands))
        if node.op == "increment":
            return self.expression(node)[1:-1]
        is_used = node.op in ("assign", "call", "atomic")
        return ("" if is_used else self.DISCARD) + self.bare(node)

    def body(self, node):
        return [line for statement in node.operands for line in self.statement(statement)]

    def statement(self, node):
        match node.op:
            case "block":
                return braced("", self.body(node))
            case "if":
                return self.branch(node)
            case "switch":
                cases = [line for case in node.operands[1:] for line in self.case(case)]
                return braced(f"switch ({self.bare(node.operands[0])})", cases)
            case "loop":
                return self.loop(*node.detail, *node.operands)
            case "barrier":
                return [self.BARRIER]
            case "break" | "continue" | "return":
                return [" ".join([node.op, *map(self.bare, node.operands)]) + ";"]
        return [self.simple(node) + ";"]

    def branch(self, node):
        condition, then, otherwise = node.operands
        lines = braced(f"{node.detail or ''}if ({self.bare(condition)})", self.body(then))
        if not otherwise.operands:
            return lines
        first, *others = otherwise.operands
        is_chain = first.op == "if" and not others
        rest = self.branch(first) if is_chain else self.statement(otherwise)
        return [*lines[:-1], f"}} else {rest[0]}", *rest[1:]]

    def loop(self, form, hint, start, condition, step, body):
        test = self.bare(condition)
        if form == "for":
            first, last = (", ".join(map(self.simple, part.operands)) for part in (start, step))
            return braced(f"{hint}for ({first}; {test}; {last})", self.body(body))
        if form == "while":
            return braced(f"{hint}while ({test})", self.body(body))
        if form == "do":
            return [f"{hint}do {{", *indented(self.body(body)), f"}} while ({test});"]
        ending = self.body(step) + [f"break if !({test});"] * (test != "true")
        return braced("loop", self.body(body) + (braced("continuing", ending) if ending else []))

    def text(self):
        program = self.program
        interface = self.interface(self.type(program.state[0].type))
        main = [*self.body(program.main.body), f"report.hash = {self.name(program.hash)};"]
        lines = [line for lines in self.declarations.values() for line in lines]
        return "\n".join(self.whole(interface, lines, main)) + "\n"


class Glsl(Printer):
    SUFFIXES = {UINT: "u"}  # noqa: RUF012
    IDENTITY = "{type} {name}({type} value) {{ return value; }}"
    ADDRESS, DISCARD, BARRIER = "", "", "barrier();"
    LENGTH = "uint({}.length())"

    def built_in_type(self, type_):
        if type_.kind == "array":
            name, bracket, rest = self.type(type_.parts[0]).partition("[")
            return f"{name}[{'' if type_.is_unsized else type_.count}]{bracket}{rest}"
        if type_.kind == "matrix":
            return f"mat{type_.count}x{type_.parts[0].count}"
        if type_.kind == "vector":
            return f"{type_.scalar.kind[0].strip('f')}vec{type_.count}"
        return type_.kind

    def spelling(self, operation, type_):
        return (type_.parts and operation.glsl_on_vectors) or operation.glsl

    def member(self, name, type_):
        return f"{self.type(type_)} {name};"

    def struct(self, type_):
        return [f"struct {type_.name} {{ {' '.join(self.members(type_))} }};"]

    def declaration(self, variable, initializer=None):
        text = f"{self.type(variable.type)} {variable.name}"
        return f"{text} = {initializer}" if initializer else text

    def global_(self, variable):
        if variable.space == "workgroup":
            return [f"shared {self.declaration(variable)};"]
        start, value = "const " * (variable.space != "private"), variable.value
        if variable.space == "specialized":
            start, value = f"layout(constant_id = {variable.name[1:]}) const ", variable.default
        return [f"{start}{self.declaration(variable, self.literal(variable.type, value))};"]

    def function(self, function):
        parameters = [f"{p.passing} {self.declaration(p)}".lstrip() for p in function.parameters]
        result = self.type(function.result) if function.result else "void"
        head = f"{result} {function.name}({', '.join(parameters)})"
        return braced(head, self.body(function.body))

    def case(self, node):
        labels = [
            "default:" if at is None else f"case {self.literal(node.type, at)}:"
            for at in node.detail
        ]
        return braced(" ".join(labels), self.body(node))

    def interface(self, _inputs):
        members = " ".join(self.members(self.program.state_type))
        uniforms = " ".join(self.members(self.program.state[0].type))
        return [
            "layout(std430, binding = 0) buffer Report { uint hash; } report;",
            f"layout(std430, binding = 1) buffer State {{ {members} }} state;",
            f"layout(std140, binding = 3) uniform Uniforms {{ {uniforms} }} uniforms;",
        ]

    def whole(self, interface, declarations, main):
        structs = [line for line in declarations if line.startswith("struct")]
        return [
            "#version 450",
            "#extension GL_EXT_control_flow_attributes : enable",
            *structs,
            *interface,
            *(line for line in declarations if not line.startswith("struct")),
            *braced("void main()", main),
        ]


class Wgsl(Printer):
    SUFFIXES = {INT: "i", UINT: "u", FLOAT: "f"}  # noqa: RUF012
    IDENTITY = "fn {name}(value: {type}) -> {type} {{ return value; }}"
    ADDRESS, DISCARD, BARRIER = "&", "_ = ", "workgroupBarrier();"
    LENGTH = "arrayLength(&{})"

    def built_in_type(self, type_):
        if type_.kind == "array":
            count = "" if type_.is_unsized else f", {type_.count}"
            return f"array<{self.type(type_.parts[0])}{count}>"
        if type_.kind == "matrix":
            return f"mat{type_.count}x{type_.parts[0].count}f"
        if type_.kind == "vector":
            return f"vec{type_.count}{self.SUFFIXES.get(type_.scalar, '<bool>')}"
        return "bool" if type_ is BOOL else self.SUFFIXES[type_] + "32"

    def stored_type(self, variable):
        text, scalar = self.type(variable.type), self.type(variable.type.scalar)
        return text.replace(scalar, f"atomic<{scalar}>") if variable.is_atomic else text

    def spelling(self, operation, _type):
        return operation.wgsl or operation.glsl

    def member(self, name, type_):
        return f"{name}: {self.type(type_)},"

    def struct(self, type_):
        return [f"struct {type_.name} {{ {' '.join(self.members(type_))} }}"]

    def declaration(self, variable, initializer=None):
        if variable.passing == "pointer":
            return f"let {variable.name} = &{initializer}"
        start = f"{'let' if variable.space == 'value' else 'var'} {variable.name}"
        return f"{start} = {initializer}" if initializer else f"{start}: {self.type(variable.type)}"

    def global_(self, variable):
        space, value = variable.space, variable.value
        start = "const" if space == "constant" else f"var<{space}>"
        if space == "specialized":
            start, value = f"@id({variable.name[1:]}) override", variable.default
        is_implied = start.startswith("var") and value == zero(variable.type)
        initializer = "" if is_implied else f" = {self.literal(variable.type, value)}"
        return [f"{start} {variable.name}: {self.stored_type(variable)}{initializer};"]

    def parameter(self, variable):
        type_ = self.type(variable.type)
        if variable.passing:
            type_ = (
                f"ptr<{variable.space}, {type_}{', read_write' * (variable.space == 'storage')}>"
            )
        return f"{variable.name}: {type_}"

    def function(self, function):
        result = f" -> {self.type(function.result)}" if function.result else ""
        head = f"fn {function.name}({', '.join(map(self.parameter, function.parameters))}){result}"
        return braced(head, self.body(function.body))

    def case(self, node):
        labels = ["default" if at is None else self.literal(node.type, at) for at in node.detail]
        return braced(f"case {', '.join(labels)}:", self.body(node))

    def interface(self, inputs):
        members = [f"m{n}: {self.stored_type(v)}," for n, v in enumerate(self.program.state)]
        return [
            "struct Report { hash: u32 }",
            f"struct State {{ {' '.join(members)} }}",
            "@group(0) @binding(0) var<storage, read_write> report: Report;",
            "@group(0) @binding(1) var<storage, read_write> state: State;",
            f"@group(0) @binding(3) var<uniform> uniforms: {inputs};",
        ]

    def whole(self, interface, declarations, main):
        return [*interface, *declarations, *braced("@compute @workgroup_size(1) fn main()", main)]


def source_of(program):
    return (Glsl if program.language == "glsl" else Wgsl)(program).text()
