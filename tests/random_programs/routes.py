"""Takes a program through swizzle to the devices, and compares what they compute.

A route is an optimization and a way, as in "O:wgsl". The flag applies to the first compile.
"""

import random
import re
import subprocess
from collections import Counter
from typing import NamedTuple

from harness import ENVIRONMENTS, spirv_tool

from .evaluate import constant_words, initial_data, read_outcome
from .source import source_of
from .spirv import Fault, interpret

FLAGS = {"plain": [], "O": ["-O"], "Os": ["-Os"], "minify": ["--minify"]}
# Each way's options for swizzle, and who reads the text that it writes.
WAYS = {
    "spirv": ([], None),
    "spirv1.6": (["--spirv-version=1.6"], None),
    "debug": (["-g"], None),
    "essl": (["--to=glsl", "--glsl-version=320es"], "swizzle"),
    "glsl": (["--to=glsl"], "swizzle"),
    "wgsl": (["--to=wgsl"], "swizzle"),
    "glslang": (["--to=glsl"], "glslang"),
    "hlsl": (["--to=hlsl", "--shader-model=5.1"], "glslang"),
}
ROUTES = [f"{flag}:{way}" for flag in FLAGS for way in WAYS if flag != "minify" or WAYS[way][1]]
TIME_LIMIT = 20
ARRAY_OF_ZEROS = r"(\((\w+)((?:\[\w+\])+)\)0)"
# The module is valid, and the interpreter gets the right result from it.
LAVAPIPE_ALONE = "only lavapipe goes wrong"
INVALID_FROM_GLSLANG = "glslang accepts the text, and writes an invalid module"
FAULTS_OF_OTHERS = {LAVAPIPE_ALONE, INVALID_FROM_GLSLANG}


class Failure(Exception):
    """`kind` stays the same while a program is reduced."""

    def __init__(self, kind, detail=""):
        self.kind, self.detail = kind, detail

    def __str__(self):
        return f"{self.kind}\n{self.detail}".strip()


class Trial(NamedTuple):
    route: str
    is_on_lavapipe: bool = True
    is_validated: bool = True


def sample_of_trials(seed, share):
    """Every program is interpreted with and without -O, and through text in one way. What costs
    more is done to `share` of the programs, and starting glslang to a quarter as many."""
    chooser = random.Random(seed)
    routes = [
        "plain:spirv",
        "O:spirv",
        chooser.choice(["Os:spirv", "Os:spirv", "O:spirv1.6", "O:debug"]),
    ]
    flags = [*FLAGS, "O"]
    routes.append(f"{chooser.choice(flags)}:{chooser.choice(['glsl', 'essl', 'wgsl', 'wgsl'])}")
    if chooser.random() < share / 4:
        routes.append(f"{chooser.choice(flags)}:{chooser.choice(['glslang', 'hlsl'])}")
    chosen = chooser.choice([*routes, "O:spirv"]) if chooser.random() < share else None
    return [Trial(route, route == chosen, route in (chosen, "O:spirv")) for route in routes]


def run_tool(name, arguments, given):
    try:
        done = subprocess.run(arguments, input=given, capture_output=True, timeout=TIME_LIMIT)
    except subprocess.TimeoutExpired:
        raise Failure(f"{name} hangs") from None
    if done.returncode == 0:
        return done.stdout
    log = (done.stderr or done.stdout).decode(errors="replace")
    gist = re.search(r"(?i)(error|assertion)\b.*", log)
    words = re.sub(r"'.*?'|[%\w]*\d\w*", "_", gist[0]) if gist else f"status {done.returncode}"
    raise Failure(f"{name} fails: {words}", log[:2000])


def wrap_accesses(declaration):
    """Functions for those methods of a buffer whose operands glslang evaluates several times."""
    name, swap = declaration[1], "InterlockedCompareStore"
    swapper = f"void {name}_{swap}(uint at, uint a, uint b) {{ {name}.{swap}(at, a, b); }}"
    return (
        declaration[0]
        + swapper
        + "".join(
            f"uint{n} {name}_Load{n}(uint at) {{ return {name}.Load{n}(at); }}"
            f"void {name}_Store{n}(uint at, uint{n} words) {{ {name}.Store{n}(at, words); }}"
            for n in (2, 3, 4)
        )
    )


