"""Builds for Windows and for 64-bit Arm behave as the native one. 'make test-cross' runs this."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from harness import ROOT, TESTS, run

SHADER = "#version 450\n#include <one.glsl>\nlayout(local_size_x = ONE) in;\nvoid main() {}\n"


def succeed(*arguments, **keywords):
    done = run(*arguments, timeout=900, **keywords)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@dataclass
class Platform:
    compiler: str
    emulator: list
    folder: Path
    suffix: str
    environment: dict

    def build(self, toolchain):
        options = [f"--toolchain={ROOT / 'cmake' / toolchain}", "-DCMAKE_C_FLAGS=-Werror"]
        succeed("cmake", "-S", ROOT, "-B", self.folder, *options)
        succeed("cmake", "--build", self.folder, "--parallel", 2)

    def run(self, program, *arguments, **keywords):
        return run(*self.emulator, program, *arguments, env=self.environment, **keywords)

    def swizzle(self, *arguments, **keywords):
        return self.run(self.folder / f"swizzle{self.suffix}", *arguments, **keywords)


@pytest.fixture(scope="session")
def arm(build):
    emulator = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
    platform = Platform("aarch64-linux-gnu-gcc", emulator, build / "cross/arm", "", os.environ)
    platform.build("aarch64-linux.cmake")
    return platform


@pytest.fixture(scope="session")
def windows(build):
    environment = {
        **os.environ,
        "WINEPREFIX": str(build / "cross/wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # so that it fetches nothing
        "LC_ALL": "C.UTF-8",
    }
    platform = Platform(
        "x86_64-w64-mingw32-gcc", ["wine"], build / "cross/windows", ".exe", environment
    )
    platform.build("mingw-w64.cmake")
    # Wine's services start once and apart, or they would hold on to a test's pipes.
    (build / "cross/wine").mkdir(exist_ok=True)
    apart = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        subprocess.run(["wineserver", "--persistent=120"], check=False, timeout=60, **apart)
        subprocess.run(["wine", "wineboot"], check=True, timeout=600, **apart)
        yield platform
    finally:
        subprocess.run(["wineserver", "--kill"], check=False, **apart)


@pytest.fixture(
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("arm", "windows")]
)
def platform(request):
    return request.getfixturevalue(request.param)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_scanners(platform, tmp_path):
    program = tmp_path / f"test_scan{platform.suffix}"
    (tmp_path / "check.h").write_text(
        '#include "base/scan.h"\nstatic_assert(HAS_BYTE_VECTORS, "");'
    )
    flags = [f"-I{folder}" for folder in (TESTS / "cross", ROOT / "src", ROOT / "include")]
    flags += ["-O2", "-include", tmp_path / "check.h"]
    succeed(platform.compiler, *flags, TESTS / "unit/test_scan.c", "-o", program)
    done = platform.run(program)
    assert done.returncode == 0, done.stdout
    assert "passed names_end_alike" in done.stdout


@pytest.mark.parametrize("target", ["spirv", "glsl", "wgsl", "hlsl", "msl"])
@pytest.mark.parametrize("options", [[], ["-O"]], ids=["plain", "optimized"])
def test_outputs_and_messages_are_the_same(build, platform, tmp_path, target, options):
    folders = ROOT / "examples", TESTS / "snapshots", TESTS / "valid"
    by_name = {path.name: path for folder in folders for path in sorted(folder.rglob("*.*"))}
    suffixes = ".vert", ".frag", ".comp", ".rgen", ".wgsl", ".kage"
    shaders = [
        path.relative_to(ROOT)
        for path in by_name.values()
        if path.suffix in suffixes and "expected" not in path.parts
    ]
    arguments = ["compile", *shaders, "--to", target, *options, "-o"]
    expected = run(build / "swizzle", *arguments, tmp_path / "native", cwd=ROOT)
    done = platform.swizzle(*arguments, tmp_path / "new/folder", cwd=ROOT)
    assert (done.returncode, done.stderr) == (expected.returncode, expected.stderr)
    assert len(contents(tmp_path / "native")) > 20
    assert contents(tmp_path / "new/folder") == contents(tmp_path / "native")


def test_standard_streams_carry_bytes(build, platform):
    arguments = ["compile", "--stage=frag", "-"]
    source = (ROOT / "examples/blur.frag").read_bytes() + b"// \x1a\r\n"
    done = platform.swizzle(*arguments, "-g", input=source, text=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout == run(build / "swizzle", *arguments, "-g", input=source, text=False).stdout


@pytest.mark.xdist_group("windows")
class TestWindows:
    @pytest.fixture
    def project(self, tmp_path):
        (tmp_path / "色/inner").mkdir(parents=True)
        (tmp_path / "色/größe.comp").write_text(SHADER)
        (tmp_path / "色/inner/one.glsl").write_text("#define ONE 1\n")
        return tmp_path

    def test_paths_have_drives_backslashes_and_any_letters(self, windows, project):
        root = "Z:" + str(project).replace("/", "\\")
        arguments = [r"色\größe.comp", rf"-I{root}\色\inner", "-o", rf"{root}\out\new" + "\\"]
        for _ in "made", "replaced":
            done = windows.swizzle("compile", *arguments, "--depfile", "rules.d", cwd=project)
            assert (done.returncode, done.stderr) == (0, "")
        assert os.listdir(project / "out/new") == ["größe.comp.spv"]
        assert (project / "rules.d").read_text() == (
            rf"{root}\out\new\größe.comp.spv: 色\größe.comp {root}\色\inner/one.glsl" + "\n"
        )

    def test_a_source_is_never_overwritten(self, windows, project):
        arguments = ["色/größe.comp", "-I色/inner", "-o", r"色\inner\..\inner\ONE.glsl"]
        done = windows.swizzle("compile", *arguments, cwd=project)
        assert done.returncode == 2
        assert "it is the shader's source" in done.stderr
        assert (project / "色/inner/one.glsl").read_text() == "#define ONE 1\n"

    def test_includes_are_confined(self, windows, project):
        arguments = ["check", "--confine-includes", r"-I色\inner", "色/größe.comp"]
        assert windows.swizzle(*arguments, cwd=project).returncode == 0
        (project / "色/one.glsl").write_text("#define ONE 1\n")
        (project / "色/größe.comp").write_text(SHADER.replace("<one", r"<..\one"))
        assert "allows no other" in windows.swizzle(*arguments, cwd=project).stderr

    @pytest.mark.parametrize("library", ["libswizzle.dll.a", "libswizzle.a"])
    def test_the_installed_libraries(self, build, windows, tmp_path, library):
        succeed("cmake", "--install", windows.folder, "--prefix", tmp_path)
        program = tmp_path / "bin/consumer.exe"
        sources = [TESTS / "consumer/main.c", tmp_path / "lib" / library]
        succeed(windows.compiler, f"-I{tmp_path}/include", *sources, "-o", program)
        shader = shutil.copy(ROOT / "examples/blur.frag", tmp_path)
        expected = run(build / "swizzle", "compile", shader, "-o", "-", text=False)
        assert windows.run(program, shader, 0, text=False).stdout == expected.stdout
