"""Measures a GPU's roofline coefficients, with the kernels that calibrate a CPU."""

from dataclasses import replace

import numpy as np

from workbench import runtime
from workbench.compiler.calibration import Probe, chain
from workbench.compiler.planner import plan
from workbench.ir.executable import Repeat
from workbench.runtime.cuda.device import require_cupy, seconds_on_device
from workbench.targets import target_named
from workbench.targets.cuda.policy import CudaPolicy

_PASSES, _SAMPLES = 8, 3


def calibrate(assumed: CudaPolicy | None = None) -> CudaPolicy:
    """`assumed` gives the sizes, and plans the probes. By default it is the current device's."""
    require_cupy()
    policy = assumed or CudaPolicy.for_device()
    arithmetic = _probe(policy, policy.l3_bytes // 2, 256)
    near = _probe(policy, policy.l3_bytes // 2, 1)
    memory = _probe(policy, 16 * policy.l3_bytes, 1)
    cached = near.work.bytes / near.seconds / policy.cores
    return replace(
        policy,
        operations_per_second=arithmetic.work.operations / arithmetic.seconds / policy.cores,
        l2_bytes_per_second=cached,
        l3_bytes_per_second=cached,
        memory_bytes_per_second=memory.work.bytes / memory.seconds / policy.cores,
        launch_seconds=_probe(policy, 256, 1).seconds,
    )


def _probe(policy: CudaPolicy, working_set: int, steps: int) -> Probe:
    given = require_cupy().asarray(np.ones(working_set // 8, np.float32))
    planned = plan(chain(given.size, steps), target_named("cuda"), policy=policy)
    (kernel,) = planned.mapped.values()
    runner = runtime.load(replace(planned.executable, steps=(Repeat(_PASSES, planned.executable.steps),)))
    runner(given)
    return Probe(
        kernel.work, min(seconds_on_device(lambda: runner(given), 1) for _ in range(_SAMPLES)) / _PASSES
    )
