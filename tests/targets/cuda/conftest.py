"""The tests run on the emulator, or with WORKBENCH_TEST_DEVICE=1 on CuPy's current device."""

import os
import shutil
import sys

import pytest

from tests.targets.cuda.emulator import fake_cupy
from workbench.runtime.cuda import nvrtc
from workbench.runtime.cuda.device import require_cupy

ON_DEVICE = os.environ.get("WORKBENCH_TEST_DEVICE") == "1"


@pytest.fixture(autouse=True)
def _needs_nvrtc():
    if not ON_DEVICE and not nvrtc.is_available():
        pytest.skip("NVRTC is not installed")


@pytest.fixture
def emulated(monkeypatch):
    """The stand-in for CuPy. NVRTC still compiles every kernel, and the emulator then runs its source."""
    if ON_DEVICE or not shutil.which("g++") or sys.platform != "linux":
        pytest.skip("this test is for the emulator, which needs g++ on Linux")
    compile_cuda = nvrtc.compile_cuda

    def compile_and_note(source, architecture, *, aligned=True):
        compiled = compile_cuda(source, architecture, aligned=aligned)
        fake_cupy.cubins[compiled.cubin] = source, aligned
        return compiled

    monkeypatch.setattr(nvrtc, "compile_cuda", compile_and_note)
    monkeypatch.setitem(sys.modules, "cupy", fake_cupy)
    monkeypatch.setitem(sys.modules, "cupyx", fake_cupy.cupyx)
    fake_cupy.log.clear()
    return fake_cupy


@pytest.fixture
def cupy(request):
    return require_cupy() if ON_DEVICE else request.getfixturevalue("emulated")
