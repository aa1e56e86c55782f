"""Each way of getting swizzle gives a library that a program outside the checkout can use."""

import os
import platform
import re
import shlex
import shutil
import sys

import pytest
from harness import ROOT, TESTS, run, validate

CC = os.environ.get("CC", "cc")
CONSUMER = TESTS / "consumer"
TARGETS = {"spirv": "SPIR-V", "glsl": "GLSL", "wgsl": "WGSL", "hlsl": "HLSL", "msl": "MSL"}
LANGUAGES = {"glsl": "GLSL", "wgsl": "WGSL", "kage": "Kage"}
SAMPLES = {"glsl": "blur.frag", "wgsl": "planet.wgsl", "kage": "rings.kage"}
SWZ_ERROR_USAGE = 2


def succeed(*arguments, **keywords):
    done = run(*arguments, timeout=600, **keywords)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def is_set(build, setting):
    return bool(re.search(rf"(?m)^{setting}$", (build / "CMakeCache.txt").read_text()))


@pytest.fixture(autouse=True)
def plain_build(build):
    if is_set(build, "SWIZZLE_SANITIZE:BOOL=ON") or is_set(build, "SWIZZLE_UNITY:BOOL=OFF"):
        pytest.skip("only the plain build is for installing")


@pytest.fixture
def prefix(build, tmp_path):
    """An installed tree, which has since been moved."""
    succeed("cmake", "--install", build, "--prefix", tmp_path / "first")
    return (tmp_path / "first").rename(tmp_path / "prefix")


def check_consumer(build, program, languages=LANGUAGES, targets=TARGETS, **keywords):
    """It writes what the command does, and refuses all but these languages and targets."""
    for language, sample in SAMPLES.items():
        shader = ROOT / "examples" / sample
        for number, target in enumerate(TARGETS):
            done = run(program, shader, number, text=False, **keywords)
            if language in languages and target in targets:
                arguments = ["compile", shader, "--to", target, "-o", "-"]
                expected = run(build / "swizzle", *arguments, text=False)
                assert (done.returncode, done.stdout) == (expected.returncode, expected.stdout)
                assert done.stdout or target != "spirv"
                continue
            lack = f"write {TARGETS[target]}, as SWIZZLE_TO_{target.upper()}"
            if language not in languages:
                lack = f"read {LANGUAGES[language]}, as SWIZZLE_FROM_{language.upper()}"
            assert done.returncode == SWZ_ERROR_USAGE
            assert f"this build of swizzle cannot {lack} was off" in done.stderr.decode()


def leave_out_all_but(languages, targets):
    """As definitions, which suit CMake and the C compiler alike."""
    parts = [f"FROM_{language}" for language in LANGUAGES if language not in languages]
    parts += [f"TO_{target}" for target in TARGETS if target not in targets]
    return [f"-DSWIZZLE_{part.upper()}=0" for part in parts]


# CMake


def build_project(tmp_path, *options):
    source = shutil.copytree(CONSUMER, tmp_path / "a project")
    succeed("cmake", "-S", source, "-B", source / "out", *options)
    succeed("cmake", "--build", source / "out", "--parallel", 2)
    return source / "out"


def check_shaders(out):
    module = out / "compiled here/shaders/tinted.frag.spv"
    assert (out / "outputs.txt").read_text() == str(module)
    validate(module)
    assert module.read_bytes()[4:8] == bytes([0, 5, 1, 0])  # the version for Vulkan 1.2
    embedded = run(out / "embedded", text=False).stdout
    assert embedded[:8] == module.read_bytes()[:4] + bytes([0, 0, 1, 0])
    return module.read_bytes(), embedded


@pytest.mark.parametrize("generator", ["Unix Makefiles", "Ninja"])
def test_find_package(build, prefix, tmp_path, generator):
    out = build_project(tmp_path, "-G", generator, f"-DCMAKE_PREFIX_PATH={prefix}")
    check_consumer(build, out / "consumer")
    check_consumer(build, out / "consumer_shared")
    before = check_shaders(out)
    assert "Compiling shader" not in succeed("cmake", "--build", out)

    (out.parent / "shaders/include/tint.glsl").write_text("const vec4 TINT = vec4(0.125);\n")
    assert succeed("cmake", "--build", out).count("Compiling shader") == 2
    after = check_shaders(out)
    assert before[0] != after[0] and before[1] != after[1]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("TO spirv", "needs SOURCES"),
        ("a.frag", "does not know 'a.frag'"),
        ("SOURCES a.frag TO dxil", "TO takes one of: spirv header"),
        ("SOURCES ../one/a.frag ../two/a.frag", "would both be written"),
    ],
)
def test_adding_shaders_wrongly(prefix, tmp_path, arguments, complaint):
    source = tmp_path / "project"
    source.mkdir()
    lines = ["cmake_minimum_required(VERSION 3.21)", "project(wrong NONE)"]
    lines += ["find_package(swizzle REQUIRED)", f"swizzle_add_shaders(shaders {arguments})"]
    (source / "CMakeLists.txt").write_text("\n".join(lines))
    package = next(prefix.rglob("swizzle-config.cmake")).parent
    done = run("cmake", "-S", source, "-B", tmp_path / "out", f"-Dswizzle_DIR={package}")
    assert done.returncode != 0
    assert complaint in " ".join(done.stderr.split())


