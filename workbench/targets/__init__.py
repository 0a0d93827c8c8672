"""The targets: each chooses how a kernel runs on its kind of machine, and prints it."""

from workbench.decisions.target import Target
from workbench.errors import ToolchainError
from workbench.process.forks import no_fork
from workbench.process.machine import machine_like


def target_named(name: str, instruction_set: str | None = None) -> Target:
    """That target, for the processor or the GPU of this process."""
    with no_fork:
        if name == "cpu":
            from workbench.targets.cpu.target import CpuTarget

            return CpuTarget(machine_like(instruction_set))
        if name == "cuda":
            from workbench.targets.cuda.policy import CudaPolicy
            from workbench.targets.cuda.target import CudaTarget

            return CudaTarget(CudaPolicy.for_device())
    raise ToolchainError(f"There is no {name!r} target.")
