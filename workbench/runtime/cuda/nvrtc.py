"""Compiles CUDA with NVRTC, which needs no GPU.

CuPy's own compiler appends `-ftz=true`, which flushes denormals. So NVRTC is called directly, through
`cuda-bindings` or else through the binding inside CuPy, and CuPy only loads the result.
"""

import functools
import importlib
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from workbench.errors import ToolchainError
from workbench.runtime import cache

#: NumPy's bits: no contraction into FMA, denormals kept, division and square roots rounded correctly.
OPTIONS = ("--std=c++17", "--fmad=false", "--ftz=false", "--prec-div=true", "--prec-sqrt=true")

#: From this version on NVRTC has a cache of its own. Plans need the assembler's log, so it must really run.
_FIRST_WITH_CACHE = 12, 9


class Compiled(NamedTuple):
    cubin: bytes
    ptx: str
    log: str

    @property
    def registers(self) -> int:
        """Per thread."""
        return self._figure(r"Used (\d+) registers")

    @property
    def shared_bytes(self) -> int:
        """Per block."""
        return self._figure(r"(\d+) bytes smem")

    @property
    def spilled_bytes(self) -> int:
        """Per thread, stored and loaded."""
        return self._figure(r"(\d+) bytes spill stores") + self._figure(r"(\d+) bytes spill loads")

    def _figure(self, pattern: str) -> int:
        return max(map(int, re.findall(pattern, self.log)), default=0)


class _Binding(Protocol):
    version: tuple[int, int]

    def compile(self, source: str, options: Sequence[str]) -> Compiled:
        """The cubin is empty if compilation failed."""


class _CudaBindings:
    def __init__(self) -> None:
        self.nvrtc: Any = importlib.import_module("cuda.bindings.nvrtc")
        self.version = self.nvrtc.nvrtcVersion()[1:]

    def compile(self, source: str, options: Sequence[str]) -> Compiled:
        nvrtc = self.nvrtc
        _, program = nvrtc.nvrtcCreateProgram(source.encode(), b"kernel.cu", 0, [], [])

        def fetch(part: str) -> bytes:
            content = bytearray(getattr(nvrtc, f"nvrtcGet{part}Size")(program)[1])
            getattr(nvrtc, f"nvrtcGet{part}")(program, content)
            return bytes(content)

        try:
            (failed,) = nvrtc.nvrtcCompileProgram(program, len(options), [item.encode() for item in options])
            log = _text(fetch("ProgramLog"))
            return Compiled(b"", "", log) if failed else Compiled(fetch("CUBIN"), _text(fetch("PTX")), log)
        finally:
            nvrtc.nvrtcDestroyProgram(program)


class _CupyBinding:
    def __init__(self) -> None:
        self.nvrtc: Any = importlib.import_module("cupy_backends.cuda.libs.nvrtc")
        self.version = self.nvrtc.getVersion()

    def compile(self, source: str, options: Sequence[str]) -> Compiled:
        nvrtc = self.nvrtc
        program = nvrtc.createProgram(source, "kernel.cu", (), ())
        try:
            nvrtc.compileProgram(program, list(options))
            cubin = nvrtc.getCUBIN(program) + b"\0"  # CuPy takes the last byte for a terminator, and drops it
            return Compiled(cubin, _text(nvrtc.getPTX(program)), _text(nvrtc.getProgramLog(program).encode()))
        except nvrtc.NVRTCError:
            return Compiled(b"", "", _text(nvrtc.getProgramLog(program).encode()))
        finally:
            nvrtc.destroyProgram(program)


def _text(content: bytes) -> str:
    """Without null bytes, of which a log has several, and which divide the parts of a cache entry."""
    return content.replace(b"\0", b"").decode(errors="replace")


@functools.cache
def _binding() -> _Binding | None:
    for binding in (_CudaBindings, _CupyBinding):
        try:
            return binding()
        except (ImportError, OSError, RuntimeError):  # no package, or no library behind it
            continue
    return None


def is_available() -> bool:
    return _binding() is not None


def compile_cuda(source: str, architecture: int, *, aligned: bool = True) -> Compiled:
    """For `sm_<architecture>`, through the disk cache. Without `aligned`, packs may lie anywhere."""
    binding = _binding()
    if binding is None:
        raise ToolchainError("NVRTC was not found. Install it with: pip install 'fusion-workbench[nvrtc]'")
    options = [*OPTIONS, f"--gpu-architecture=sm_{architecture}", "--ptxas-options=-v"]
    if not aligned:
        options.append("-DUNALIGNED")
    if binding.version >= _FIRST_WITH_CACHE:
        options.append("--no-cache")
    key = cache.key_of("log, ptx, cubin", repr(binding.version), *options, source)
    if stored := cache.get(key):
        log, ptx, cubin = stored.split(b"\0", 2)
        return Compiled(cubin, ptx.decode(), log.decode())
    compiled = binding.compile(source, options)
    if not compiled.cubin:
        version = ".".join(map(str, binding.version))
        raise ToolchainError(
            f"NVRTC {version} could not compile a kernel for sm_{architecture}:\n{compiled.log}"
        )
    cache.put(key, b"\0".join([compiled.log.encode(), compiled.ptx.encode(), compiled.cubin]))
    return compiled