def test_fetch_content(build, tmp_path):
    repository = tmp_path / "repository"
    repository.mkdir()
    for entry in ROOT.iterdir():
        if entry.name in ("cli", "cmake", "compat", "include", "packaging", "src"):
            shutil.copytree(entry, repository / entry.name)
    shutil.copy(ROOT / "CMakeLists.txt", repository)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    succeed(*git, "init", "--initial-branch=main")
    succeed(*git, "add", ".")
    succeed(*git, "-c", "commit.gpgsign=false", "commit", "--message=All")

    kept = ["glsl"], ["spirv"]
    out = build_project(tmp_path, f"-DSWIZZLE_URL={repository.as_uri()}", *leave_out_all_but(*kept))
    check_consumer(build, out / "consumer", *kept)
    check_shaders(out)
    assert not list(out.rglob("*.so*")), "only what the project uses is built"
    succeed("cmake", "--install", out, "--prefix", tmp_path / "prefix")
    assert not (tmp_path / "prefix").exists(), "swizzle adds nothing to the project's installation"


# pkg-config and the Debian package


def check_pkg_config(build, prefix, tmp_path):
    folder = next(prefix.rglob("swizzle.pc")).parent
    environment = {**os.environ, "PKG_CONFIG_PATH": str(folder)}
    version = succeed("pkg-config", "--modversion", "swizzle", env=environment)
    assert succeed(prefix / "bin/swizzle", "--version") == f"swizzle {version}"
    for linking, loading in ([], {"LD_LIBRARY_PATH": str(folder.parent)}), (["--static"], {}):
        flags = succeed("pkg-config", "--cflags", "--libs", *linking, "swizzle", env=environment)
        program = tmp_path / "consumer"
        succeed(CC, *linking, CONSUMER / "main.c", *shlex.split(flags), "-o", program)
        check_consumer(build, program, env=loading)


def test_pkg_config(build, prefix, tmp_path):
    check_pkg_config(build, prefix, tmp_path)


def test_the_pages_are_installed(prefix):
    for path in (
        "man/man1/swizzle.1",
        "bash-completion/completions/swizzle",
        "zsh/site-functions/_swizzle",
        "fish/vendor_completions.d/swizzle.fish",
    ):
        assert "swizzle" in (prefix / "share" / path).read_text()
    assert os.listdir(prefix / "bin") == ["swizzle"]


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian's tools")
def test_debian_package(build, tmp_path):
    # For Ninja, CPack doesn't first build again, under the feet of other tests.
    options = ["-G", "DEB", "-B", tmp_path, "-D", "CPACK_CMAKE_GENERATOR=Ninja"]
    succeed("cpack", "--config", build / "CPackConfig.cmake", *options)
    (package,) = tmp_path.glob("swizzle_*.deb")
    assert "libc6" in succeed("dpkg-deb", "--field", package, "Depends")
    succeed("dpkg-deb", "--extract", package, tmp_path / "root")
    prefix = tmp_path / "root/usr"
    for path in "man/man1/swizzle.1.gz", "zsh/vendor-completions/_swizzle", "doc/swizzle/copyright":
        assert (prefix / "share" / path).is_file()
    check_pkg_config(build, prefix, tmp_path)


def test_the_shared_library_is_small(build, tmp_path):
    is_gcc = "Free Software Foundation" in succeed(CC, "--version")
    if (
        not (is_set(build, "CMAKE_BUILD_TYPE:STRING=Release") and is_gcc)
        or platform.machine() != "x86_64"
    ):
        pytest.skip("the limit is for GCC's release build on x86-64")
    succeed("strip", "-o", tmp_path / "stripped.so", build / "libswizzle.so")
    assert (tmp_path / "stripped.so").stat().st_size < 1_500_000, "see bench/hot_functions.py"


# The amalgamation


# Between them, the last three lack each part. GLSL to SPIR-V alone is test_fetch_content's.
@pytest.mark.parametrize(
    ("languages", "targets"),
    [(LANGUAGES, TARGETS), (["wgsl"], ["glsl", "msl"]), (["kage"], ["wgsl", "hlsl"]), ([], [])],
    ids=["all", "wgsl", "kage", "nothing"],
)
def test_amalgamation(build, tmp_path, languages, targets):
    succeed(sys.executable, ROOT / "tools/amalgamate.py", tmp_path)
    assert sorted(os.listdir(tmp_path)) == ["swizzle.c", "swizzle.h"]
    flags = ["-Wall", "-Wextra", "-Werror", *leave_out_all_but(languages, targets)]
    succeed(CC, *flags, "-c", "swizzle.c", cwd=tmp_path)
    names = succeed(
        "nm", "--extern-only", "--defined-only", "--just-symbols", tmp_path / "swizzle.o"
    )
    assert [name for name in names.split() if not name.startswith("swz_")] == []
    succeed(CC, "-I.", CONSUMER / "main.c", "swizzle.o", "-lm", "-o", "consumer", cwd=tmp_path)
    check_consumer(build, tmp_path / "consumer", languages, targets)
