"""The cost policy of a GPU. Its figures come from data sheets or the driver; none was fitted to a timing."""

from __future__ import annotations

import pkgutil
import sys
from dataclasses import dataclass, fields

from workbench.decisions.cost import CostPolicy, Work
from workbench.errors import ToolchainError, WorkbenchError
from workbench.ir.sizes import by_estimate, round_up
from workbench.runtime.cuda.device import Device, current_device
from workbench.targets.cuda.mapping import WARP

#: The SXM models with 80 GB.
DEVICES = {
    "A100": Device(80, 108, 1.41e9, 2.039e12, 40 << 20, 2048, 164 << 10),
    "H100": Device(90, 132, 1.98e9, 3.35e12, 50 << 20, 2048, 228 << 10),
}

REGISTERS_PER_CORE = 1 << 16
_BLOCKS_PER_CORE = 32

#: How much quicker than memory the L2 cache is taken to be.
L2_SPEEDUP = 3


@dataclass(frozen=True)
class CudaPolicy(CostPolicy):
    """A core is a multiprocessor, and `l3_bytes` is the cache that they share. Start from `for_device`."""

    architecture: int = 80
    threads_per_core: int = 2048
    shared_bytes_per_core: int = 164 << 10

    def __post_init__(self) -> None:
        self._check(coefficient.name for coefficient in fields(CudaPolicy))

    @classmethod
    def for_device(cls, name: str | None = None) -> CudaPolicy:
        """For "A100" or "H100". By default for CuPy's current device if CuPy is in use, or else an A100."""
        if name is not None and name not in DEVICES:
            raise WorkbenchError(f"There are cost figures for {' and '.join(DEVICES)}, not for {name!r}.")
        device = DEVICES[name] if name else _present_device() or DEVICES["A100"]
        memory = device.bytes_per_second / device.multiprocessors
        return cls(
            operations_per_second=device.hertz * (64 if device.architecture <= 80 else 128),
            l2_bytes_per_second=memory * L2_SPEEDUP,
            l3_bytes_per_second=memory * L2_SPEEDUP,
            memory_bytes_per_second=memory,
            launch_seconds=4e-6,
            statement_seconds=1e-9,
            l2_bytes=128 << 10,
            l3_bytes=device.cache_bytes,
            cores=device.multiprocessors,
            architecture=device.architecture,
            threads_per_core=device.threads_per_multiprocessor,
            shared_bytes_per_core=device.shared_bytes_per_multiprocessor,
        )

    @staticmethod
    def calibrate() -> CudaPolicy:
        """Measure CuPy's current device, which should be otherwise idle."""
        measured: CudaPolicy = pkgutil.resolve_name("workbench.compiler.cuda_calibration:calibrate")()
        return measured

    def resident_blocks(self, threads: int, registers: int, shared_bytes: int) -> int:
        """How many blocks one multiprocessor holds at once. Registers are handed out eight at a time."""
        by_registers = REGISTERS_PER_CORE // (round_up(max(registers, 1), 8) * max(threads, WARP))
        by_memory = self.shared_bytes_per_core // max(shared_bytes, 1)
        return max(min(_BLOCKS_PER_CORE, self.threads_per_core // threads, by_registers, by_memory), 1)

    @by_estimate
    def seconds(self, work: Work) -> float:
        """`work.programs` is how many multiprocessors the work keeps busy, which may be a fraction."""
        overhead = super().seconds(work._replace(operations=0, bytes=0))
        return self.core_seconds(work) / (min(self.cores, work.programs) or 1) + overhead


def _present_device() -> Device | None:
    if "cupy" not in sys.modules:  # importing it takes seconds, and planning alone does not need it
        return None
    try:
        return current_device()
    except ToolchainError:
        return None
