"""The compilers that swizzle is timed beside. Each function readies one, and returns the arguments
that name it to swizzle-bench. Those from package registries are built in build/peers."""

import functools
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

BENCH = Path(__file__).resolve().parent
BUILT = BENCH.parent / "build/peers"
TOOLS = Path(os.environ.get("SWIZZLE_TOOLS", Path.home() / ".cache/swizzle-tools"))


class NotInstalled(Exception):
    pass


def install(folder: Path, *command: str | Path, **environment: str) -> None:
    if not shutil.which(command[0]):
        raise NotInstalled(f"it needs '{command[0]}'")
    if subprocess.run(command, cwd=folder, env=os.environ | environment, check=False).returncode:
        raise NotInstalled(f"'{command[0]} {command[1]}' failed")


def libshaderc() -> list[str]:
    newer = TOOLS / "khronos/lib/libshaderc.so.1"
    return [os.environ.get("LIBSHADERC", str(newer) if newer.exists() else "libshaderc.so.1")]


@functools.cache
def naga() -> list[str]:
    flags = "--release --locked --quiet --target-dir".split()
    install(BENCH / "naga", "cargo", "build", *flags, BUILT / "naga")
    return [str(BUILT / "naga/release/naga-peer")]


@functools.cache
def dawn() -> list[str]:
    folder = shutil.copytree(BENCH / "dawn", BUILT / "dawn", dirs_exist_ok=True)
    install(folder, "npm", "install", "--silent", "--ignore-scripts")
    return ["node", str(folder / "main.mjs")]


@functools.cache
def ebiten() -> list[str]:
    install(BENCH / "ebiten", "go", "build", "-o", BUILT / "ebiten", CGO_ENABLED="0")
    return [str(BUILT / "ebiten")]


PEERS: dict[str, dict[str, Callable[[], list[str]]]] = {
    "glsl": {"libshaderc": libshaderc},
    "wgsl": {"naga": naga, "Dawn": dawn},
    "kage": {"ebiten": ebiten},
}
