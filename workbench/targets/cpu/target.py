"""The CPU target, as the planner sees it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.decisions.cost import CostPolicy
from workbench.decisions.ledger import Ledger
from workbench.decisions.target import HaloTiles, Locality, MappedKernel, ProductTiles
from workbench.ir.kernel import Kernel
from workbench.process.machine import Machine
from workbench.targets.cpu.choosing import map_kernel
from workbench.targets.cpu.halos_choice import CpuHaloTiles
from workbench.targets.cpu.products.choosing import CpuProductTiles

if TYPE_CHECKING:
    from workbench.ir.nest import Nest


@dataclass(frozen=True)
class CpuTarget:
    machine: Machine

    name = "cpu"
    nest_objection = None
    is_wide = False
    locality = Locality(
        lanes=16,
        columns_per_program=32,
        cached_rows=128,
        cached_block_bytes=128 << 10,
        small_array_bytes=16 << 10,
    )

    @property
    def default_policy(self) -> CostPolicy:
        return CostPolicy.for_machine(self.machine)

    @property
    def products(self) -> ProductTiles | None:
        return CpuProductTiles(self.machine)

    @property
    def halos(self) -> HaloTiles | None:
        return CpuHaloTiles()

    def keeps_row(self, nbytes: int, policy: CostPolicy) -> bool:
        return nbytes <= policy.l2_bytes // 2

    def map_kernel(self, kernel: Kernel, ledger: Ledger) -> MappedKernel:
        return map_kernel(kernel, self.machine, ledger)

    def map_nest(self, nest: Nest, ledger: Ledger) -> MappedKernel:
        from workbench.targets.cpu.nests.mapping import map_nest  # most programs have no nest

        return map_nest(nest, self.machine, ledger)