def mend_hlsl(text, constants):
    """Sets the constants, and replaces what glslang can't read."""
    macros = [f"#define SWIZZLE_CONSTANT_{n} ({v.value:+})\n" for n, v in constants.items()]
    macros.append("#define select(c, a, b) ((c) ? (a) : (b))\n")
    text = re.sub(r"\.((Load[234]|Store[234]|InterlockedCompareStore)\()", r"_\1", text)
    text = re.sub(r"\.GetDimensions\((\w+)\);", r"\g<0> \1 *= 4;", text)
    text = re.sub(r"RWByteAddressBuffer (\w+).*?;", wrap_accesses, text)
    for index, (cast, element, sizes) in enumerate(set(re.findall(ARRAY_OF_ZEROS, text))):
        struct = re.search(rf"(?s)struct {element}\b.*?}};", text)
        at = struct.end() if struct else 0
        declaration = f"\nstatic {element} zeros{index}{sizes} = {{}};\n"
        text = (text[:at] + declaration + text[at:]).replace(cast, f" zeros{index}")
    return "".join(macros) + text


class Bench:
    """`counts` tells what was done."""

    def __init__(self, swizzle, server, folder):
        self.swizzle, self.server, self.folder = swizzle, server, folder
        self.counts = Counter()
        self.text = None  # the last that swizzle wrote

    def compile(self, name, language, source, options):
        given = [f"--from={language}", "--stage=comp", "--verify", "--keep-overrides", *options]
        return run_tool(name, [self.swizzle, "compile", *given, "-", "-o", "-"], source)

    def glslang(self, language, text):
        module = self.folder / "glslang.spv"
        options = "-V --target-env vulkan1.1 --stdin -S comp".split()
        options += ["-D", "-e", "main", "-Od"] * (language == "hlsl")
        run_tool("glslang", [spirv_tool("glslangValidator"), *options, "-o", module], text)
        return module.read_bytes()

    def module(self, language, source, route, constants):
        flag, way = route.split(":")
        options, reader = WAYS[way]
        output = self.compile("swizzle", language, source, [*FLAGS[flag], *options])
        self.text = output.decode() if reader else None
        if not reader:
            return output
        target = options[0].removeprefix("--to=")
        if reader == "swizzle":
            return self.compile("reading back", target, output, [])
        if target == "hlsl":
            output = mend_hlsl(self.text, constants).encode()
        module = self.glslang(target, output)
        try:
            self.validate(module)
        except Failure as failure:
            raise Failure(INVALID_FROM_GLSLANG, failure.detail) from None
        return module

    def validate(self, module):
        environment = "vulkan" + ENVIRONMENTS[module[5]]
        run_tool("spirv-val", [spirv_tool("spirv-val"), "--target-env", environment, "-"], module)
        self.counts["modules validated"] += 1

    def check(self, program, expected, trials):
        """Yields the route and the Failure of each trial that fails."""
        source, data = source_of(program).encode(), initial_data(program)
        constants, words = program.specialized, constant_words(program)
        done = set()

        def is_new(*step):
            return step not in done and not done.add(step)

        def compare(kind, answer):
            found = read_outcome(program, *answer)
            if found != expected:
                raise Failure(kind, f"expected {expected}\n   found {found}")

        for route, is_on_lavapipe, is_validated in trials:
            try:
                module = self.module(program.language, source, route, constants)
                if is_validated and is_new("validate", module):
                    self.validate(module)
                if is_new("interpret", module):
                    compare("the result is wrong", self.interpret(module, data, words))
                if is_on_lavapipe and is_new("run", module):
                    compare(LAVAPIPE_ALONE, self.run(module, data, words))
            except Failure as failure:
                yield route, failure

    def interpret(self, module, data, words):
        self.counts["modules interpreted"] += 1
        try:
            return interpret(module, data, words)
        except Fault as fault:
            raise Failure(re.sub(r"\d+", "_", str(fault)), str(fault)) from None
        except (LookupError, TypeError, ValueError):
            self.validate(module)  # which the interpreter relies on
            raise

    def run(self, module, data, words):
        self.counts["modules run on lavapipe"] += 1
        answer = self.server.execute(module, data, words)
        if not answer:
            raise Failure(LAVAPIPE_ALONE, "it crashed")
        return answer
