"""The targets: each chooses how a kernel runs on its kind of machine, and prints it."""

from workbench.errors import ToolchainError
from workbench.forks import no_fork
from workbench.planning.target import Target
from workbench.process.machine import this_machine


def target_named(name: str) -> Target:
    """That target, for the processor or the GPU of this process."""
    with no_fork:
        if name == "cpu":
            from workbench.planning.targets.cpu_target import CpuTarget

            return CpuTarget(this_machine())
        if name == "cuda":
            from workbench.planning.targets.cuda_policy import CudaPolicy
            from workbench.planning.targets.cuda_target import CudaTarget

            return CudaTarget(CudaPolicy.for_device())
    raise ToolchainError(f"There is no {name!r} target.")
