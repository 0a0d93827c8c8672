"""What the planner needs from a target: a mapping for each kernel, its estimated work, and its source."""

from typing import Protocol

from workbench.codegen.operands import Printed
from workbench.errors import ToolchainError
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

    def default_policy(self) -> CostPolicy: ...

    def map_kernel(self, kernel: Kernel, ledger: Ledger) -> MappedKernel: ...


def target_named(name: str) -> Target:
    if name == "cpu":
        from workbench.planning.targets import cpu

        return cpu
    if name == "cuda":
        from workbench.planning.targets import cuda

        return cuda
    raise ToolchainError(f"There is no {name!r} target.")
