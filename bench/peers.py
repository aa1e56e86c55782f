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
def built_naga() -> str:
    flags = "--release --locked --quiet --target-dir".split()
    install(BENCH / "naga", "cargo", "build", *flags, BUILT / "naga")
    return str(BUILT / "naga/release/naga-peer")


def naga(target: str) -> Callable[[], list[str]]:
    return lambda: [built_naga(), target]


@functools.cache
def dawn() -> list[str]:
    folder = shutil.copytree(BENCH / "dawn", BUILT / "dawn", dirs_exist_ok=True)
    install(folder, "npm", "install", "--silent", "--ignore-scripts")
    return ["node", str(folder / "main.mjs")]


@functools.cache
def ebiten() -> list[str]:
    install(BENCH / "ebiten", "go", "build", "-o", BUILT / "ebiten", CGO_ENABLED="0")
    return [str(BUILT / "ebiten")]


# By the source's language, and then by the target and the peer's name.
PEERS: dict[str, dict[tuple[str, str], Callable[[], list[str]]]] = {
    "glsl": {("spirv", "libshaderc"): libshaderc, ("msl", "libshaderc+SPIRV-Cross"): libshaderc},
    "wgsl": {
        ("spirv", "naga"): naga("spirv"),
        ("spirv", "Dawn"): dawn,
        **{(target, "naga"): naga(target) for target in ("glsl", "wgsl", "hlsl", "msl")},
    },
    "kage": {("spirv", "ebiten"): ebiten},
}
