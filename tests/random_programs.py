"""Seeded compute shaders in which side effects and control flow are tangled on purpose.

Each ends by writing a hash of all that it did where the runner reports its count of checks.
"""

import random

GLSL_START = """#version 450
layout(binding = 0) buffer Report { uint zero, hash, failures, lines[4]; } report;
struct S { int m; int a[4]; ivec2 v; };
int g0, g1, fuel; S gs; uint hash;
int note(int x) { hash = hash * 31u + uint(x); return x; }
"""
WGSL_START = """struct Report { zero: u32, hash: u32, failures: u32, lines: array<u32, 4> }
@group(0) @binding(0) var<storage, read_write> report: Report;
struct S { m: i32, a: array<i32, 4>, v: vec2i }
var<private> g0: i32; var<private> g1: i32; var<private> fuel: i32;
var<private> gs: S; var<private> hash: u32;
fn note(x: i32) -> i32 { hash = hash * 31u + bitcast<u32>(x); return x; }
"""
FUNCTION_COUNT = 3


class Program:
    def __init__(self, seed, language):
        self.random = random.Random(seed)
        self.is_wgsl = language == "wgsl"
        self.callees = 0
        self.serial = 0
        self.variables = []
        self.values = []

    def pick(self, *choices):
        return self.random.choice(choices)

    def either(self, glsl, wgsl):
        return wgsl if self.is_wgsl else glsl

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def place(self, depth):
        whole = self.pick("gs", "s")
        return self.pick(
            lambda: self.pick("g0", "g1", *self.variables),
            lambda: self.pick(*self.variables),
            lambda: f"{whole}.m",
            lambda: f"{whole}.a[({self.number(depth - 1)}) & 3]",
            lambda: f"{whole}.v.{self.pick('x', 'y')}",
        )()

    def call(self, depth):
        if not self.callees:
            return f"note({self.number(depth - 1)})"
        # WGSL forbids a pointer to what the callee may also reach by name.
        target = self.either(self.place(depth), "&" + self.pick("x", "y", "s.m", "s.a[y & 3]"))
        return f"f{self.random.randrange(self.callees)}({target}, {self.number(depth - 1)})"

    def number(self, depth):
        if depth <= 0:
            return self.pick(*self.variables, *self.values, "g0", "gs.m", "s.v.x")
        a, b = (lambda: self.number(depth - 1)), (lambda: self.number(depth - 2))
        choices = [
            lambda: self.place(depth),
            lambda: self.call(depth),
            lambda: f"note({a()})",
            lambda: f"({a()} {self.pick('+', '-', '*', '^', '|')} {a()})",
            lambda: f"({a()} + {self.random.randrange(9)})",
            lambda: f"-({a()})",
            lambda: f"max({a()}, {b()})",
            lambda: f"{self.either('ivec2', 'vec2i')}({a()}, {b()}).yx.x",
        ]
        if self.is_wgsl:
            choices += [
                lambda: f"select({a()}, {b()}, {self.truth(depth - 1)})",
                lambda: f"({a()} {self.pick('/', '%')} {b()})",
            ]
        else:
            choices += [
                lambda: f"({self.truth(depth - 1)} ? {a()} : {b()})",
                lambda: f"({self.place(depth)} {self.pick('=', '+=')} {a()})",
                lambda: f"{self.place(depth)}{self.pick('++', '--')}",
                lambda: f"({a()}, {b()})",
            ]
        return self.pick(*choices)()

    def truth(self, depth):
        if depth > 0 and self.random.random() < 0.4:
            both = f"({self.truth(depth - 1)} {self.pick('&&', '||')} {self.truth(depth - 1)})"
            return self.pick("", "!") + both
        test = self.pick("== 0", "!= 1", "< 2", ">= 1")
        return f"(({self.number(depth)} & 3) {test})"

    def assignment(self):
        return f"{self.place(2)} {self.pick('=', '+=', '^=', '*=')} {self.number(3)}"

    def declaration(self, _depth, _jumps):
        name, value = self.fresh("v"), self.number(3)
        if self.is_wgsl and self.random.random() < 0.3:
            place = f"s.a[({value}) & 3]"
            self.variables.append(f"(*{name})")
            return f"let {name} = &{place};"
        is_variable = self.random.random() < 0.5
        (self.variables if is_variable else self.values).append(name)
        return f"{self.either('int', 'var' if is_variable else 'let')} {name} = {value};"

    def loop(self, depth, _jumps):
        jumps, going = ("break", "continue"), f"fuel < 40 && {self.truth(1)}"
        if self.random.random() < 0.4:
            i = self.fresh("i")
            step = self.pick(f"{i}++", f"{i} += 1 + ({self.number(2)} & 1)")
            return f"for ({self.either('int', 'var')} {i} = 0; {i} < 3; {step}) " + (
                self.block(depth, jumps)
            )
        if self.is_wgsl:
            kept = self.fresh("kept")
            start = f"fuel++; let {kept} = {self.number(2)};"
            ending = f"note({kept}); {self.block(depth, ())} break if !({going});"
            return f"loop {{ {start} {self.block(depth, jumps)} continuing {{ {ending} }} }}"
        body = f"{{ fuel++; {self.block(depth, jumps)} }}"
        return self.pick(f"while ({going}) {body}", f"do {body} while ({going});")

    def switch(self, depth, jumps):
        jumps = ("break", *jumps) if jumps else ()
        labels = ["case 0:", self.either("case 1: case 2:", "case 1, 2:"), "default:"]
        self.random.shuffle(labels)
        cases = (
            f"{label} {self.block(depth, jumps)} {self.either(self.pick('', 'break;'), '')}"
            for label in labels[: self.either(self.pick(2, 3), 3)]
        )
        return f"switch ({self.number(2)} & 3) {{ {' '.join(cases)} }}"

    def branch(self, depth, jumps):
        text = f"if ({self.truth(2)}) {self.block(depth, jumps)}"
        if self.random.random() < 0.3:
            text += f" else if ({self.truth(2)}) {self.block(depth, jumps)}"
        return text + self.pick("", f" else {self.block(depth, jumps)}")

    def simple(self, _depth, jumps):
        if jumps and self.random.random() < 0.4:
            return f"if ({self.truth(1)}) {{ {self.pick(*jumps)}; }}"
        return self.pick(self.assignment, lambda: self.call(3), lambda: "gs = s")() + ";"

    def block(self, depth, jumps):
        variables, values = len(self.variables), len(self.values)
        kinds = [self.simple, self.simple, self.declaration]
        kinds += [self.loop, self.switch, self.branch] if depth else []
        lines = [self.pick(*kinds)(depth - 1, jumps) for _ in range(self.pick(1, 2, 3))]
        del self.variables[variables:], self.values[values:]
        return "{\n" + "\n".join(lines) + "\n}"

    def function(self):
        name = f"f{self.callees}"
        self.variables, self.values = ["x", "y", self.either("p", "(*p)")], ["n"]
        start = self.either(
            f"int {name}(inout int p, int n) {{ int x = n, y = 2; S s = gs;",
            f"fn {name}(p: ptr<function, i32>, n: i32) -> i32 {{ var x = n; var y = 2; var s = gs;",
        )
        body = self.block(2 if self.callees else 1, ())
        return f"{start}\n{body}\nnote(x + y + s.m + s.a[1] + s.v.y); return {self.number(1)}; }}\n"

    def text(self):
        text = self.either(GLSL_START, WGSL_START)
        while self.callees < FUNCTION_COUNT:
            text += self.function()
            self.callees += 1
        calls = "".join(f"note(f{n}(&z, z + {n}));" for n in range(FUNCTION_COUNT))
        calls += "note(z + g0 + g1 + gs.a[2]); report.hash = hash; }\n"
        zeros = "g0 = g1 = fuel = z; hash = 0u; gs = S(1, int[](2, 3, 4, 5), ivec2(6));"
        return text + self.either(
            f"void main() {{ int z = int(report.zero); {zeros} {calls.replace('&', '')}",
            f"@compute @workgroup_size(1) fn main() {{ var z = i32(report.zero); {calls}",
        )
