"""The built-in benchmark programs, by name and by group.

They use only `np`, so a peer library with NumPy's interface runs the same source.
"""

import importlib.util

from workbench.evidence.workloads.workload import Workload
from workbench.studies.workloads import (
    algorithm_inputs,
    awkward,
    control,
    nests,
    pipeline,
    products,
    stencils,
    suite,
    thin,
)

#: The programs that every peer and every target can run. The others are in `GROUPS` alone.
WORKLOADS = {
    workload.name: workload
    for workload in (*suite.WORKLOADS, *awkward.WORKLOADS, *pipeline.WORKLOADS, *products.WORKLOADS)
}

GROUPS: dict[str, tuple[Workload, ...]] = {
    **{
        group: tuple(workload for workload in WORKLOADS.values() if workload.group == group)
        for group in dict.fromkeys(workload.group for workload in WORKLOADS.values())
    },
    "suite": suite.WORKLOADS,
    "all": tuple(WORKLOADS.values()),
    "stencils": stencils.WORKLOADS,
    "thin": thin.WORKLOADS,
    "nests": nests.WORKLOADS,
    "control": control.WORKLOADS,
    "algorithms": algorithm_inputs.WORKLOADS,
    "loops": (*nests.WORKLOADS, *control.WORKLOADS, *algorithm_inputs.WORKLOADS),
}

if importlib.util.find_spec("scipy"):
    from workbench.studies.workloads import interrupted, waves

    GROUPS |= {"complex": waves.WORKLOADS, "interrupted": interrupted.WORKLOADS}
