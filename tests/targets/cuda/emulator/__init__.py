"""Runs generated CUDA on the CPU, behind a small stand-in for CuPy."""

import sys

from tests.targets.cuda.emulator import fake_cupy
from workbench.runtime.cuda import nvrtc


def install(monkeypatch):
    """Puts the stand-in in CuPy's place. NVRTC still compiles every kernel, and the emulator runs
    its source.
    """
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
