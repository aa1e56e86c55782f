"""Compiles the inputs of fuzzers' corpora, and asks each target's validator about the output.

spirv-val sees every module. The judges of text are slow, so they see a sample, and besides that all
GLSL and WGSL that swizzle cannot read back. glslang is looked for beside spirv-val; Dawn, DXC and
the stand-in for Metal come with the conformance suites. Failures are grouped by their messages.
"""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONFORM = ROOT.parent / "shared/conform"
TARGETS = ["spirv", "glsl", "wgsl", "hlsl", "msl"]
# The Vulkan that takes each minor version of SPIR-V.
VULKANS = "1.0 1.1 1.1 1.1 1.1spv1.4 1.2 1.3".split()


# Sources whose SPIR-V spirv-val cannot judge: it is the author's own, or what Vulkan forbids in
# general and the extension allows.
UNJUDGED = re.compile(
    rb"spirv_(instruction|type|decorate|execution_mode|storage_class)|__explicitInterpAMD"
    rb"|f16(sampler|image|texture|subpass)"
)
# Complaints about a device's limits, or about what a judge does not know.
EXCUSED = re.compile(
    r"too large|extension not supported|unknown type name 'coherent'|exceeds the maximum"
    r"|Invalid capability operand"
)


def run(*arguments):
    words = [str(argument) for argument in arguments]
    return subprocess.run(words, capture_output=True, text=True, errors="replace", timeout=120)


def khronos_tool(name):
    return Path(os.environ.get("SPIRV_TOOLS", "")) / name


def first_error(done):
    if done.returncode == 0:
        return None
    found = re.search(r"(?im)^.*error.*", done.stderr + done.stdout)
    return found[0] if found else f"exit status {done.returncode}"


@dataclass
class Input:
    """See input.h."""

    swizzle: Path
    options: list
    units: list  # paths

    @classmethod
    def unpack(cls, swizzle, data, language, folder):
        source, _, words = data.rpartition(b"\n// options:")
        options = [f"--from={language}", "--verify", *words.decode().split()]
        stages = [word.split("=")[1] for word in options if word.startswith("--stage=")]
        parts = [source]
        if language == "glsl":
            parts = re.split(rb"\n// unit: (\w{4})\n", source)
        suffixes = [stages[-1] if stages else language, *(part.decode() for part in parts[1::2])]
        units = [folder / f"{index}.{suffix}" for index, suffix in enumerate(suffixes)]
        for unit, text in zip(units, parts[::2], strict=True):
            unit.write_bytes(text)
        if len(units) > 1:
            options = [word for word in options if not word.startswith("--stage=")] + ["--link"]
        return cls(swizzle, options, units)

    def compile(self, target, folder):
        """Returns the finished command, and the files that it wrote."""
        out = folder / "out"
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        name = out if len(self.units) > 1 else out / f"{self.units[0].suffix[1:]}.{target}"
        done = run(self.swizzle, "compile", *self.options, "--to", target, *self.units, "-o", name)
        return done, sorted(out.iterdir())

    def entry_points(self, target, path):
        if len(self.units) > 1:
            return [(path.stem, "main")]
        done = run(self.swizzle, "reflect", *self.options, "--to", target, *self.units)
        assert done.returncode == 0, done.stderr
        entries = json.loads(done.stdout)["entry_points"]
        return [(entry["stage"], entry["output_name"]) for entry in entries]

    def glsl_is_for_opengl(self, path):
        stage = self.entry_points("glsl", path)[0][0]
        check = [self.swizzle, "check", "--stage", stage, "--from=glsl", path, "--dialect"]
        if "--env=opengl" in self.options:
            return True
        if any(word.startswith("--env=") for word in self.options):
            return False
        if re.match(r"#version (1[0-3]0|300)", path.read_text()):
            return True
        return "--dialect=opengl" in self.options or (
            run(*check, "vulkan").returncode != 0 and run(*check, "opengl").returncode == 0
        )


def judge_spirv(shader, path):
    if any(UNJUDGED.search(unit.read_bytes()) for unit in shader.units):
        return None
    environment = "vulkan" + VULKANS[path.read_bytes()[5]]
    if "--env=opengl" in shader.options:
        environment = "opengl4.5" if path.read_bytes()[5] == 0 else f"spv1.{path.read_bytes()[5]}"
    # Blocks may have any layout that a device feature allows.
    validator = [khronos_tool("spirv-val"), "--scalar-block-layout"]
    return first_error(run(*validator, "--target-env", environment, path))


