"""The machines that tests plan for. Their kernels still compile for, and run on, the real one."""

from dataclasses import replace

from workbench.process.machine import Machine

_ZEN3 = Machine("", "", "native", frozenset(), 32, 16, l1=32 << 10, l2=512 << 10, l3=32 << 20, cores=2)

MACHINES = {
    "zen3": _ZEN3,
    "zen4": replace(_ZEN3, vector_bytes=64, vector_registers=32, l2=1 << 20),
    # Unlike the others in every way, to find the tests that should name a machine.
    "many_small_cores": replace(_ZEN3, vector_bytes=16, l2=256 << 10, l3=4 << 20, cores=48),
}


def planning_like(real, name):
    """`real` to the C compiler, and the named machine to the planner."""
    return replace(MACHINES[name], cpu=real.cpu, family=real.family, march=real.march, features=real.features)
