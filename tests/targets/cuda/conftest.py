"""The tests run on the emulator, or with WORKBENCH_TEST_DEVICE=1 on CuPy's current device."""

import os
import shutil
import sys

import pytest

from tests.targets.cuda.emulator import install
from workbench.runtime.cuda import nvrtc
from workbench.runtime.cuda.device import require_cupy

ON_DEVICE = os.environ.get("WORKBENCH_TEST_DEVICE") == "1"


@pytest.fixture(autouse=True)
def _needs_nvrtc():
    if not ON_DEVICE and not nvrtc.is_available():
        pytest.skip("NVRTC is not installed")


@pytest.fixture
def emulated(monkeypatch):
    if ON_DEVICE or not shutil.which("g++") or sys.platform != "linux":
        pytest.skip("this test is for the emulator, which needs g++ on Linux")
    return install(monkeypatch)


@pytest.fixture
def cupy(request):
    return require_cupy() if ON_DEVICE else request.getfixturevalue("emulated")
