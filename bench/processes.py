"""Times whole processes: the command on one thread and on two, and the floor under it."""

import math
import os
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from shaders import Case, cases_in, title_of

Command = Sequence[str | Path]

FILES_PER_RUN = 500
SMALLEST_SHADER = "#version 450\nvoid main() {}\n"


def best_times(commands: list[Command], tries: int) -> list[float]:
    """By the wall clock. The commands take turns, so that noise hits them alike."""
    best = [math.inf] * len(commands)
    for _ in range(tries):
        for index, command in enumerate(commands):
            start = time.perf_counter()
            _, status = os.waitpid(os.posix_spawn(command[0], tuple(command), os.environ), 0)
            best[index] = min(best[index], time.perf_counter() - start)
            if status:
                raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command[:2])
    return best


def for_one_command(cases: list[Case]) -> list[Case]:
    """The most source that can be compiled with the same options."""
    groups: dict[tuple[str, ...], list[Case]] = defaultdict(list)
    for case in cases:
        groups[tuple(case[1:])].append(case)
    return max(groups.values(), key=lambda group: sum(os.path.getsize(case[0]) for case in group))


def copy_shaders(cases: list[Case], folder: Path) -> list[str]:
    """Fills the folder with copies, and returns the arguments that compile them."""
    sources = [Path(case[0]) for case in cases]
    _, version, include_folder, *settings = cases[0]
    arguments = ["-w", f"--env=vulkan1.{version}", f"-I{include_folder}"]
    arguments += sorted(
        {f"-I{path.parent}" for path in sources if b"#include" in path.read_bytes()}
    )
    for setting in settings:
        arguments += ["--override" if sources[0].suffix == ".wgsl" else "-D", setting]
    for index in range(FILES_PER_RUN):
        source = sources[index % len(sources)]
        arguments.append(str(shutil.copy(source, folder / f"{index}{source.suffix}")))
    return arguments


def time_threads(build: Path, folders: list[Path]) -> bool:
    for folder in folders:
        for language in ("glsl", "wgsl"):
            cases = cases_in(folder, language)
            if not cases:
                continue
            chosen = for_one_command(cases)
            print(f"{title_of(folder, language)}: {FILES_PER_RUN} copies of {len(chosen)} shaders")
            with tempfile.TemporaryDirectory() as scratch:
                arguments = copy_shaders(chosen, Path(scratch))
                for action, *rest in (["compile", "-o", f"{scratch}/out"], ["check"]):
                    start: Command = [build / "swizzle", action, *rest, *arguments]
                    one, two = best_times([[*start, "-j1"], [*start, "-j2"]], 5)
                    print(
                        f"  {action:8} -j1 {one * 1e3:7.1f} ms   -j2 {two * 1e3:7.1f} ms"
                        f"   ratio {one / two:.2f}",
                        flush=True,
                    )
    return True


def time_scanner(build: Path, folder: Path) -> None:
    sources = {Path(case[0]) for case in cases_in(folder, "glsl")}
    if not sources:
        return
    command: Command = [build / "swizzle-bench-scanner", *sources, *folder.rglob("*.glsl")]
    size, tokens, seconds = map(float, subprocess.check_output(command).split())
    print(
        f"{title_of(folder, 'glsl')}, the scanner alone: {size / 1e3:.0f} KB"
        f" at {size / seconds / 1e6:.0f} MB/s, {seconds / tokens * 1e9:.1f} ns a token"
    )


def time_floor(build: Path, folders: list[Path]) -> bool:
    for folder in folders:
        time_scanner(build, folder)
    with tempfile.TemporaryDirectory() as scratch:
        shader = Path(scratch) / "empty.vert"
        shader.write_text(SMALLEST_SHADER)
        commands: dict[str, Command] = {
            "an empty C program": [build / "swizzle-bench-empty"],
            "checking an empty shader": [build / "swizzle", "check", shader],
            "compiling it to a file": [build / "swizzle", "compile", shader, "-o", f"{shader}.spv"],
        }
        print("a process, from start to end")
        for name, seconds in zip(commands, best_times(list(commands.values()), 100), strict=True):
            print(f"  {name:26}{seconds * 1e6:7.0f} us", flush=True)
    return True
