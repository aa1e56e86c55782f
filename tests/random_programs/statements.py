"""Grows random statements, functions and whole programs."""

import contextlib
import itertools

from .evaluate import evaluate
from .expressions import Expressions, compare, converted, operation, splat, with_constant
from .operations import FIT, FLOAT_GRID, INT_MAX, UINT_MAX, Undefined
from .tree import (
    BOOL,
    FLOAT,
    INT,
    SCALARS,
    UINT,
    Function,
    Node,
    Program,
    Type,
    Variable,
    array,
    assign,
    block,
    declare,
    filled,
    lay_out,
    literal,
    matrix,
    named,
    root_name,
    vector,
    zero,
)

# A method, its usual weight, and whether it holds other statements.
KINDS = [
    ("declaration", 4, False),
    ("assignment", 7, False),
    ("rewrite", 1.5, False),
    ("observation", 1.5, False),
    ("call_statement", 1.5, False),
    ("atomic_statement", 0.4, False),
    ("pointer", 0.7, False),
    ("jump", 3, False),
    ("barrier", 0.3, False),
    ("branch", 3, True),
    ("guarded", 1.2, True),
    ("late_initialization", 0.7, True),
    ("switch", 1.2, True),
    ("loop", 3, True),
]
MOST_FUNCTIONS, DEEPEST, MOST_REPAIRS = 4, 3, 12
MIRRORED = {"less": "greater", "at_most": "at_least"}
OPPOSITE = {"less": "at_least", "at_most": "greater", "greater": "at_most", "at_least": "less"}
LOOP_HINTS = ["", "", "", "[[unroll]] ", "[[unroll]] ", "[[dont_unroll]] "]


def if_then(condition, *statements):
    return Node("if", None, [condition, block(*statements), block()])


