"""The CUDA target, as the planner sees it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.decisions.cost import CostPolicy
from workbench.decisions.ledger import Ledger
from workbench.decisions.target import Locality, MappedKernel
from workbench.errors import WorkbenchError
from workbench.ir.kernel import Kernel
from workbench.targets.cuda.choosing import map_kernel
from workbench.targets.cuda.policy import CudaPolicy

if TYPE_CHECKING:
    from workbench.ir.nest import Nest


@dataclass(frozen=True)
class CudaTarget:
    default_policy: CudaPolicy  # which also describes the device

    name = "cuda"
    products = None  # the runtime hands them to cuBLAS
    halos = None
    is_wide = True
    nest_objection = "a nest is a serial program, which would run on one thread of the GPU"
    # None of these has been fitted to a device. They are a CPU's.
    locality = Locality(
        lanes=16,
        columns_per_program=32,
        cached_rows=128,
        cached_block_bytes=128 << 10,
        small_array_bytes=16 << 10,
    )

    def keeps_row(self, nbytes: int, policy: CostPolicy) -> bool:
        return nbytes <= policy.l2_bytes // 2  # in a GPU's policy, that is one multiprocessor's own cache

    def map_kernel(self, kernel: Kernel, ledger: Ledger) -> MappedKernel:
        device = ledger.policy if isinstance(ledger.policy, CudaPolicy) else self.default_policy
        return map_kernel(kernel, device, ledger)

    def map_nest(self, nest: Nest, ledger: Ledger) -> MappedKernel:
        raise WorkbenchError(f"CUDA cannot run this loop as a nest: {self.nest_objection}.")
