"""Compiles expressions over the vector library into functions on arrays, for its tests and measurements."""

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from workbench.ir.dtypes import SHORT_NAMES, Array, DType
from workbench.targets.cpu.library import names_in, prelude

FLAGS = [
    "-O2",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-fno-trapping-math",
    "-fwrapv",
    "-fno-strict-aliasing",
    "-fno-tree-vectorize",
    "-shared",
    "-fPIC",
]


class Probe(NamedTuple):
    """A C expression in the vectors `a`, `b` and `c`."""

    expression: str
    operands: tuple[DType, ...]
    result: DType
    lanes: int

    def source(self, name: str) -> str:
        def vector(dtype: DType) -> str:
            return f"{SHORT_NAMES[dtype]}x{self.lanes}"

        loads = "".join(
            f"{vector(dtype)} {variable} = load_{vector(dtype)}(in_{variable} + i * {dtype.itemsize}); "
            for variable, dtype in zip("abc", self.operands, strict=False)
        )
        store = f"store_{vector(self.result)}(out + i * {self.result.itemsize}, {self.expression});"
        return (
            f"void {name}(int64_t n, void *out, void *in_a, void *in_b, void *in_c) {{\n"
            f"    for (int64_t i = 0; i < n; i += {self.lanes}) {{ {loads}{store} }}\n}}\n"
        )


def build(body: str, target: str = "-march=native", compiler: str = "cc", mask_bits: int = 64) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, binary = Path(folder, "probe.c"), Path(folder, "probe.so")
        source.write_text(prelude(names_in(body), mask_bits).text + body, encoding="utf-8")
        command = [compiler, *FLAGS, *target.split(), "-o", str(binary), str(source), "-lm"]
        subprocess.run(command, check=True)
        return ctypes.CDLL(str(binary))


class Probes:
    """Many probes in one compilation."""

    def __init__(
        self,
        probes: Sequence[Probe],
        target: str = "-march=native",
        compiler: str = "cc",
        mask_bits: int = 64,
    ) -> None:
        self._names = {probe: f"probe{number}" for number, probe in enumerate(probes)}
        body = "".join(probe.source(name) for probe, name in self._names.items())
        self._library = build(body, target, compiler, mask_bits)

    def run(self, probe: Probe, *operands: Array) -> Array:
        count = len(operands[0])
        whole = -(-count // probe.lanes) * probe.lanes
        arrays = [np.empty(whole, probe.result), *(np.resize(operand, whole) for operand in operands)]
        self._library[self._names[probe]](ctypes.c_int64(whole), *(array.ctypes for array in arrays))
        return arrays[0][:count]


def vector_bytes(target: str = "-march=native", compiler: str = "cc") -> int:
    body = "int widest(void) {\n#if HAS_AVX512\nreturn 64;\n#elif HAS_AVX2\nreturn 32;\n#endif\nreturn 16; }"
    return int(build(body, target, compiler).widest())