class Generator(Expressions):
    """A kind of statement returns a list, which is empty if it has nothing to offer here."""

    def __init__(self, seed, language, size):
        super().__init__(seed, language)
        self.language = language
        self.nodes_left = size * (1 + self.is_tangled)
        self.serial = itertools.count()
        self.functions = []  # those that are complete
        self.functions_left = MOST_FUNCTIONS
        self.shared_target = None  # a global that the functions of a tangled program all change
        self.globals = []
        self.unsized = None  # the array that ends the state
        self.banned = set()  # globals that a pointer parameter may point into
        self.jumps = ()  # that may stand here
        self.depth = 0
        self.hash = Variable("hash", UINT, "private", 0)
        weights = self.skewed([weight for _, weight, _ in KINDS])
        self.kinds = [
            (getattr(self, name), nests)
            for (name, _, nests), weight in zip(KINDS, weights, strict=True)
            for _ in range(weight)
        ]

    def variable(self, stem, type_, space="function", **more):
        return Variable(f"{stem}{next(self.serial)}", type_, space, **more)

    @contextlib.contextmanager
    def within(self, **changes):
        """Sets attributes for a while. What is declared meanwhile is forgotten afterwards."""
        for name in ("scope", "earlier", "bounded"):
            changes.setdefault(name, list(getattr(self, name)))
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)

    # Simple statements

    def declaration(self):
        type_ = self.pick(*self.types)
        is_value = self.chance(0.3)
        space = "value" if is_value and not self.is_glsl else "function"
        variable = self.variable("v", type_, space, is_writable=not is_value)
        if not is_value and not self.is_glsl and self.chance(0.25):
            statement = declare(variable)
        else:
            statement = declare(variable, self.expression(type_, self.pick(0, 1, 2, 2)))
        self.scope.append(variable)
        return [statement]

    def assignment(self):
        place = self.target(self.pick(*self.types), 1)
        return [self.update(place, self.pick(1, 2, 2, 3))] if place else []

    def rewrite(self):
        """Writes a place twice, with something between that may or may not touch it."""
        place = self.target(self.pick(*self.types), 1)
        if not place:
            return []
        first = self.update(place, 1)
        with self.within(scope=[*self.scope, *[root_name(place)] * len(self.scope)]):
            between = self.pick(self.assignment, self.call_statement, self.jump, self.observation)()
        return [first, *between, self.update(place, 1)]

    def observe(self, node):
        """Mixes a value, or some of it, into the hash."""
        while not node.type.is_basic:
            node = self.step_into(node, self.below(node.type.count), -1)
        if node.type.scalar is FLOAT:
            node = converted(INT, with_constant("multiply", node, FLOAT_GRID))
        node = converted(UINT, node)
        total = None
        for index in range(node.type.size):
            word = Node("swizzle", UINT, [node], index) if node.type.parts else node
            total = operation("add", with_constant("multiply", total or named(self.hash), 31), word)
        return assign(named(self.hash), total)

    def observation(self):
        self.nodes_left -= 1
        return [self.observe(self.mention(self.recent([v for v in self.scope if not v.is_atomic])))]

    def call_statement(self):
        node = self.call(self.pick(None, *(function.result for function in self.functions)), 1)
        return [node] if node else []

    def atomic_statement(self):
        node = self.atomic(self.pick(INT, UINT), 1, is_statement=True)
        return [node] if node else []

    def reference(self, type_, allows):
        """A place that may be passed to a function, or None."""
        place = self.place(
            type_, 0, lambda v: v.is_writable and not v.is_atomic and allows(v), True
        )
        is_component = place and place.operands and place.operands[0].type.kind == "vector"
        return None if is_component and not self.is_glsl else place

    def pointer(self):
        place = not self.is_glsl and self.reference(self.pick(*self.types), lambda _: True)
        if not place:
            return []
        whole = root_name(place)
        variable = self.variable("p", place.type, whole.space, passing="pointer", root=whole.root)
        self.scope.append(variable)
        return [declare(variable, place)]

    def leave(self):
        op = self.recent(self.jumps)
        result = self.function.result if op == "return" else None
        return Node(op, None, [self.expression(result, 1)] if result else [])

    def jump(self):
        if not self.jumps:
            return []
        return [if_then(self.condition(), *self.assignment() * self.chance(0.3), self.leave())]

    def barrier(self):
        return [Node("barrier")] if self.depth == 0 else []

    # Compound statements

    def condition(self):
        return self.expression(BOOL, self.pick(1, 2, 2))

    def statement(self):
        while True:
            kind, nests = self.pick(*self.kinds)
            may_nest = self.depth < DEEPEST and self.nodes_left > 0
            if (may_nest or not nests) and (statements := kind()):
                self.nodes_left -= 1
                return statements

    def statements(self, count):
        """They end by observing most of what they declare."""
        start, statements = len(self.scope), []
        while count > 0 and (self.nodes_left > 0 or not statements):
            statements += self.statement()
            count -= 1
        own = [variable for variable in self.scope[start:] if self.chance(0.75)]
        return statements + [self.observe(named(variable)) for variable in own]

    def block(self, may_leave=False, **changes):
        with self.within(depth=self.depth + 1, **changes):
            statements = self.statements(self.pick(1, 1, 2, 2, 3))
            if may_leave and self.jumps and self.chance(0.2):
                statements.append(self.leave())
        return block(*statements)

    def branch(self):
        condition, then = self.condition(), self.block(may_leave=True)
        otherwise = self.block(may_leave=True) if self.chance(0.5) else block()
        hint = self.pick("", "", "", "", "[[flatten]] ", "[[branch]] ") * self.is_glsl
        return [Node("if", None, [condition, then, otherwise], hint)]

    def range_test(self, index, bound):
        """A test that `index` is below `bound`, spelt in any way."""
        if self.chance(0.2):
            below = compare("at_most", index, with_constant("subtract", bound, 1))
        else:
            below = compare("less", index, bound)
        if self.chance(0.3):
            below = compare(MIRRORED[below.op], *below.operands[::-1])
        if self.chance(0.2):
            below = operation("not", compare(OPPOSITE[below.op], *below.operands))
        if self.chance(0.3):
            ops = ["both", "both", "either", *["and", "or"] * (not self.is_glsl)]
            others = [self.condition(), compare("at_least", index, splat(index.type, 0))]
            below = operation(self.pick(*ops), below, self.pick(*others))
        return below

    def guarded(self):
        """A test that makes an index safe, or nearly so, and uses of the index on both sides."""
        type_ = self.pick(INT, UINT)
        index = self.variable("k", type_, "function" if self.is_glsl else "value")
        top = self.pick(2, 3, 4)
        value, bound = converted(type_, self.small(top + 2, 1)), literal(type_, top)
        if self.chance(0.2) and self.unsized in self.scope:
            bound = converted(type_, Node("length", UINT, [self.mention(self.unsized)]))
            value = with_constant("add", value, self.unsized.type.count - top)
        self.scope.append(index)
        statements, test = [declare(index, value)], self.range_test(named(index), bound)
        bounded = [(index, top)] * 3 + self.bounded
        if self.jumps and self.chance(0.3):
            statements.append(if_then(operation("not", test), self.leave()))
        else:
            arms = [
                self.block(bounded=bounded),
                self.block(bounded=bounded) if self.chance(0.4) else block(),
            ]
            if self.chance(0.2):
                test, arms = operation("not", test), arms[::-1]
            statements.append(Node("if", None, [test, *arms]))
        self.bounded = [*self.bounded, (index, top)]
        return statements

    def late_initialization(self):
        """A variable that gets its value in both arms of a branch, or part by part."""
        variable = self.variable("v", self.pick(*self.types))
        whole = named(variable)
        if 1 < whole.type.count <= 3:
            parts = [self.step_into(whole, index, -1) for index in range(whole.type.count)]
            self.random.shuffle(parts)
            statements = [assign(part, self.expression(part.type, 1)) for part in parts]
        else:
            arms = [block(assign(whole, self.expression(whole.type, 1))) for _ in range(2)]
            statements = [Node("if", None, [self.condition(), *arms])]
        self.scope.append(variable)
        return [declare(variable), *statements]

    def switch(self):
        selector = self.small(4, 1)
        labels = self.random.sample([0, 1, 2, 3, FIT[selector.type](-1)], self.pick(0, 2, 3, 3, 4))
        if not self.is_glsl or not labels or self.chance(0.7):
            labels.insert(self.below(len(labels) + 1), None)
        cases = []
        while labels:
            count = self.pick(1, 1, 2)
            body = self.block(may_leave=True, jumps=(*self.jumps, "break")).operands
            if self.chance(0.6 if self.is_glsl else 0.1):
                body.append(Node("break"))
            cases.append(Node("case", selector.type, body, labels[:count]))
            del labels[:count]
        return [Node("switch", None, [selector, *cases])]

    def counting(self, counter):
        """A counter's first value, its test and its step, and what it stays below."""
        type_, name = counter.type, named(counter)
        trips, stride = self.pick(0, 1, 2, 2, 3, 3, 4, 4, 5, 9), self.pick(1, 1, 1, 2, 3)
        if type_ is not FLOAT and self.chance(0.3):
            test = compare("less", name, converted(type_, self.small(4, 1)))
            return 0, test, Node("increment", type_, [name], ("add", False)), 3
        if type_ is not FLOAT and self.chance(0.1):
            op, first, test, last = self.pick(("left", 1, "less", 9), ("right", 5, "greater", 0))
            test = compare(test, name, splat(type_, last))
            return first, test, assign(name, literal(UINT, 1), op), 9
        op, sign = self.pick(("add", 1), ("add", 1), ("subtract", -1))
        low = self.pick(0, 0, 0, 1, *([] if type_ is FLOAT else [INT_MAX - 2, UINT_MAX - 1]))
        first = low if sign > 0 else low + trips * stride
        end = first + sign * trips * stride
        tests = ("less", "at_most") if sign > 0 else ("greater", "at_least")
        test, last = self.pick((tests[0], end), (tests[1], end - sign), ("unequal", end))
        if FIT[type_](end) != end or FIT[type_](last) != last or FIT[type_](first) != first:
            test, last = "unequal", end  # it wraps
        step = assign(name, splat(type_, stride), op)
        if stride == 1 and type_ is not FLOAT:
            step = Node("increment", type_, [name], (op, False))
        return first, compare(test, name, splat(type_, last)), step, max(first + 1, end)

    def loop(self):
        form = self.pick("for", "for", "while", "do" if self.is_glsl else "loop")
        counter = self.variable("n", self.pick(INT, INT, INT, UINT, UINT, FLOAT), is_writable=False)
        first, test, step, bound = self.counting(counter)
        if form != "for" and test.op != "less":
            first, bound = 0, self.pick(1, 2, 3, 4)
            test = compare("less", named(counter), splat(counter.type, bound))
            step = assign(named(counter), splat(counter.type, 1), "add")
        start = declare(counter, splat(counter.type, first))
        is_in_head = form == "for" and self.chance(0.8)
        if not is_in_head:
            self.scope.append(counter)
        known = [(counter, bound + (form != "for"))] * (counter.type is not FLOAT)
        with self.within(scope=[*self.scope, counter]):
            parts = self.loop_parts(form, counter, test, step, [*self.bounded, *known])
        hint = self.pick(*LOOP_HINTS) * self.is_glsl
        node = Node("loop", None, [block(*[start] * is_in_head), *parts], (form, hint))
        return [node] if is_in_head else [start, node]

    def loop_parts(self, form, counter, test, step, bounded):
        """The condition, the step and the body."""
        may_skip = test.op == "less" and counter.type is not FLOAT
        if self.chance(0.2):
            test = operation("both", *self.pick((test, self.condition()), (self.condition(), test)))
        opening, ending = [], [step]
        if self.chance(0.2):
            opening, test = [if_then(operation("not", test), Node("break"))], literal(BOOL, True)
        if form in ("while", "do"):
            opening, ending = [*opening, step], []
        if form == "loop" and self.chance(0.6):
            opening += self.declaration()
            ending = [self.observe(named(self.scope[-1])), *self.block(jumps=()).operands, step]
            self.scope += self.scope[-1:] * 4
        if form == "for" and self.is_glsl and self.chance(0.2):
            ending += self.assignment()
        jumps = (*["return"] * ("return" in self.jumps), "break", "continue")
        body = self.block(may_leave=self.chance(0.3), jumps=jumps, bounded=bounded).operands
        if may_skip and self.chance(0.1):
            body.append(if_then(self.condition(), step))
        return test, block(*ending), block(*opening, *body)

    # Functions

    def arguments(self, function, depth):
        """WGSL forbids two ways to one variable, and GLSL has no order for copying out."""
        arguments, taken = [], set() if self.is_glsl else set(function.mentions)
        for parameter in function.parameters:
            if not parameter.passing:
                arguments.append(self.expression(parameter.type, depth))
                continue
            spaces = None if self.is_glsl else parameter.space
            place = self.reference(
                parameter.type, lambda v, s=spaces: v.root not in taken and s in (None, v.space)
            )
            if not place:
                return None
            taken.add(root_name(place).root)
            arguments.append(place)
        return arguments

    def call(self, type_, depth):
        fitting = [
            function
            for function in self.functions
            if function.result is type_ and not function.mentions & self.banned
        ]
        self.nodes_left -= 2
        if fitting and self.chance(0.8):
            function = self.pick(*fitting)
            arguments = self.arguments(function, depth)
            self.nodes_left -= 4
        elif self.functions_left and self.nodes_left > 10:
            function, arguments = self.new_function(type_, depth)
        else:
            self.nodes_left += 2
            return None
        self.function.mentions |= function.mentions
        return None if arguments is None else Node("call", type_, arguments, function)

    def new_function(self, result, depth):
        """Makes one to suit arguments that are at hand."""
        self.functions_left -= 1
        function, arguments, roots = Function(f"fn{next(self.serial)}", result, []), [], set()
        for _ in range(self.pick(0, 1, 2, 2, 3)):
            type_ = self.pick(*self.types)
            place = self.chance(0.5) and self.reference(type_, lambda v: v.root not in roots)
            if place:
                roots.add(root_name(place).root)
                passing = self.pick("inout", "inout", "out") if self.is_glsl else "pointer"
                space = "function" if self.is_glsl else root_name(place).space
            else:
                passing, space = "", "function" if self.is_glsl else "value"
            function.parameters.append(self.variable("a", type_, space, passing=passing))
            arguments.append(place or self.expression(type_, depth))
        self.define(function, set() if self.is_glsl else self.banned | roots)
        self.functions.append(function)
        return function, arguments

    def define(self, function, banned):
        scope = [variable for variable in self.globals if variable.root not in banned]
        scope += [parameter for parameter in function.parameters if parameter.passing != "out"]
        outputs = [parameter for parameter in function.parameters if parameter.passing == "out"]
        fresh = {"earlier": [], "bounded": [], "jumps": ("return",), "depth": 1}
        with self.within(function=function, banned=banned, scope=scope, **fresh):
            body = [assign(named(output), self.expression(output.type, 1)) for output in outputs]
            self.scope += outputs
            if self.shared_target in scope:
                body.append(assign(self.mention(self.shared_target), literal(INT, 1), "add"))
            if not function.result or self.chance(0.8):
                body += self.statements(self.pick(1, 2, 3))
            if function.result and self.chance(0.2):
                body.append(
                    Node("if", None, [self.condition(), *(block(self.leave()) for _ in "ab")])
                )
            elif function.result:
                body.append(self.leave())
        function.body = block(*body)

    # The program

    def choose_types(self):
        scalars = [INT, UINT, self.pick(*SCALARS), self.pick(INT, FLOAT)]
        scalars = [INT] * 3 if self.is_tangled else scalars
        self.types = list(scalars)
        for _ in range(self.pick(0, 1, 2, 3)):
            self.types.append(vector(self.pick(*scalars), self.pick(2, 3, 4)))
        if self.chance(0.15):
            self.types.append(matrix(self.pick(2, 2, 3), self.pick(2, 2, 3)))
        for _ in range(self.pick(0, 1, 2, 3)):
            parts = [type_ for type_ in self.types if type_.size <= 6]
            if self.chance(0.5):
                element = self.recent(parts)
                self.types.append(array(element, self.pick(1, 2, 3, 4) if element.size < 4 else 2))
            else:
                members = tuple(self.recent(parts) for _ in range(self.pick(1, 2, 3)))
                self.types.append(Type("struct", members, f"S{next(self.serial)}"))

    def choose_state(self):
        inputs = Type("struct", (vector(INT, 4), vector(UINT, 2), FLOAT, INT), "Inputs")
        storable = [type_ for type_ in self.types if not type_.holds(BOOL)]
        types = [inputs, array(UINT, 3), *(self.recent(storable) for _ in range(3))]
        # The array ends where the struct does, and the runner takes no fewer than 32 words.
        start = lay_out(Type("struct", (*types, UINT)))[2][-1]
        types.append(Type("array", (UINT,) * max(32 - start, 4 + -start % 4), is_unsized=True))
        state = [
            Variable(f"state.m{index}", type_, "storage", filled(type_, self.scalar_value))
            for index, type_ in enumerate(types)
        ]
        for variable in state:
            variable.root = state[0]
        state[0].is_writable = False
        state[1].is_atomic = not self.is_glsl and self.chance(0.4)
        for index, type_ in enumerate(inputs.parts):
            value = state[0].value[index]
            self.globals.append(Variable(f"uniforms.m{index}", type_, "uniform", value))
        self.globals += state
        self.unsized = state[-1]
        return state

    def choose_globals(self):
        """Returns the statements that initialize them."""
        statements = []
        for _ in range(self.pick(1, 2, 3, 4)):
            space = self.pick(
                "private", "private", "private", "workgroup", "constant", "specialized"
            )
            if space == "specialized":
                self.globals.append(self.specialized(self.pick(*SCALARS)))
                continue
            type_ = self.pick(*self.types)
            variable = self.variable("g", type_, space, value=filled(type_, self.scalar_value))
            if space == "workgroup":
                if self.chance(0.4):
                    variable.type, variable.is_atomic = array(INT, 2), not self.is_glsl
                variable.value = zero(variable.type)
                if self.is_glsl:
                    variable.value = filled(variable.type, lambda _: None)
                    statements.append(assign(named(variable), self.literal(variable.type)))
            if space == "private" and self.chance(0.3):
                variable.value = zero(type_)
            self.globals.append(variable)
        if self.is_tangled:
            self.shared_target = self.variable("g", INT, "private", value=1)
            self.globals += [self.shared_target] * 12
        elif self.chance(0.1):
            self.globals += [self.specialized(type_) for type_ in SCALARS] * 2
        return statements

    def specialized(self, type_):
        values = {"value": self.scalar_value(type_), "default": self.scalar_value(type_)}
        return self.variable("g", type_, "specialized", **values)

    def program(self):
        self.choose_types()
        state = self.choose_state()
        body = self.choose_globals()
        main = self.function = Function("main", None, [])
        self.scope = list(self.globals)
        for _ in range(2):
            body += self.declaration()
        locals_ = self.scope[-2:]
        body += self.statements(1000)
        for variable in dict.fromkeys([*self.globals, *locals_]):
            is_lost = (
                variable.is_writable and variable.space != "storage" and not variable.is_atomic
            )
            if is_lost and variable.root in main.mentions:
                body.append(self.observe(named(variable)))
        main.body = block(*body)
        globals_ = [*dict.fromkeys(self.globals), self.hash]
        return Program(self.language, state, self.hash, globals_, main)


def generate(seed, size=None):
    """Returns a program and its outcome. Even seeds give GLSL, and odd ones WGSL."""
    for attempt in itertools.count():
        language = ("glsl", "wgsl")[seed % 2]
        generator = Generator(f"{seed} {attempt}", language, size or 40 + seed // 2 % 5 * 15)
        program = generator.program()
        for _ in range(MOST_REPAIRS):
            try:
                return program, evaluate(program)
            except Undefined as undefined:
                node = undefined.node
                if not node:
                    break
                node.become(literal(node.type, zero(node.type)) if node.type else block())
