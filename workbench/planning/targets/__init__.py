"""What the planner needs from a target: a mapping for each kernel, its estimated work, and its source."""

from typing import Protocol

from workbench.codegen.operands import Printed
from workbench.errors import ToolchainError
from workbench.forks import no_fork
from workbench.ir.dtypes import DType
from workbench.ir.kernel import Kernel
from workbench.planning.cost import CostPolicy, Work
from workbench.planning.decisions import Ledger


class MappedKernel(Protocol):
    @property
    def work(self) -> Work: ...

    def print(self) -> Printed: ...


class Target(Protocol):
    @property
    def generates_products(self) -> bool:
        """Whether its kernels can hold matrix products. Otherwise those stay host calls."""

    @property
    def generates_halos(self) -> bool:
        """Whether its kernels can compute a stencil's operand per tile. Otherwise it is inlined or stored."""

    def panel_width(self, dtype: DType) -> int | None:
        """The columns in one panel of a product's packed right operand. None if it packs no operands."""

    def default_policy(self) -> CostPolicy: ...

    def map_kernel(self, kernel: Kernel, ledger: Ledger) -> MappedKernel: ...

    def print_kernels(self, kernels: dict[str, MappedKernel]) -> dict[str, Printed]:
        """All the kernels of one piece, by key. Seeing them together lets look-alikes share a source."""


def target_named(name: str) -> Target:
    with no_fork:
        if name == "cpu":
            from workbench.planning.targets import cpu

            return cpu
        if name == "cuda":
            from workbench.planning.targets import cuda

            return cuda
    raise ToolchainError(f"There is no {name!r} target.")
