"""Runs a kernel's MSL on the host, as C++ under UndefinedBehaviorSanitizer.

msl/metal_stdlib stands in for Metal's library. The kernel gets what execute/runner.c binds, at the
indexes and with the threadgroup size that reflection reports.
"""

import json
import re

from harness import TESTS, options_of, run

COMPILER = "clang++-19"
FLAGS = [
    *"-std=c++20 -fms-extensions -fsigned-char -ffp-contract=off -pthread -w".split(),
    *"-fsanitize=undefined -fsanitize-trap=undefined -fstrict-flex-arrays=1".split(),
    "-Wno-reserved-user-defined-literal",
    f"-isystem{TESTS / 'msl'}",
]
# By the source's binding.
MEMORY = ["host::report", "host::data", "host::data", "host::data"]


def swizzle_list(text):
    names = sorted(set(re.findall(r"\.([xyzw]{1,4})\b", text)))
    return " ".join(f"SWIZZLE({n}, {','.join(str('xyzw'.index(c)) for c in n)})" for n in names)


def apply_constants(text, reflection, words):
    """Sets function constants and macros from 32-bit words, by id."""
    types = {"bool": "bool({}u)", "i32": "int({}u)", "u32": "{}u", "f32": "as_type<float>({}u)"}
    settings = {
        constant["output_name"]: types[constant["scalar"]].format(words[constant["id"]])
        for constant in reflection["constants"]
        if constant.get("is_specializable") and constant["id"] in words
    }

    def define(found):
        value, is_set = settings.get(found[1], "{}"), str(found[1] in settings).lower()
        return f"{found[1]} = {value}; const bool {found[1]}_is_defined = {is_set};"

    macros = [f"#define {n} {v}\n" for n, v in settings.items() if n.startswith("SWIZZLE_")]
    return "".join(macros) + re.sub(r"(\w+) \[\[function_constant\(\d+\)\]\];", define, text)


def size_table(reflection, resource, memory):
    """The words of 'buffer_sizes', whose members have the names of buffers."""
    members = reflection["structs"][resource["type"]["index"]]["members"]
    sizes = [f"{memory[member['name']]}_size" for member in members]
    return f"new uint[]{{{', '.join(sizes)}}}"


def bound_buffers(reflection, source_reflection):
    """An expression for each index of a buffer."""

    def key(resource):
        return resource["name"] or resource["type"]["name"]

    memory = {
        key(resource): MEMORY[resource["binding"]] if "binding" in resource else "host::pushed"
        for resource in source_reflection["resources"]
        if resource["type"]["kind"] != "image"
    }
    return {
        resource["binding"]: memory.get(key(resource)) or size_table(reflection, resource, memory)
        for resource in reflection["resources"]
        if resource["type"]["kind"] != "image"
    }


def driver(text, reflection, buffers, workgroups, words):
    (entry,) = reflection["entry_points"]
    head = re.search(rf"(?s)kernel void {entry['output_name']}\((.*?)\) {{", text)[1]
    arguments = [
        f"host::Bound{{{buffers[int(index)]}}}"
        if attribute == "buffer"
        else "{host::texels}"
        if attribute == "texture"
        else f"given.{attribute}"
        for attribute, index in re.findall(r"\[\[(\w+)(?:\((\d+)\))?\]\]", head)
    ]
    ids = entry.get("workgroup_size_ids", [None] * 3)
    size = [
        words.get(number, given) for number, given in zip(ids, entry["workgroup_size"], strict=True)
    ]
    return (
        f"}}\nint main(int, char **arguments) {{ using namespace metal;"
        f" host::dispatch(arguments[1], uint3({workgroups.replace('x', ',')}),"
        f" uint3{tuple(size)}, [](const host::Thread &given) {{"
        f" shader::{entry['output_name']}({', '.join(arguments)}); }}); }}\n"
    )


class Host:
    """Stands where execution.Device does, and takes the shader in place of a module."""

    def __init__(self, swizzle):
        self.swizzle = swizzle

    def ask(self, *arguments):
        done = self.swizzle.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def run(self, shader, workgroups="1x1x1", constants=(), data=()):
        """Returns the words of the report. `data` may name a file, as the runner's --bytes does."""
        given = [*options_of(shader), "-I", TESTS / "execute", shader]
        text = self.ask("compile", "--verify", "--to=msl", *given, "-o", "-")
        reflection = json.loads(self.ask("reflect", "--to=msl", *given))
        buffers = bound_buffers(reflection, json.loads(self.ask("reflect", *given)))
        words = dict(map(int, constant.split("=")) for constant in constants)

        text = apply_constants(text, reflection, words)
        text = re.sub(r"(?m)^    threadgroup (.*;)$", r"    static \1", text)
        # Within this namespace, Metal's names hide those of the C library.
        text = text.replace("using namespace metal;", "namespace metal::shader {")
        program = self.swizzle.folder / "kernel"
        source = program.with_suffix(".cpp")
        swizzles = f"#define SWIZZLES {swizzle_list(text)}\n"
        source.write_text(swizzles + text + driver(text, reflection, buffers, workgroups, words))
        done = run(COMPILER, *FLAGS, source, "-o", program)
        assert done.returncode == 0, done.stderr
        done = run(program, *data)
        assert done.returncode == 0, f"undefined behaviour: {done.stderr}"
        return [int(word) for word in done.stdout.split()]

    def execute(self, shader, workgroups="1x1x1", constants=()):
        _, checks, failures, *lines = self.run(shader, workgroups, constants)
        return checks, lines[:failures]