def judge_glsl(shader, path):
    rules = [] if shader.glsl_is_for_opengl(path) else ["-V", "--target-env", "vulkan1.3"]
    rules += ["-o", path.parent / "back.spv"] if rules else []
    stage = shader.entry_points("glsl", path)[0][0]
    return first_error(run(khronos_tool("glslangValidator"), *rules, "-S", stage, path))


def ask_suite_judge(name, *arguments):
    try:
        import_module(f"judges.{name}").accept(*arguments)
    except import_module("tools").Failure as failure:
        return str(failure)
    return None


def judge_hlsl(shader, path):
    entries = shader.entry_points("hlsl", path)
    return next(filter(None, (ask_suite_judge("hlsl", path, *entry) for entry in entries)), None)


JUDGES = {
    "spirv": judge_spirv,
    "glsl": judge_glsl,
    "wgsl": lambda shader, path: ask_suite_judge("dawn", path),
    "hlsl": judge_hlsl,
    "msl": lambda shader, path: ask_suite_judge("msl", path),
}


def read_back(shader, target, path):
    """What swizzle itself finds wrong with the text that it wrote, or None."""
    if target not in ("glsl", "wgsl"):
        return None
    stage = path.stem if path.stem not in ("wgsl", "kage") else None
    if target == "glsl" and not stage:
        stage = shader.entry_points(target, path)[0][0]
    options = ["--stage", stage] if target == "glsl" else []
    return first_error(run(shader.swizzle, "check", "--from", target, *options, path))


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("swizzle", type=Path, help="the command")
    parser.add_argument("corpora", type=Path, nargs="+", help="folders named by their languages")
    parser.add_argument("--sample", type=int, default=100, help="outputs for each judge of text")
    parser.add_argument("--most", type=int, help="inputs to take from each corpus; default all")
    parser.add_argument("--targets", nargs="+", choices=TARGETS, default=TARGETS)
    parser.add_argument("--passed", type=Path, help="a file that remembers which outputs passed")
    return parser.parse_args()


class Survey:
    def __init__(self, arguments, folder):
        self.arguments = arguments
        self.folder = folder
        self.failures = defaultdict(list)
        self.judged = Counter()
        has_memory = arguments.passed and arguments.passed.exists()
        self.passed = set(arguments.passed.read_text().split()) if has_memory else set()

    def fail(self, target, message, origin):
        kind = re.sub(r"'[^']*'|\S*/\S*|\b\d+\b|%\w+|\(line .*", "_", message)
        self.failures[target, kind[:160]].append((origin.stat().st_size, origin, message))

    def take(self, origin, language):
        shader = Input.unpack(self.arguments.swizzle, origin.read_bytes(), language, self.folder)
        for target in self.arguments.targets:
            is_sampled = target == "spirv" or self.judged[language, target] < self.arguments.sample
            if not is_sampled and target in ("hlsl", "msl"):
                continue
            done, outputs = shader.compile(target, self.folder)
            if done.returncode not in (0, 1, 2) or "faulty code" in done.stderr:
                self.fail(target, first_error(done), origin)
            for path in outputs:
                digest = hashlib.sha1(path.read_bytes()).hexdigest()
                if digest in self.passed or not (is_sampled or read_back(shader, target, path)):
                    continue
                self.judged[language, target] += 1
                message = JUDGES[target](shader, path)
                if message and not EXCUSED.search(message):
                    self.fail(target, message, origin)
                else:
                    self.passed.add(digest)

    def report(self):
        for (target, _), cases in sorted(self.failures.items()):
            _, origin, message = min(cases)
            print(f"{target}, {len(cases)} like {origin}\n    {message[:300]}")
        for (language, target), count in sorted(self.judged.items()):
            print(f"{language} to {target}: {count} judged")
        if self.arguments.passed:
            self.arguments.passed.write_text("\n".join(sorted(self.passed)))


def main():
    arguments = read_arguments()
    sys.path.insert(0, str(CONFORM))
    if not CONFORM.exists() and set(arguments.targets) - {"spirv", "glsl"}:
        sys.exit(f"the judges of WGSL, HLSL and MSL are not in {CONFORM}; choose other --targets")
    with tempfile.TemporaryDirectory() as folder:
        survey = Survey(arguments, Path(folder))
        for corpus in arguments.corpora:
            language = corpus.name if corpus.name in ("wgsl", "kage") else "glsl"
            # The names are hashes, so the first are a fair sample.
            for origin in sorted(corpus.iterdir())[: arguments.most]:
                survey.take(origin, language)
        survey.report()
    return int(bool(survey.failures))


if __name__ == "__main__":
    sys.exit(main())
