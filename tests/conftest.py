"""Options and fixtures that all the tests share."""

import os
from pathlib import Path

import pytest
from execution import Device
from harness import ROOT, TESTS, Swizzle

os.environ["LSAN_OPTIONS"] = f"suppressions='{TESTS / 'driver_leaks.txt'}':print_suppressions=0"


def pytest_addoption(parser):
    parser.addoption("--build", default=ROOT / "build", help="the build folder to test")
    parser.addoption("--refresh", action="store_true", help="rewrite the snapshots")


def pytest_collection_modifyitems(config, items):
    """Refreshing runs only the tests that have snapshots."""
    if config.getoption("--refresh"):
        items[:] = [item for item in items if "expect" in item.fixturenames]


@pytest.fixture(scope="session")
def build(request):
    return Path(request.config.getoption("--build")).resolve()


@pytest.fixture
def swizzle(build, tmp_path):
    return Swizzle(build / "swizzle", tmp_path)


@pytest.fixture(scope="session")
def device(build):
    runner = build / "tests" / "runner"
    assert runner.exists(), "configure the build with -DSWIZZLE_TESTS=ON"
    return Device(runner)


@pytest.fixture
def expect(request):
    """Compares text with a snapshot."""

    def compare(name, text):
        path = TESTS / "snapshots/expected" / name
        if request.config.getoption("--refresh"):
            path.write_text(text)
        assert text == path.read_text(), "if this change is meant, run 'make snapshots'"

    return compare
