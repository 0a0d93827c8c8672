import os
import platform
from functools import cache
from typing import NamedTuple

import pytest

from scripts.library_probe import Probes, vector_bytes

COMPILER = os.environ.get("CC", "cc")
X86_TARGETS = {"-march=haswell": 32, "-march=x86-64": 16}


class Machine(NamedTuple):
    target: str
    vector_bytes: int

    def lanes(self, *dtypes):
        return self.vector_bytes // max(dtype.itemsize for dtype in dtypes)

    def compile(self, probes, mask_bits=64):
        return Probes(probes, self.target, COMPILER, mask_bits)


@cache
def native():
    target = "-march=native" if platform.machine() == "x86_64" else ""
    return Machine(target, vector_bytes(target, COMPILER))


# Random programs are the quick check of SSE2.
@pytest.fixture(
    scope="module",
    params=["native", "-march=haswell", pytest.param("-march=x86-64", marks=pytest.mark.sweep)],
)
def machine(request):
    """This machine's instruction set, and each older one that it can run."""
    if request.param == "native":
        return native()
    if X86_TARGETS[request.param] >= native().vector_bytes:
        pytest.skip("the native build covers this instruction set, or the machine lacks it")
    return Machine(request.param, X86_TARGETS[request.param])
